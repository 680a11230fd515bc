#pragma once

#include "world/world.h"

namespace diorama {

/// Something that a player can do from a standstill, as a rule for what to press. The search and the pilot both act
/// by these rules, which is why a plan can be played.
struct Maneuver {
    enum class Kind {
        Walk,
        /// Jumps at once.
        Hop,
        /// Runs to the edge first.
        Leap,
        /// Steps or hops onto the launcher `entity`, and steers once it is launched.
        Bounce,
        Burrow,
        Hover,
        /// Faces the door `entity` and opens it.
        Open,
        /// Stands on a platform.
        Ride,
        /// Pushes the block `entity` along `direction` until it has got to `aim`.
        Push,
    };

    Kind kind = Kind::Walk;
    Vec3 direction;
    /// In place of a direction: steers to this point and stops on it. A bounce does so before its direction.
    std::optional<Vec3> aim;
    /// For a walk, a hop or a leap, the platform that it steers to.
    std::optional<EntityIndex> entity;
    /// How long a walk or a flight lasts; how long a bounce rises before it steers.
    int ticks = 0;
    /// Held for burrowing and hovering, and for charging through a hop or a leap.
    std::optional<Action> ability;
};

/// A maneuver under way.
class ManeuverRun {
public:
    ManeuverRun(const Maneuver& maneuver, const World& world)
        : maneuver_(maneuver), start_(world.leader().position()) {}

    /// Nothing once the leader stands at its end.
    [[nodiscard]] std::optional<Input> next(const World& world);
    [[nodiscard]] bool hasLeftGround() const { return hasLeftGround_; }

private:
    [[nodiscard]] std::optional<Input> walk(const World& world);
    [[nodiscard]] Input jump(const World& world);
    [[nodiscard]] Input bounce(const World& world);
    [[nodiscard]] Input useAbility(const World& world);
    [[nodiscard]] Input push(const World& world);
    [[nodiscard]] Input open(const World& world);
    [[nodiscard]] Input steer(const World& world) const;
    [[nodiscard]] Input steerToLanding(const World& world);

    Maneuver maneuver_;
    Vec3 start_;
    int ticks_ = 0;
    int stalledTicks_ = 0;
    /// The tick of its jump, its launch or its going under scenery.
    std::optional<int> turningPoint_;
    bool hasLeftGround_ = false;
    bool hasCrossedGap_ = false;
    bool isStopping_ = false;
};

/// Pushes the stick along `way`, in map space and of length 1 at most, wherever the camera looks.
[[nodiscard]] Input pushing(const World& world, Vec3 way);
/// Pushes the stick so that the leader comes to rest on `point`.
[[nodiscard]] Input homingOn(const World& world, Vec3 point);
/// Turns the leader, and hardly moves it.
[[nodiscard]] Input facing(const World& world, Vec3 point);
[[nodiscard]] Input pressing(Action action);

} // namespace diorama
