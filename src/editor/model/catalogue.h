#pragma once

#include "editor/model/map_edit.h"
#include "editor/model/resources.h"

namespace diorama::editor {

/// Where something new is put.
struct Site {
    Vec3 position;
    /// Empty for the outside.
    std::string inside;
};

/// One thing that can be added to a map.
struct Recipe {
    std::string group;
    std::string name;
    std::string help;
    /// Of the outline that follows the pointer until it is placed.
    Vec3 size{1, 1, 1};
    std::function<void(MapEdit&, const Site&)> make;
};

/// Ready-made things, shapes, every type of entity, and the game's own templates, models and pictures.
[[nodiscard]] std::vector<Recipe> catalogueOf(const GameDefinition& game, const Resources& resources);

/// A value with which a key can begin: its default, or else one that will probably load.
[[nodiscard]] Node firstValue(const Key& key, const Node& siblings, const MapVersion& mapVersion,
                              const Resources& resources);

/// `keys`, with a first value for each that `table` requires and it lacks. The table may be null.
[[nodiscard]] Node withRequiredKeys(Node keys, const KeyTable* table, const MapVersion& mapVersion,
                                    const Resources& resources);

} // namespace diorama::editor
