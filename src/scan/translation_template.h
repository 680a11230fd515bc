#pragma once

#include "content/game_definition.h"

namespace diorama {

/// The gettext template of a game: its dialogue, its scripts' `tr` calls, its names, and the engine's own words.
[[nodiscard]] std::string translationTemplate(const GameDefinition& game, Diagnostics& diagnostics);

/// Returns the English of all the screens and prompts that the engine has of its own.
[[nodiscard]] std::vector<std::string> textsOfEngine();

} // namespace diorama
