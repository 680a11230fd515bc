#include "check/search/maneuver.h"

#include "base/ticks.h"
#include "world/blocks.h"
#include "world/camera/steering.h"
#include "world/riding.h"
#include "world/solids.h"

namespace diorama {
namespace {

/// A leader who is this slow for this long is up against something.
constexpr double stalledSpeed = 0.25;
constexpr int ticksToStall = 3;
constexpr int longestRunUp = 90;
/// One who burrows and is not under anything by then never will be.
constexpr int ticksToGoUnder = 30;
/// Ground further below the take-off than this is a gap, and ground this much above it a ledge.
constexpr double gapDepth = 1.5;
constexpr double ledgeHeight = 0.3;

} // namespace

Input pushing(const World& world, Vec3 way) {
    const Vec3 seen = turned(way, -steeringHeading(world));
    const Input input{.move = Stick::quantised({seen.x, -seen.z})};
    // Letting go for a tick makes the directions go by the camera again.
    return !world.held.heading || keepsOldMeaning(world, input) ? input : Input{};
}

Input homingOn(const World& world, Vec3 point) {
    const MovementSettings& movement = world.game->movement;
    const Vec3 way = flat(point - world.leader().position());
    const double distance = length(way);
    const double braking = movement.walkSpeed / std::max({movement.startTime, movement.stopTime, tickSeconds});
    const double speed = std::min({movement.walkSpeed, std::sqrt(braking * distance), distance / tickSeconds});
    const Vec3 push = normalized(way) * (speed / movement.walkSpeed) - flowUnderLeader(world) / movement.walkSpeed;
    return pushing(world, push / std::max(1.0, length(push)));
}

Input facing(const World& world, Vec3 point) {
    return pushing(world, normalized(flat(point - world.leader().position())) * 0.03);
}

Input pressing(Action action) {
    Input input;
    input.held.add(action);
    return input;
}

std::optional<Input> ManeuverRun::next(const World& world) {
    const Entity& leader = world.leader();
    const bool isStanding = leader.body.footing.has_value();
    stalledTicks_ = ticks_ > 0 && length(leader.motion) < stalledSpeed ? stalledTicks_ + 1 : 0;
    ++ticks_;
    hasLeftGround_ = hasLeftGround_ || !isStanding;
    const bool isUnderWay = maneuver_.kind == Maneuver::Kind::Walk || turningPoint_;
    isStopping_ = isStopping_ || (isUnderWay && hasLeftGround_ && isStanding);
    if (isStopping_) {
        const bool isAtRest = isStanding && leader.body.velocity == Vec3{} && !world.isUnderground();
        return isAtRest ? std::nullopt : std::optional(Input{});
    }

    switch (maneuver_.kind) {
    case Maneuver::Kind::Walk:
        return walk(world);
    case Maneuver::Kind::Hop:
    case Maneuver::Kind::Leap:
        return jump(world);
    case Maneuver::Kind::Bounce:
        return bounce(world);
    case Maneuver::Kind::Burrow:
    case Maneuver::Kind::Hover:
        return useAbility(world);
    case Maneuver::Kind::Open:
        return open(world);
    case Maneuver::Kind::Push:
        return push(world);
    case Maneuver::Kind::Ride:
        break;
    }
    return std::nullopt;
}

std::optional<Input> ManeuverRun::walk(const World& world) {
    const Body& body = world.leader().body;
    const bool isOver = ticks_ > maneuver_.ticks || stalledTicks_ >= ticksToStall;
    if (isOver && body.footing) {
        return std::nullopt;
    }
    // Letting go on the way up from a launcher would bounce for ever.
    return isOver && body.velocity.y <= 0 ? Input{} : steer(world);
}

Input ManeuverRun::jump(const World& world) {
    if (turningPoint_) {
        return steerToLanding(world);
    }
    Input input = steer(world);
    const bool isAtEdge = !world.leader().body.footing || stalledTicks_ > 0;
    if (maneuver_.kind == Maneuver::Kind::Hop || isAtEdge) {
        input.held.add(Action::Jump);
        turningPoint_ = ticks_;
    }
    isStopping_ = ticks_ > longestRunUp;
    return input;
}

Input ManeuverRun::bounce(const World& world) {
    const Entity& launcher = world.entities[*maneuver_.entity];
    if (!turningPoint_ && launcher.bouncedAt == world.tick) {
        turningPoint_ = ticks_;
    }
    if (turningPoint_ && ticks_ - *turningPoint_ < maneuver_.ticks) {
        return maneuver_.aim ? homingOn(world, *maneuver_.aim) : Input{};
    }
    if (turningPoint_) {
        maneuver_.aim.reset();
        return steerToLanding(world);
    }
    Input input = homingOn(world, launcher.position());
    if (stalledTicks_ == 1) {
        input.held.add(Action::Jump);
    }
    isStopping_ = ticks_ > longestRunUp;
    return input;
}

Input ManeuverRun::useAbility(const World& world) {
    if (maneuver_.kind == Maneuver::Kind::Hover) {
        isStopping_ = ticks_ > maneuver_.ticks || (ticks_ > 1 && !world.ability);
    } else if (world.ability && world.ability->isBuried) {
        turningPoint_ = ticks_;
    } else {
        isStopping_ = turningPoint_ || ticks_ > ticksToGoUnder;
    }
    isStopping_ = isStopping_ || stalledTicks_ >= ticksToStall;
    return isStopping_ ? Input{} : steer(world);
}

Input ManeuverRun::push(const World& world) {
    const Entity& block = world.entities[*maneuver_.entity];
    const double left = dot(*maneuver_.aim - block.position(), maneuver_.direction);
    isStopping_ = left < 0.002 || stalledTicks_ >= 2 * ticksToStall;
    // It slows to a creep, so that the block ends on its point.
    const double share =
        std::min(1.0, std::clamp(10 * left, 2 * stalledSpeed, pushingSpeed) / world.game->movement.walkSpeed);
    return isStopping_ ? Input{} : pushing(world, maneuver_.direction * share);
}

Input ManeuverRun::open(const World& world) {
    isStopping_ = ticks_ > 1;
    return isStopping_ ? pressing(Action::Interact) : facing(world, world.entities[*maneuver_.entity].position());
}

Input ManeuverRun::steer(const World& world) const {
    const bool boards = maneuver_.entity && maneuver_.kind != Maneuver::Kind::Bounce;
    const std::optional<Vec3> aim = boards ? world.entities[*maneuver_.entity].box().base : maneuver_.aim;
    Input input = aim ? homingOn(world, *aim) : pushing(world, maneuver_.direction);
    if (maneuver_.ability) {
        input.held.add(*maneuver_.ability);
    }
    return input;
}

/// Without an aim it comes down on the first new ground that it passes over, so as not to overshoot a narrow ledge.
Input ManeuverRun::steerToLanding(const World& world) {
    if (maneuver_.direction != Vec3{}) {
        const Vec3 above = world.leader().position() + up * ledgeHeight;
        const Solids solids(world);
        const std::optional<RayHit> ground =
            solids.nearby().castRay(above, up * std::min(0.0, start_.y - gapDepth - above.y));
        isStopping_ = ground && (hasCrossedGap_ || ground->point.y > start_.y + ledgeHeight);
        hasCrossedGap_ = hasCrossedGap_ || !ground;
    }
    return isStopping_ ? Input{} : steer(world);
}

} // namespace diorama
