#include "world/npc/patrols.h"

#include "base/ticks.h"
#include "world/motion.h"

namespace diorama {
namespace {

bool isAt(const Entity& entity, Vec3 point) {
    // Only one without physics can make up a difference in height.
    const Vec3 way = point - entity.position();
    return length(entity.definition->movement == Movement::Disabled ? way : flat(way)) <= Walk::legTolerance;
}

void stopAtPoint(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    const Waypoint& point = actor.path[state.nextPoint];
    if (point.heading) {
        setPose(world, entity, entity.position(), wrapHeading(*point.heading));
    }
    state.waitTicks = toTicks(point.pause.value_or(actor.pause));
    state.nextPoint = (state.nextPoint + 1) % actor.path.size();
}

} // namespace

void patrol(World& world, Entity& entity) {
    const Actor& actor = *entity.definition->as<Actor>();
    auto& state = std::get<ActorState>(entity.state);
    if (actor.path.empty() || entity.walk) {
        return;
    }
    // A point that it is at already takes no step, which would swing a guard's vision round for a tick.
    const Vec3 point = actor.path[state.nextPoint].at;
    const bool hasEndedLeg = std::exchange(state.isOnLeg, false) && entity.hasArrived;
    const bool maySetOff = state.waitTicks == 0 && !world.locks.any();
    if ((hasEndedLeg && length(flat(point - entity.position())) < 1) || (maySetOff && isAt(entity, point))) {
        stopAtPoint(world, entity, actor, state);
    }

    if (world.locks.any()) {
        state.waitTicks = world.locks.holds(Lock::Dialogue) ? 0 : state.waitTicks;
    } else if (state.waitTicks > 0) {
        --state.waitTicks;
    } else if (const Vec3 next = actor.path[state.nextPoint].at; !isAt(entity, next)) {
        startWalk(world, entity, next, std::nullopt, Walk::Kind::Leg);
        state.isOnLeg = true;
    }
}

void interrupt(Entity& entity) {
    if (entity.walk && entity.walk->kind == Walk::Kind::Leg) {
        cancelWalk(entity);
    }
    auto& state = std::get<ActorState>(entity.state);
    state.isOnLeg = false;
    state.goal.reset();
}

} // namespace diorama
