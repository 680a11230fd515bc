#pragma once

#include "content/game_definition.h"
#include "player/messages.h"
#include "render/renderer.h"

namespace diorama {

[[nodiscard]] std::vector<std::string> fontFilesOf(const GameDefinition& game);

/// Those that game.toml names, before the installed ones.
[[nodiscard]] Fonts loadFonts(const GameDefinition& game, Diagnostics& diagnostics);

/// With the game's own fonts. Needs a window.
[[nodiscard]] std::optional<Renderer> makeRenderer(const GameDefinition& game, Messages& messages);

} // namespace diorama
