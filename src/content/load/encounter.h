#pragma once

#include "content/game_definition.h"

/// Encounters that come from elsewhere than a map, and are checked as a map's are.
namespace diorama {

/// Reads a TOML value, such as `{ enemies = ["rat"] }`. Each message begins with `source`.
[[nodiscard]] std::optional<Value> readEncounter(const GameDefinition& game, const std::string& text,
                                                 const std::string& source, Diagnostics& diagnostics);

/// Returns the first fault that the game's kits find in a script's encounter, as a whole message.
[[nodiscard]] std::optional<std::string> faultOfEncounter(const GameDefinition& game, const Value& encounter);

} // namespace diorama
