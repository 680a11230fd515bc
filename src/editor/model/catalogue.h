#pragma once

#include "editor/model/map_edit.h"
#include "editor/model/resources.h"

namespace diorama::editor {

/// Where something new is put.
struct Site {
    Vec3 position;
    /// Empty for the outside.
    std::string inside;
    double heading = 0;
};

/// One thing that can be added to a map.
struct Recipe {
    std::string group;
    std::string name;
    std::string help;
    /// Of the outline that follows the pointer until it is placed.
    Vec3 size{1, 1, 1};
    std::function<void(MapEdit&, const Site&)> make;
    /// It takes the site's heading.
    bool canTurn = false;
    /// Holds the keys of each of its pieces, if it can be painted as a tile.
    Node::List tile;

    /// Tells it from every other of the catalogue.
    [[nodiscard]] std::string identity() const { return group + '\n' + name + '\n' + help; }
};

/// Ready-made things, shapes, every type of entity, and the game's own templates, characters, prefabs, models
/// and pictures.
[[nodiscard]] std::vector<Recipe> catalogueOf(const GameDefinition& game, const Resources& resources);

/// Makes the pieces of a tile as ordinary scenery.
[[nodiscard]] Recipe recipeOfTile(const Node::List& tile);

/// Makes an entity of that type that has the model or the picture which `scenery` places.
[[nodiscard]] Recipe entityLike(const Recipe& scenery, std::string_view type);

/// A value with which a key can begin: its default, or else one that will probably load.
[[nodiscard]] Node firstValue(const Key& key, const Node& siblings, const MapVersion& mapVersion,
                              const Resources& resources);

/// `keys`, with a first value for each that `table` requires and it lacks. The table may be null.
[[nodiscard]] Node withRequiredKeys(Node keys, const KeyTable* table, const MapVersion& mapVersion,
                                    const Resources& resources);

} // namespace diorama::editor
