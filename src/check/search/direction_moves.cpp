#include "check/search/direction_moves.h"

#include "check/search/look_ahead.h"
#include "world/riding.h"

namespace diorama {
namespace {

using End = Outcome::End;
using Kind = Maneuver::Kind;

/// Only scouts fly, and so they must notice an edge anywhere in their neighbourhood.
void tryFlightPastWalk(Trials& trials, Vec3 direction) {
    if (!trials.effort.isScout || trials.space.talentThat(&AbilityTraits::hovers) == nullptr) {
        return;
    }
    const Vec3 above =
        trials.from.feet + direction * (trials.effort.stride + walkingReach) + up * trials.movement.stepHeight;
    const Vec3 fall = up * (trials.space.bottom - above.y);
    const double share = trials.probe.room(above, fall);
    const Vec3 below = above + fall * share;
    if (share < 1 && below.y < trials.from.feet.y - trials.movement.stepHeight &&
        distanceToBarrier(trials.probe, trials.from.feet, direction, below) <= flyingReach) {
        trials.fly({.direction = direction});
    }
}

/// Over the drop or the danger that a walk ran into.
void tryCrossing(Trials& trials, Vec3 direction, const Outcome& walk) {
    const MovementSettings& movement = trials.movement;
    const double distance = walk.end == End::Standing
                                ? distanceToBarrier(trials.probe, trials.from.feet, direction, walk.feet)
                                : distanceToGround(trials.probe, trials.from.feet, direction, trials.space.bottom);
    // The further a jump falls, the further it carries.
    const double airTime =
        (2 * movement.jumpSpeed + std::sqrt(2 * movement.gravity * std::abs(trials.from.feet.y - walk.feet.y))) /
        movement.gravity;
    const double reach = walk.end == End::Standing ? trials.effort.stride + movement.walkSpeed * airTime : flyingReach;
    const Kind jump = walk.hasLeftGround ? Kind::Leap : Kind::Hop;
    const bool mayCatchSomething = trials.effort.isScout && trials.isNear(Landmark::Kind::Entity, jumpingReach);
    if (distance <= reach) {
        trials.attempt({.kind = Kind::Hop, .direction = direction});
    }
    if ((distance <= reach || mayCatchSomething) && jump == Kind::Leap) {
        trials.attempt({.kind = Kind::Leap, .direction = direction});
    }
    if (distance <= 2 * reach) {
        trials.withTalent(&AbilityTraits::charges, [&](Action action) {
            trials.attempt({.kind = jump, .direction = direction, .ability = action});
        });
    }
    if (distance <= flyingReach && trials.effort.isScout) {
        trials.fly({.direction = direction});
    }
}

} // namespace

bool tryDirection(Trials& trials, Vec3 direction) {
    const Spot& from = trials.from;
    const double stride = from.station ? jumpingReach : trials.effort.stride;
    // Against the flow of the ground the same stride takes longer.
    const double pace =
        std::clamp(1 + dot(flowUnderLeader(trials.world), direction) / trials.movement.walkSpeed, 0.05, 1.0);
    const Maneuver walk{.direction = direction, .ticks = trials.ticksToWalk(stride / pace)};
    if (const auto to = from.station ? std::nullopt : trials.probe.endOfPlainWalk(from.feet, direction * stride)) {
        trials.add({.to = {*to, from.place}, .maneuver = walk, .cost = walk.ticks, .isPlain = true});
        tryFlightPastWalk(trials, direction);
        return true;
    }
    const Outcome outcome = trials.attempt(walk);
    if (outcome.hasLeftGround || outcome.end == End::Harmed) {
        tryCrossing(trials, direction, outcome);
        return true;
    }
    if (!outcome.entered.empty() && hasRoomAbove(trials.probe, from.feet, direction * stride)) {
        trials.attempt({.kind = Kind::Hop, .direction = direction});
    }
    if (outcome.end == End::Standing && dot(outcome.feet - from.feet, direction) > 0.9 * stride) {
        return true;
    }
    if (trials.isNear(Landmark::Kind::Tunnel, trials.effort.stride)) {
        trials.withTalent(&AbilityTraits::goesUnder, [&](Action action) {
            trials.attempt({.kind = Kind::Burrow, .direction = direction, .ability = action});
        });
    }
    if (outcome.end == End::Standing &&
        !hasRoomAbove(trials.probe, from.feet, direction * (trials.effort.stride + 0.5))) {
        return false;
    }
    const Outcome hop = trials.attempt({.kind = Kind::Hop, .direction = direction});
    return hop.end == End::Standing && hop.feet.y > from.feet.y + trials.movement.stepHeight;
}

} // namespace diorama
