#pragma once

#include "content/entity_definition.h"
#include "world/reports.h"
#include "world/routes/itinerary.h"
#include "world/type_state.h"

namespace diorama {

struct Walk {
    enum class Kind {
        /// Ordered by a script, a door or a spawn: ends on its point, and goes on under any lock and while paused.
        Scripted,
        /// Chosen by a behaviour: ends nearby, and stops while its entity is paused.
        Leg,
    };

    /// How near its point a leg ends.
    static constexpr double legTolerance = 0.61;

    CarriedPoint target;
    double speed = 0;
    Kind kind = Kind::Scripted;
    /// Until it counts as stuck.
    int ticksLeft = 0;
    /// It was ordered in the middle of a jump, which is finished first.
    bool awaitsLanding = false;

    [[nodiscard]] auto fields() const { return std::tie(target, speed, kind, ticksLeft, awaitsLanding); }
};

struct ActorState {
    /// One that flees or keeps its distance is wary, and one that has charged rests.
    enum class Mood { Calm, Startled, Chasing, Wary, Charging, Resting, Returning };

    Mood mood = Mood::Calm;
    /// Index into its path of the point that it is going to.
    std::size_t nextPoint = 0;
    bool isOnLeg = false;
    /// Where a wanderer is going, from its home; the direction of a retreat; or the velocity of a charge.
    std::optional<Vec3> goal;
    /// Where a chaser goes back to, with any moving ground where it was as the map began.
    Vec3 post;
    int waitTicks = 0;
    /// Until it abandons a goal or a chase that is getting nowhere.
    int patienceTicks = 0;
    int dizzyTicks = 0;
    int frozenTicks = 0;
    /// Ticks run with no lock held, counted until a guard is fully awake.
    int ticksOnDuty = 0;
    int ticksUntilLook = 0;
    bool seesBoomerang = false;
    bool wasHitByBoomerang = false;

    [[nodiscard]] bool isStunned() const { return dizzyTicks > 0 || frozenTicks > 0; }
    [[nodiscard]] auto fields() const {
        return std::tie(mood, nextPoint, isOnLeg, goal, post, waitTicks, patienceTicks, dizzyTicks, frozenTicks,
                        ticksOnDuty, ticksUntilLook, seesBoomerang, wasHitByBoomerang);
    }
};

/// How an entity's top moved in the last tick, which its riders copy.
struct Haul {
    Vec3 shift;
    /// Degrees clockwise, about its position.
    double turn = 0;

    [[nodiscard]] auto fields() const { return std::tie(shift, turn); }
};

/// A mark over a character's head.
struct Emote {
    std::string text;
    int ticksLeft = 0;

    [[nodiscard]] auto fields() const { return std::tie(text, ticksLeft); }
};

/// The changing part of one thing on a map.
struct Entity {
    const EntityDefinition* definition = nullptr;
    /// Holds its position, whether or not it has physics.
    Body body;
    double heading = 0;
    /// The velocity with which it really moved in the last tick, apart from being carried.
    Vec3 motion;
    /// What its behaviour wants for this tick, unless it has a walk.
    Vec3 wish;
    std::optional<Walk> walk;
    Itinerary itinerary;
    /// Whether its last walk reached its point.
    bool hasArrived = true;
    Place place = Place::Outside;
    /// Whether its `when` holds.
    bool exists = true;
    bool removed = false;
    /// Whether its `locked_when` holds.
    bool isLocked = false;
    /// Whether the leader has been clear of it since it last fired.
    bool isArmed = true;
    /// Standing still on fixed ground, so that the mover need not run.
    bool isResting = false;
    /// It may be somewhere other than where the map put it.
    bool isLoose = false;
    /// Counts its teleports, so that drawing never interpolates across one.
    int warps = 0;
    /// The world's tick on which it last landed, or threw someone.
    std::optional<std::int64_t> bouncedAt;
    /// Whether its `active_when` holds.
    bool isActive = true;
    /// It has been tripped, and shows that.
    bool isOn = false;
    /// It has become a block of ice, which is solid and has physics.
    bool isFrozen = false;
    /// It is neither seen nor solid for a while, and still runs.
    bool isAway = false;
    Haul haul;
    TypeState state;

    std::string character;
    /// A clip that a script plays in place of the usual ones.
    std::string clip;
    /// For a model's clip. They are only seen, and so are not among the fields.
    std::int64_t clipSince = 0;
    bool clipLoops = false;
    /// What `isLeaping` said a tick ago. It too is only seen.
    bool wasLeaping = false;
    Emote emote;
    /// Follows from its definition and its pose.
    std::optional<Collider> collider;

    /// Keeps `definition` alive, if a script has made or changed it.
    std::shared_ptr<const EntityDefinition> ownDefinition;
    /// Counts up from 1 among spawned entities, whose indices are used again. It is 0 for all others.
    std::int64_t serial = 0;
    /// A tween has its position, and neither physics nor its behaviour moves it.
    bool isSteered = false;
    /// The world's tick on which a tween last moved or turned it.
    std::optional<std::int64_t> tweenedAt;

    [[nodiscard]] Vec3 position() const { return body.capsule.feet; }
    [[nodiscard]] bool isPresent() const { return exists && !removed; }
    [[nodiscard]] bool isIce() const { return isFrozen && isPresent(); }
    /// A block is pushed about, and moves as a box.
    [[nodiscard]] bool isBlock() const { return (isFrozen || definition->pushable) && isPresent(); }
    [[nodiscard]] Transform pose() const { return Transform::placing(position(), heading); }
    /// Between the map's space and its own.
    [[nodiscard]] Vec3 toLocal(Vec3 point) const { return turned(point - position(), -heading); }
    [[nodiscard]] Vec3 toMap(Vec3 point) const { return position() + turned(point, heading); }
    [[nodiscard]] StandingBox box() const {
        return {definition->boxOffset == Vec3{} ? position() : pose().point(definition->boxOffset), definition->size,
                heading};
    }
    /// A figure is a capsule, and anything else a box.
    [[nodiscard]] bool isFigure() const { return !definition->collision; }
    /// Negative if they overlap.
    [[nodiscard]] double distanceTo(const Capsule& other) const {
        return isFigure() ? distanceBetween(other, body.capsule) : distanceBetween(other, box());
    }

    /// The point of it that is nearest to `from`.
    [[nodiscard]] Vec3 nearestPoint(Vec3 from) const {
        if (isFigure()) {
            const Capsule& own = body.capsule;
            return approach(flat(own.feet) + up * std::min(std::max(from.y, own.bottom().y), own.top().y), from,
                            own.radius);
        }
        const Vec3 half = flat(definition->size) / 2;
        const Vec3 local = toLocal(from) - definition->boxOffset;
        return toMap(definition->boxOffset + highest(-half, lowest(local, half + up * definition->size.y)));
    }

    [[nodiscard]] std::uint64_t digestOfChanges() const;
    [[nodiscard]] auto fields() const {
        return std::tuple_cat(std::tuple(serial, isSteered, digestOfChanges()),
                              std::tie(body, heading, motion, wish, walk, itinerary, hasArrived, place, exists, removed,
                                       isLocked, isArmed, isResting, isLoose, warps, bouncedAt, isActive, isOn,
                                       isFrozen, isAway, haul, state, character, clip, emote));
    }
};

} // namespace diorama
