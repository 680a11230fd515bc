#pragma once

#include "content/game_definition.h"

/// The engine's own types of entity, and the loading of a game with them.
namespace diorama {

[[nodiscard]] EntityTypes entityTypes();
[[nodiscard]] const EntityType* findEntityType(std::string_view name);

/// Reads `game.toml` and the sprites that it names, but no map. Null if it reported an error.
[[nodiscard]] std::shared_ptr<const GameDefinition> loadGame(const GameFolder& folder, Diagnostics& diagnostics);
[[nodiscard]] std::shared_ptr<const GameDefinition> loadGame(const std::filesystem::path& folder,
                                                             Diagnostics& diagnostics);

} // namespace diorama
