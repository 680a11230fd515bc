#pragma once

#include "content/camera_settings.h"
#include "content/game_definition.h"
#include "content/look.h"

#include <variant>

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

struct Spawn {
    std::optional<Vec3> walkTo;
    std::optional<Vec3> jumpTo;
    double arc = 8;
};

enum class OpensOn { Touch, Interact };
constexpr auto namesOf(OpensOn) {
    return spelled("touch", "interact");
}

/// What doors and exits share.
struct Gate {
    Condition lockedWhen;
    Reference onLocked;
    OpensOn opensOn = OpensOn::Touch;
};

struct Exit : Gate {
    Reference map;
    Reference spawn;
    std::optional<Vec3> walkTo;
};

struct Door : Gate {
    Place to = Place::Outside;
    Place from = Place::Outside;
    std::optional<Vec3> enterTo;
    std::optional<Vec3> exitTo;
    std::string music;
    CameraChange camera;
};

struct Spring {
    double launchSpeed = 20;
    bool fallingOnly = false;
    std::optional<Vec3> target;
    double arc = 8;
    double timeScale = 1;
    Reference door;
};

enum class Behavior { Stand, FacePlayer, Wander, Patrol, Chase, Guard, Scripted };
constexpr auto namesOf(Behavior) {
    return spelled("stand", "face_player", "wander", "patrol", "chase", "guard");
}

/// An `npc` or an `enemy`.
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
    double vision = 6;
    std::optional<double> range;
    bool asleep = false;
    Reference onSpot;
    Value encounter;
};

struct Trigger {
    Reference event;
    bool once = false;
};

enum class PathMode { PingPong, Loop, Once };
constexpr auto namesOf(PathMode) {
    return spelled("ping_pong", "loop", "once");
}

struct Platform {
    /// Once loaded, starts with the platform's own position.
    std::vector<Waypoint> path;
    PathMode pathMode = PathMode::PingPong;
    double speed = 2;
    double pause = 0;
    double spin = 0;
    Condition activeWhen;
    std::optional<double> crumbleAfter;
    double returnAfter = 3;
    std::optional<bool> closeFollow;
};

struct Pickup {
    std::string item;
    int count = 1;
};

enum class SwitchMode { Latch, Toggle, Hold };
constexpr auto namesOf(SwitchMode) {
    return spelled("latch", "toggle", "hold");
}

enum class Blow { Throw, Strike, Freeze, Dash, Touch, Ice };
constexpr auto namesOf(Blow) {
    return spelled("throw", "strike", "freeze", "dash", "touch", "ice");
}

/// A `switch` or a `plate`.
struct Switch {
    bool isPlate = false;
    std::string flag;
    Reference event;
    SwitchMode mode = SwitchMode::Latch;
    std::optional<double> resetAfter;
    std::vector<Blow> hitBy{Blow::Throw, Blow::Strike};
};

struct CameraZone {
    CameraChange camera;
};

enum class ParticleKind { Dust, Leaves, Petals, Snow, Rain, Sparks, Smoke, Flame, Fireflies, Moths };
constexpr auto namesOf(ParticleKind) {
    return spelled("dust", "leaves", "petals", "snow", "rain", "sparks", "smoke", "flame", "fireflies", "moths");
}

/// A `particles` entity.
struct Emitter {
    ParticleKind kind = ParticleKind::Dust;
    double rate = 6;
    Vec3 wind;
    double particleScale = 1;
};

struct Marker {};
struct Prop {};
struct Checkpoint {};
struct Hazard {};
struct Grass {};
struct Droplet {};
/// The leader, or one who follows it.
struct PartyMember {};

/// One thing on a map. Each field is explained in its key table.
struct EntityDefinition {
    std::string id;
    std::string type;
    std::variant<Marker, Spawn, Exit, Door, Spring, Actor, Prop, Trigger, Platform, Pickup, Switch, CameraZone,
                 Checkpoint, Hazard, Grass, Droplet, PartyMember, Lamp, Emitter>
        details;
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
    bool visible = true;
    Persist persist = Persist::Visit;
    std::string uid;
    Value data;
    Interaction interact;
    double reach = 1.25;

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

    template <class Details>
    [[nodiscard]] const Details* as() const {
        return std::get_if<Details>(&details);
    }

    [[nodiscard]] const Gate* gate() const { return as<Door>() ? static_cast<const Gate*>(as<Door>()) : as<Exit>(); }
};

} // namespace diorama
