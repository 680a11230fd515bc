#include "world/npc/roaming.h"

#include "base/ticks.h"
#include "world/motion.h"
#include "world/respawn.h"
#include "world/riding.h"
#include "world/routes/steering.h"
#include "world/solids.h"

#include <algorithm>

namespace diorama {
namespace {

/// A stroll is slower than a patrol or a chase, unless the entity has a speed of its own.
constexpr double strollingShare = 0.4;
constexpr double arrivalDistance = 0.2;
/// Too short for the mover to take a ledge for a slope.
constexpr double trialStride = 0.3;

bool bumpsLeader(const World& world, const Entity& entity) {
    const Capsule& leader = world.leader().body.capsule;
    const Capsule next = entity.body.capsule.at(entity.position() + normalized(entity.wish) * arrivalDistance);
    return distanceBetween(next, leader) < std::min(0.0, entity.distanceTo(leader));
}

/// Whether its route would take it further from home than it may wander.
bool leadsAstray(const World& world, const Entity& entity, Vec3 home, double radius) {
    const Itinerary& itinerary = entity.itinerary;
    const auto isOutside = [&](Vec3 point) { return length(flat(point - home)) > radius + arrivalDistance; };
    return !isOutside(entity.position()) && std::ranges::any_of(itinerary.corners, [&](Vec3 corner) {
        return isOutside(positionOf(world, CarriedPoint{corner, itinerary.goal.carrier}));
    });
}

} // namespace

/// Tries the way with the mover itself, as far as it would take to stop, so that slopes, steps and sliding along walls
/// are judged as they would turn out.
bool isSafeAhead(const World& world, const Entity& entity, Vec3 velocity) {
    const MovementSettings& movement = world.game->movement;
    const Gait gait(movement.stepHeight, movement.maxSlope);
    Capsule body = entity.body.capsule;
    const double brakingTime = std::max(movement.startTime, movement.stopTime) / 2 + tickSeconds;
    const double distance = body.radius + length(velocity) * brakingTime;
    const int strides = static_cast<int>(std::ceil(distance / trialStride));
    const Vec3 stride = normalized(velocity) * (distance / strides);
    const double deepestGround = movement.stepHeight + body.radius / 2;
    // One that stands in danger must be able to walk out.
    const bool avoidsDanger = !isInDanger(world, body);

    const Solids solids(world, entity);
    NearbyObstacles nearby = solids.nearby();
    // Gather once for all the strides.
    nearby.within(body.bounds().swept(stride * strides).grown(up * (deepestGround + trialStride)));
    std::optional<Footing> footing = entity.body.footing;
    for (int i = 0; i < strides; ++i) {
        const Moved moved = move(body, stride, footing, gait, nearby);
        body.feet = moved.feet;
        footing = moved.footing;
        if (!footing || (avoidsDanger && isInDanger(world, body))) {
            return false;
        }
    }
    return nearby.castRay(body.bottom(), up * -(body.radius + deepestGround)).has_value();
}

bool headFor(World& world, Entity& entity, Vec3 point, double speed) {
    if (entity.itinerary.corners.empty() &&
        length(flat(point - entity.position())) < std::max(arrivalDistance, speed * tickSeconds)) {
        return false;
    }
    const Vec3 velocity = steerTowards(world, entity, point, speed);
    if (entity.body.footing && !isWayKnown(world, entity, point) && !isSafeAhead(world, entity, velocity)) {
        return false;
    }
    entity.wish = velocity;
    return true;
}

CarriedPoint pinToRide(const World& world, const Entity& entity, Vec3 point) {
    const Entity* ground = groundUnder(world, entity);
    return pinTo(world, ground != nullptr && ground->definition->as<Course>() ? ground : nullptr, point);
}

int patienceFor(const Entity& entity, Vec3 point, double speed) {
    return toTicks(std::min(2 * length(point - entity.position()) / speed, 600.0)) + ticksPerSecond;
}

void wander(World& world, Entity& entity) {
    const Actor& actor = *entity.definition->as<Actor>();
    auto& state = entity.state.get<ActorState>();
    if (!state.goal && --state.waitTicks > 0) {
        return;
    }
    const bool keepsOwnSpeed = actor.speed && actor.behavior == Behavior::Wander;
    const double speed = walkingSpeed(world, entity) * (keepsOwnSpeed ? 1 : strollingShare);
    const Vec3 home = carriedSinceStart(groundUnder(world, entity), entity.definition->position);
    Random& random = world.progress.random;
    if (!state.goal) {
        const Vec3 direction = directionOf(random.between(0, 360));
        state.goal = direction * (actor.wanderRadius * std::sqrt(random.unit()));
        state.patienceTicks = patienceFor(entity, home + *state.goal, speed);
        const double longestDetour = 2 * std::max(actor.wanderRadius, length(home - entity.position()));
        setGoal(world, entity, pinToRide(world, entity, home + *state.goal), {arrivalDistance, longestDetour, 1});
        return;
    }
    state.patienceTicks -= isGoingRound(entity) ? 0 : 1;
    if (state.patienceTicks <= 0 || isHeldUp(entity) || leadsAstray(world, entity, home, actor.wanderRadius) ||
        !headFor(world, entity, home + *state.goal, speed) || bumpsLeader(world, entity)) {
        entity.wish = {};
        state.goal.reset();
        state.waitTicks = toTicks(actor.pause * random.between(0.5, 2));
    }
}

} // namespace diorama
