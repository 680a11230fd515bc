#pragma once

#include "editor/model/workspace.h"

namespace diorama::editor {

/// Gives the files under `prefabs/`, saved or not, sorted.
[[nodiscard]] std::vector<std::string> prefabFiles(const GameDefinition& game, const Resources& resources);

/// Gives the file that a `[[prefab]]` places, or nothing if there is no such file or the item is something else.
[[nodiscard]] std::optional<std::string> fileOfPrefab(const Item& item, const GameDefinition& game);

/// Moves the selection into the new file `prefabs/NAME.toml` and places that where it stood, as one revision. The
/// prefab's origin is at `origin`.
Outcome makePrefab(Workspace& workspace, const std::string& name, Vec3 origin);

} // namespace diorama::editor
