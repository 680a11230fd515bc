#pragma once

#include "content/camera_settings.h"
#include "content/details.h"
#include "content/game_definition.h"
#include "content/look.h"

namespace diorama {

enum class Movement { None, Disabled, Player };
constexpr auto namesOf(Movement) {
    return spelled("none", "disabled", "player");
}

enum class Persist { Visit, Area, Save };
constexpr auto namesOf(Persist) {
    return spelled("visit", "area", "save");
}

struct Interaction {
    /// Empty for none.
    std::string kind;
    /// The whole table, for a kind that a game adds.
    Value params;
    SourceLocation where;

    std::string file;
    Reference title{"start"};
    std::string item;
    int count = 1;
    Reference event;
    Value encounter;
    std::string slot;
    std::string spawn;
};

struct Waypoint {
    Vec3 at;
    std::optional<double> pause;
    std::optional<double> heading;
};

// The structs from here on say what an entity does, for the layers that need to know. A type gives its entities one of
// them as their details, or else a struct that only its own file knows.

/// The party can arrive here.
struct Entrance {
    std::optional<Vec3> walkTo;
    std::optional<Vec3> jumpTo;
    double arc = 8;
};

enum class OpensOn { Touch, Interact };
constexpr auto namesOf(OpensOn) {
    return spelled("touch", "interact");
}

/// Leads somewhere else, unless it is locked.
struct Gate {
    Condition lockedWhen;
    Reference onLocked;
    OpensOn opensOn = OpensOn::Touch;
};

/// Leads to another map.
struct WayOut : Gate {
    Reference map;
    Reference spawn;
    std::optional<Vec3> walkTo;
};

/// Joins two places of one map.
struct Junction : Gate {
    Place to = Place::Outside;
    Place from = Place::Outside;
    std::optional<Vec3> enterTo;
    std::optional<Vec3> exitTo;
    std::string music;
    CameraChange camera;
};

/// Throws a character straight up, or the party to a `target`.
struct Launcher {
    /// A party jump starts this far above it.
    static constexpr double takeOffHeight = 0.75;
    double launchSpeed = 20;
    bool fallingOnly = false;
    std::optional<Vec3> target;
    double arc = 8;
    double timeScale = 1;
    Reference door;
};

enum class Behavior {
    Stand,
    FacePlayer,
    Wander,
    Patrol,
    Chase,
    Guard,
    Flee,
    KeepDistance,
    Fly,
    Ambush,
    Charge,
    Scripted
};
constexpr auto namesOf(Behavior) {
    return spelled("stand", "face_player", "wander", "patrol", "chase", "guard", "flee", "keep_distance", "fly",
                   "ambush", "charge");
}

/// A character with a behaviour.
struct Actor {
    bool isEnemy = false;
    Behavior behavior = Behavior::Stand;
    /// As written: for a scripted behaviour, its name.
    Reference behaviorName;
    std::optional<double> speed;
    std::vector<Waypoint> path;
    double pause = 1;
    double wanderRadius = 3;
    double notice = 6;
    double giveUp = 12;
    double distance = 4;
    std::optional<double> chargeSpeed;
    double vision = 6;
    std::optional<double> range;
    bool asleep = false;
    Reference onSpot;
    Value encounter;

    /// It does something about a leader who comes within `notice`.
    [[nodiscard]] bool reactsToLeader() const {
        return behavior == Behavior::Chase || behavior == Behavior::Flee || behavior == Behavior::KeepDistance ||
               behavior == Behavior::Ambush || behavior == Behavior::Charge;
    }
    [[nodiscard]] bool followsPath() const {
        return behavior == Behavior::Patrol || behavior == Behavior::Guard || behavior == Behavior::Fly ||
               (reactsToLeader() && behavior != Behavior::Ambush);
    }
};

enum class PathMode { PingPong, Loop, Once };
constexpr auto namesOf(PathMode) {
    return spelled("ping_pong", "loop", "once");
}

/// Ground that travels along a path, spins or crumbles.
struct Course {
    /// Once loaded, starts with the entity's own position.
    std::vector<Waypoint> path;
    PathMode pathMode = PathMode::PingPong;
    double speed = 2;
    double pause = 0;
    double spin = 0;
    std::optional<double> crumbleAfter;
    double returnAfter = 3;
    std::optional<bool> closeFollow;
};

/// Gives an item to whoever touches or fetches it.
struct Gift {
    std::string item;
    int count = 1;
};

/// Changes the camera.
struct ViewChange {
    CameraChange camera;
};

enum class ParticleKind { Dust, Leaves, Petals, Snow, Rain, Sparks, Smoke, Flame, Fireflies, Moths };
constexpr auto namesOf(ParticleKind) {
    return spelled("dust", "leaves", "petals", "snow", "rain", "sparks", "smoke", "flame", "fireflies", "moths");
}

/// Gives off particles.
struct Emitter {
    ParticleKind kind = ParticleKind::Dust;
    double rate = 6;
    Vec3 wind;
    double particleScale = 1;
};

/// The leader, or one who follows it.
struct PartyMember {};

struct EntityType;
struct EntityDraft;

/// One thing on a map. Each field is explained in its key table.
struct EntityDefinition {
    std::string id;
    std::string type;
    /// The type of that name. Null for the party.
    const EntityType* kind = nullptr;
    Details details;
    SourceLocation where;

    Vec3 position;
    double heading = 0;
    Vec3 size{1, 1, 1};
    /// From its position to the base of its box, in its own space: a mesh need not stand on its origin.
    Vec3 boxOffset;
    Place place = Place::Outside;
    bool hiddenFromOutside = false;
    Condition when;
    Movement movement = Movement::Disabled;
    bool solid = false;
    bool pushable = false;
    bool visible = true;
    Persist persist = Persist::Visit;
    std::string uid;
    Value data;
    Interaction interact;
    double reach = 1.25;
    /// For the types that have these keys: the event that it starts, the flag that it sets, and the condition under
    /// which it moves its riders.
    Reference event;
    std::string flag;
    Condition activeWhen;

    std::string character;
    SpriteRef sprite;
    std::optional<Color> color;
    double radius = 0.5;
    double height = 2;
    /// Its model, or the box of a prop or platform that has no other picture; from the entity's own space.
    std::optional<Look> look;
    /// What it blocks with when it is solid, in its own space. Null for a figure, which blocks with its capsule.
    std::shared_ptr<const CollisionMesh> collision;
    Transform collisionTransform;
    /// It has been applied to the look and the box already, and not to `radius`, `height` and `sprite`.
    Vec3 scale{1, 1, 1};
    /// With a `model`, the scale changes neither the capsule nor a `size` that is given.
    bool scalesBox = true;
    bool scalesCapsule = true;
    /// Multiplies its sprite: its own `color`, and never its character's.
    std::optional<Color> tint;

    /// The keys that its map gave it, and those that scripts have laid over them. Either may be null.
    std::shared_ptr<const EntityDraft> draft;
    std::shared_ptr<const Node> scriptKeys;

    /// How many times as wide and as tall its scale makes its capsule and its sprite.
    [[nodiscard]] Vec2 growth() const {
        return scalesCapsule ? Vec2{std::max(std::abs(scale.x), std::abs(scale.z)), std::abs(scale.y)} : Vec2{1, 1};
    }

    template <class T>
    [[nodiscard]] const T* as() const {
        return details.as<T>();
    }
    [[nodiscard]] const Gate* gate() const {
        return as<Junction>() ? static_cast<const Gate*>(as<Junction>()) : as<WayOut>();
    }
};

} // namespace diorama
