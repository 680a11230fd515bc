#pragma once

#include "content/load/assets.h"
#include "editor/model/fields.h"
#include "editor/model/project.h"

namespace diorama::editor {

/// What can be selected. It goes on naming the same thing as the text changes, until one before it in its list
/// is deleted.
struct Thing {
    enum class Kind { Map, Inside, Entity, Scenery, Tiles, Prefab };

    Kind kind = Kind::Map;
    /// Of an inside or an entity.
    std::string id;
    /// Of the other kinds.
    std::size_t index = 0;

    /// It is known by its place in its list.
    [[nodiscard]] bool isNumbered() const { return kind >= Kind::Scenery; }

    auto operator<=>(const Thing&) const = default;
};
using Things = std::vector<Thing>;

/// The key of the map under which things of that kind are listed.
[[nodiscard]] std::string listKeyOf(Thing::Kind kind);
[[nodiscard]] bool listsThings(std::string_view key);
/// Gives the name of the model, the picture or the shape that a piece of scenery has.
[[nodiscard]] std::string nameOfScenery(const Node& keys);

/// A point that one of a thing's keys gives, other than where it stands.
struct Point {
    KeyPath key;
    Vec3 at;
    /// If it is written as the name of another.
    std::string name;

    [[nodiscard]] const std::string& topKey() const { return std::get<std::string>(key.front()); }
    /// Its index, if it is one of a list.
    [[nodiscard]] std::optional<std::size_t> placeInPath() const;
    /// It is where a jump ends, and has nothing to do with where its owner stands.
    [[nodiscard]] bool isLanding() const { return topKey() == "target" || topKey() == "jump_to"; }
};

/// All that the editor knows of one thing.
struct Item {
    Thing thing;
    /// For the outline: its id, shape or model, and what sort of thing it is.
    std::string name;
    std::string sort;
    KeyTables tables;
    /// Those that the map's file gives it.
    Node own;
    /// Those from its model, its template or `map_defaults`.
    Node inherited;
    /// The first over the second.
    Node keys;
    /// Of its entry in the map's file; 0 if it has none.
    int line = 0;
    /// From the comment above that entry.
    std::string note;
    bool isFromModel = false;

    Place place = Place::Outside;
    Vec3 position;
    double heading = 0;
    Vec3 rotation;
    /// From its position and turned with it, in metres. Empty while the map has not loaded with it.
    Bounds box;
    std::vector<Point> points;
    /// Into the version's map; null and empty for other kinds.
    const EntityDefinition* entity = nullptr;
    std::vector<const Scenery*> pieces;
    /// Holds the entities that a prefab brings. They have no keys here, and are selected only with it.
    std::vector<Item> parts;

    [[nodiscard]] Transform pose() const;
    [[nodiscard]] bool isFigure() const { return entity != nullptr && !entity->collision; }
    /// A layer of tiles is always square to the map.
    [[nodiscard]] bool canTurn() const { return thing.kind != Thing::Kind::Tiles; }
    /// It has a place and no extent, as a spawn does.
    [[nodiscard]] bool isPin() const;
    /// The renderer shows nothing of it.
    [[nodiscard]] bool isUnseen() const;
    /// A box that is not drawn, such as a trigger or an invisible wall.
    [[nodiscard]] bool isZone() const { return isUnseen() && !isPin(); }
};

/// One version of a map's text, and what it means. It never changes.
struct MapVersion {
    std::shared_ptr<const GameDefinition> game;
    std::string mapId;
    Text text;
    Node root;
    /// The last version that loaded. Null if none has.
    std::shared_ptr<const MapDefinition> map;
    /// Whether `map` is of this very text.
    bool isLoaded = false;
    /// The map itself first.
    std::vector<Item> items;
    std::map<Thing, std::size_t> indices;

    /// Null if there is no such thing.
    [[nodiscard]] const Item* find(const Thing& thing) const;
    /// An inside's scenery, entities and doors, and the outside scenery that covers it: its front wall and roof.
    [[nodiscard]] Things membersOf(const Item& inside) const;
    /// Of the things with their members.
    [[nodiscard]] Bounds boundsOf(const Things& things) const;
    /// Those of the things that exist, with the members of each inside, each once.
    [[nodiscard]] std::vector<const Item*> withMembers(const Things& things) const;
};

/// A prefab is opened as a map is, with the name of its file for an id.
[[nodiscard]] bool isPrefabId(std::string_view mapId);
[[nodiscard]] std::string mapFile(std::string_view mapId);
/// Whether a new map or prefab may be called so.
[[nodiscard]] bool suitsFileName(std::string_view name);

/// Fills in the items from the rest. `assets` are those that `map` was loaded with.
void listItems(MapVersion& mapVersion, const AssetCache& assets);

} // namespace diorama::editor
