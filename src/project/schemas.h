#pragma once

#include "content/game_definition.h"

#include <string>

/// JSON Schemas (draft 7) for a game's TOML files, made from the tables of keys. They accept whatever loads, and know
/// nothing that takes another file to tell, such as whether a name exists.
namespace diorama {

[[nodiscard]] std::string gameSchema(const Kits& kits = {});
[[nodiscard]] std::string mapSchema(const Kits& kits = {});
[[nodiscard]] std::string spriteSchema();

} // namespace diorama
