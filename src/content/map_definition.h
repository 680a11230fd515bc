#pragma once

#include "content/atmosphere.h"
#include "content/entity_definition.h"
#include "physics/bounds_tree.h"

namespace diorama {

enum class SceneryFade { Dim, KeepColor, AlwaysShow };
constexpr auto namesOf(SceneryFade) {
    return spelled("dim", "keep_color", "always_show");
}

enum class CollisionKind { Mesh, Box };
constexpr auto namesOf(CollisionKind) {
    return spelled("mesh", "box");
}

/// The keys of scenery that pass from a model's node to its children.
struct SceneryTraits : Finish {
    Place place = Place::Outside;
    bool solid = true;
    bool visible = true;
    std::optional<bool> blocksCamera;
    bool seeThrough = false;
    SceneryFade fade = SceneryFade::Dim;
    bool diggable = true;
    bool isPassedUnder = false;
    Condition when;
    CollisionKind collision = CollisionKind::Mesh;
    std::optional<Color> color;
    ImageRef texture;
    double textureSize = 2;
    Reference animation;

    [[nodiscard]] bool stopsCamera() const { return visible && blocksCamera.value_or(solid); }
};

/// A node of a model that swings as the player enters and leaves an inside.
struct DoorLeaf {
    Place inside = Place::Outside;
    std::size_t node = 0;
    /// The model's own; either may be null.
    const Animation* open = nullptr;
    const Animation* close = nullptr;
};

/// The lists of a map's file that make scenery.
enum class SceneryList { Scenery, Tiles, Prefab };
constexpr auto namesOf(SceneryList) {
    return spelled("scenery", "tiles", "prefab");
}

struct Scenery {
    SceneryTraits traits;
    Look look;
    Bounds bounds;
    /// None if nothing can ever meet it. The mesh is kept alive by `mesh`.
    std::optional<Collider> collider;
    std::shared_ptr<const CollisionMesh> mesh;
    std::optional<DoorLeaf> leaf;
    /// These two say which entry of the map's file it comes from.
    SceneryList list = SceneryList::Scenery;
    std::size_t entry = 0;
};

struct Inside {
    std::string id;
    std::string doorSound = "stretch";
    bool hidden = false;
    bool outsideSolid = true;
    /// Always set once the map is loaded.
    std::optional<Vec3> position;
};

/// A finding of `diorama check` that the author has seen and wants to keep.
struct Silence {
    Reference code;
    std::string id;
    std::string reason;
};

struct AssetCache;

/// A map file, validated, with its models loaded and its collision built. Each field is explained in its key table.
struct MapDefinition {
    std::string id;
    std::string name;
    std::string area;
    std::string music;
    Atmosphere atmosphere;
    std::vector<MapMood> moods;
    Transition transition = Transition::Fade;
    double killY = -30;
    Admission allowedFollowers;
    double followerYLimit = 20;
    bool closeFollow = false;
    bool tieInsideDoors = false;
    bool hideInsides = false;
    bool centerOnInside = false;
    double fadeSpeed = 0.2;
    bool outsideFade = true;
    bool showVision = false;
    Reference onEnter;
    CameraSettings camera;
    Value data;
    /// Holds each kit's table, with its defaults filled in.
    ById<Value> kitValues;
    std::vector<Silence> silences;

    std::vector<Inside> insides;
    std::vector<Scenery> scenery;
    /// Over the bounds of the scenery that has a collider.
    BoundsTree sceneryTree;
    /// The first is the player; then those of the map's file, then those of its models. There is at least one spawn.
    std::vector<EntityDefinition> entities;
    ById<std::size_t> entityIndices;
    /// Where each entity starts, and the empty nodes of its models.
    ById<Vec3> points;
    /// The files that it names, so that scripts which name them too do not load them again.
    std::shared_ptr<const AssetCache> assets;

    [[nodiscard]] const Inside& inside(Place place) const { return insides[static_cast<std::size_t>(place)]; }
    /// The inside's id, or "" for the outside.
    [[nodiscard]] std::string idOf(Place place) const { return isInside(place) ? inside(place).id : ""; }
    [[nodiscard]] std::expected<Place, std::string> findInside(std::string_view insideId) const;
    /// The first spawn if `spawnId` is empty. The error is a whole message.
    [[nodiscard]] std::expected<const EntityDefinition*, std::string> findSpawn(std::string_view spawnId) const;
};

/// Null if it reported an error. Safe to call on any thread. What is in `cache` is not read again, and a map that
/// loads leaves its own files there.
[[nodiscard]] std::shared_ptr<const MapDefinition> loadMap(const GameDefinition& game, const Reference& mapId,
                                                           const Extensions& extensions, Diagnostics& diagnostics,
                                                           AssetCache* cache = nullptr);

} // namespace diorama
