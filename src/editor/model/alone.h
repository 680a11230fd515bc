#pragma once

#include "editor/model/map_version.h"

/// Showing a prefab, or one thing of the catalogue, as if it were a map.
namespace diorama::editor {

/// Gives the game without its `map_defaults`, which only maps take.
[[nodiscard]] std::shared_ptr<const GameDefinition> withoutMapDefaults(const GameDefinition& game);

/// Gives a version of a prefab that holds nothing yet, for an edit to start from.
[[nodiscard]] MapVersion blankPrefab(const GameDefinition& game, std::string file);

/// Loads the text of `file` as `loadMap` would a map's, though it needs no spawn. `unsaved` stands in for the disk.
[[nodiscard]] std::shared_ptr<const MapDefinition> loadAlone(const GameDefinition& game, GameFolder::Unsaved unsaved,
                                                             const std::string& file, const std::string& text,
                                                             const Extensions& extensions, Diagnostics& faults,
                                                             AssetCache& assets);

} // namespace diorama::editor
