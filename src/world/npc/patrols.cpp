#include "world/npc/patrols.h"

#include "base/ticks.h"
#include "world/motion.h"
#include "world/riding.h"
#include "world/routes/passing.h"

namespace diorama {
namespace {

bool isAt(const World& world, const Entity& entity, Vec3 point) {
    // For one with physics, a point's height only tells which floor it is on.
    const Vec3 way = point - entity.position();
    const bool goesByHeight =
        entity.definition->movement == Movement::Disabled || std::abs(way.y) > entity.body.capsule.height;
    return length(goesByHeight ? way : flat(way)) <= Walk::legTolerance || isBesideTakenPoint(world, entity, point);
}

void stopAtPoint(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    const Waypoint& point = actor.path[state.nextPoint];
    if (point.heading) {
        const Entity* ground = groundUnder(world, entity);
        const double turnOfGround = ground != nullptr ? ground->heading - ground->definition->heading : 0;
        setPose(world, entity, entity.position(), wrapHeading(*point.heading + turnOfGround));
    }
    state.waitTicks = toTicks(point.pause.value_or(actor.pause));
    state.nextPoint = (state.nextPoint + 1) % actor.path.size();
}

} // namespace

void patrol(World& world, Entity& entity) {
    const Actor& actor = *entity.definition->as<Actor>();
    auto& state = entity.state.get<ActorState>();
    if (actor.path.empty() || entity.walk) {
        return;
    }
    const Entity* ground = groundUnder(world, entity);
    // A point that it is at already takes no step, which would swing a guard's vision round for a tick.
    const Vec3 point = carriedSinceStart(ground, actor.path[state.nextPoint].at);
    const bool hasEndedLeg = std::exchange(state.isOnLeg, false) && entity.hasArrived;
    const bool maySetOff = state.waitTicks == 0 && !world.locks.any();
    if ((hasEndedLeg && length(flat(point - entity.position())) < 1) ||
        ((maySetOff || hasEndedLeg) && isAt(world, entity, point))) {
        stopAtPoint(world, entity, actor, state);
    }

    if (world.locks.any()) {
        state.waitTicks = world.locks.holds(Lock::Dialogue) ? 0 : state.waitTicks;
    } else if (state.waitTicks > 0) {
        --state.waitTicks;
    } else if (const Vec3 next = carriedSinceStart(ground, actor.path[state.nextPoint].at);
               !isAt(world, entity, next)) {
        startWalk(world, entity, next, std::nullopt, Walk::Kind::Leg);
        state.isOnLeg = true;
    }
}

void interrupt(Entity& entity) {
    if (entity.walk && entity.walk->kind == Walk::Kind::Leg) {
        cancelWalk(entity);
    }
    auto& state = entity.state.get<ActorState>();
    state.isOnLeg = false;
    state.goal.reset();
}

} // namespace diorama
