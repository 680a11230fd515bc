#include "world/npc/roaming.h"

#include "base/ticks.h"
#include "world/motion.h"
#include "world/npc/guards.h"
#include "world/npc/patrols.h"
#include "world/respawn.h"
#include "world/riding.h"
#include "world/solids.h"

namespace diorama {
namespace {

using Mood = ActorState::Mood;

/// A stroll is slower than a patrol or a chase, unless the entity has a speed of its own.
constexpr double strollingShare = 0.4;
constexpr double arrivalDistance = 0.2;
constexpr int startledTicks = 24;
/// How long a chaser goes on without seeing the leader, or without a way to it.
constexpr int chasingPatience = 120;
/// One that starts no battle stops this far from the leader, rather than pressing against it.
constexpr double politeDistance = 0.6;
/// Too short for the mover to take a ledge for a slope.
constexpr double trialStride = 0.3;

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

/// Returns false if it has arrived or dare not go on.
bool headFor(World& world, Entity& entity, Vec3 point, double speed) {
    const Vec3 way = flat(point - entity.position());
    const Vec3 velocity = normalized(way) * speed;
    if (length(way) < std::max(arrivalDistance, speed * tickSeconds) ||
        (entity.body.footing && !isSafeAhead(world, entity, velocity))) {
        return false;
    }
    entity.wish = velocity;
    return true;
}

/// Twice as long as the straight line takes.
int patienceFor(const Entity& entity, Vec3 point, double speed) {
    return toTicks(std::min(2 * length(point - entity.position()) / speed, 600.0)) + ticksPerSecond;
}

bool seesLeader(const World& world, const Entity& entity, double distance) {
    return length(world.leader().position() - entity.position()) <= distance && !world.isUnderground() &&
           world.battleGrace == 0 && hasLineOfSight(world, entity, world.leader().position());
}

Vec3 postOf(const World& world, const Entity& entity) {
    return carriedSinceStart(groundUnder(world, entity), entity.state.get<ActorState>().post);
}

void notice(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    interrupt(entity);
    state.mood = Mood::Startled;
    state.post = actor.path.empty() ? entity.definition->position
                                    : takenBackToStart(groundUnder(world, entity), entity.position());
    state.waitTicks = startledTicks;
    state.patienceTicks = chasingPatience;
    entity.emote = {"!", 2 * startledTicks};
    world.reports.sound("notice");
}

void pursue(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    const double speed = walkingSpeed(world, entity);
    const bool isBeside =
        entity.distanceTo(world.leader().body.capsule) < (actor.encounter.isNull() ? politeDistance : 0);
    const bool isOnTrack = isBeside || headFor(world, entity, world.leader().position(), speed);
    state.patienceTicks =
        isOnTrack && seesLeader(world, entity, 2 * actor.notice) ? chasingPatience : state.patienceTicks - 1;
    if (state.patienceTicks <= 0 || world.battleGrace > 0 ||
        length(flat(entity.position() - postOf(world, entity))) > actor.giveUp) {
        state.mood = Mood::Returning;
        state.patienceTicks = patienceFor(entity, postOf(world, entity), speed);
        entity.emote = {"?", ticksPerSecond};
    }
}

} // namespace

void wander(World& world, Entity& entity) {
    const Actor& actor = *entity.definition->as<Actor>();
    auto& state = entity.state.get<ActorState>();
    const bool keepsOwnSpeed = actor.speed && actor.behavior == Behavior::Wander;
    const double speed = walkingSpeed(world, entity) * (keepsOwnSpeed ? 1 : strollingShare);
    Random& random = world.progress.random;
    const auto goal = [&] {
        return carriedSinceStart(groundUnder(world, entity), entity.definition->position) + *state.goal;
    };
    if (state.goal) {
        const Capsule next =
            entity.body.capsule.at(entity.position() + normalized(flat(goal() - entity.position())) * 0.2);
        const bool bumpsLeader = distanceBetween(next, world.leader().body.capsule) <
                                 std::min(0.0, entity.distanceTo(world.leader().body.capsule));
        if (--state.patienceTicks <= 0 || bumpsLeader || !headFor(world, entity, goal(), speed)) {
            state.goal.reset();
            state.waitTicks = toTicks(actor.pause * random.between(0.5, 2));
        }
    } else if (--state.waitTicks <= 0) {
        const Vec3 direction = directionOf(random.between(0, 360));
        state.goal = direction * (actor.wanderRadius * std::sqrt(random.unit()));
        state.patienceTicks = patienceFor(entity, goal(), speed);
    }
}

void chase(World& world, Entity& entity) {
    const Actor& actor = *entity.definition->as<Actor>();
    auto& state = entity.state.get<ActorState>();
    switch (state.mood) {
    case Mood::Calm:
        if (seesLeader(world, entity, actor.notice)) {
            notice(world, entity, actor, state);
        } else if (actor.path.empty()) {
            wander(world, entity);
        }
        break;
    case Mood::Startled:
        face(world, entity, world.leader().position());
        state.mood = --state.waitTicks > 0 ? Mood::Startled : Mood::Chasing;
        break;
    case Mood::Chasing:
        pursue(world, entity, actor, state);
        break;
    case Mood::Returning:
        if (--state.patienceTicks <= 0 || !headFor(world, entity, postOf(world, entity), walkingSpeed(world, entity))) {
            state.mood = Mood::Calm;
        }
        break;
    }
}

} // namespace diorama
