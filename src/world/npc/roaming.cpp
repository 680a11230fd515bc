#include "world/npc/roaming.h"

#include "base/ticks.h"
#include "world/motion.h"
#include "world/npc/guards.h"
#include "world/respawn.h"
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

bool isSafeAhead(const World& world, const Entity& entity, Vec3 velocity) {
    const Capsule& body = entity.body.capsule;
    const MovementSettings& movement = world.game->movement;
    const double distance = std::max(body.radius, length(velocity) * (movement.stopTime + tickSeconds));
    const Vec3 ahead = body.feet + normalized(velocity) * distance;
    const double slack = movement.stepHeight + distance * Gait(0, movement.maxSlope).gradient();
    const Solids solids(world, entity);
    return solids.vicinity().castRay(ahead + up * slack, up * (-2 * slack)) && !isInHazard(world, body.at(ahead));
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
    return length(world.leader().position() - entity.position()) <= distance && !world.isUsing(Ability::Dig) &&
           world.battleGrace == 0 && hasLineOfSight(world, entity, world.leader().position());
}

void pursue(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    const Vec3 home = entity.definition->position;
    const double speed = walkingSpeed(world, entity);
    const bool isBeside = entity.distanceTo(world.leader().body.capsule) < 0;
    const bool isOnTrack = isBeside || headFor(world, entity, world.leader().position(), speed);
    state.patienceTicks =
        isOnTrack && seesLeader(world, entity, 2 * actor.notice) ? chasingPatience : state.patienceTicks - 1;
    if (state.patienceTicks <= 0 || world.battleGrace > 0 || length(flat(entity.position() - home)) > actor.giveUp) {
        state.mood = Mood::Returning;
        state.patienceTicks = patienceFor(entity, home, speed);
        entity.emote = {"?", ticksPerSecond};
    }
}

} // namespace

void wander(World& world, Entity& entity) {
    const Actor& actor = *entity.definition->as<Actor>();
    auto& state = std::get<ActorState>(entity.state);
    const bool keepsOwnSpeed = actor.speed && actor.behavior == Behavior::Wander;
    const double speed = walkingSpeed(world, entity) * (keepsOwnSpeed ? 1 : strollingShare);
    Random& random = world.progress.random;
    if (state.goal) {
        const Capsule next =
            entity.body.capsule.at(entity.position() + normalized(flat(*state.goal - entity.position())) * 0.2);
        const bool bumpsLeader = distanceBetween(next, world.leader().body.capsule) <
                                 std::min(0.0, entity.distanceTo(world.leader().body.capsule));
        if (--state.patienceTicks <= 0 || bumpsLeader || !headFor(world, entity, *state.goal, speed)) {
            state.goal.reset();
            state.waitTicks = toTicks(actor.pause * random.between(0.5, 2));
        }
    } else if (--state.waitTicks <= 0) {
        const Vec3 direction = directionOf(random.between(0, 360));
        state.goal = entity.definition->position + direction * (actor.wanderRadius * std::sqrt(random.unit()));
        state.patienceTicks = patienceFor(entity, *state.goal, speed);
    }
}

void chase(World& world, Entity& entity) {
    const Actor& actor = *entity.definition->as<Actor>();
    auto& state = std::get<ActorState>(entity.state);
    switch (state.mood) {
    case Mood::Calm:
        if (seesLeader(world, entity, actor.notice)) {
            state = {.mood = Mood::Startled, .waitTicks = startledTicks, .patienceTicks = chasingPatience};
            entity.emote = {"!", 2 * startledTicks};
            world.reports.sound("notice");
        } else {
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
        if (--state.patienceTicks <= 0 ||
            !headFor(world, entity, entity.definition->position, walkingSpeed(world, entity))) {
            state.mood = Mood::Calm;
        }
        break;
    }
}

} // namespace diorama
