#include "world/npc/actors.h"

#include "base/ticks.h"
#include "world/motion.h"
#include "world/npc/enemies.h"
#include "world/npc/roaming.h"
#include "world/presence.h"

namespace diorama {
namespace {

void patrol(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    if (actor.path.empty() || entity.walk) {
        return;
    }
    const Waypoint& point = actor.path[state.nextPoint];
    if (std::exchange(state.isOnLeg, false) && entity.hasArrived && length(flat(point.at - entity.position())) < 1) {
        entity.heading = wrapHeading(point.heading.value_or(entity.heading));
        state.waitTicks = toTicks(point.pause.value_or(actor.pause));
        state.nextPoint = (state.nextPoint + 1) % actor.path.size();
    }
    if (world.locks.holds(Lock::Dialogue)) {
        state.waitTicks = 0;
    }
    if (world.locks.any()) {
        return;
    }
    if (state.waitTicks > 0) {
        --state.waitTicks;
        return;
    }
    startWalk(world, entity, actor.path[state.nextPoint].at, std::nullopt, Walk::Kind::Leg);
    state.isOnLeg = true;
}

void stepActor(World& world, Entity& entity) {
    const Actor& actor = *entity.definition->as<Actor>();
    auto& state = std::get<ActorState>(entity.state);
    if (state.isStunned()) {
        recover(world, entity);
        return;
    }
    if (actor.behavior == Behavior::Patrol || actor.behavior == Behavior::Guard) {
        patrol(world, entity, actor, state);
    }
    if (world.locks.any() || entity.walk) {
        return;
    }
    if (actor.behavior == Behavior::FacePlayer) {
        face(world, entity, world.leader().position());
    } else if (actor.behavior == Behavior::Wander) {
        wander(world, entity);
    } else if (actor.behavior == Behavior::Chase) {
        chase(world, entity);
    }
}

} // namespace

void stepActors(World& world) {
    for (const EntityIndex index : world.roster->of<Actor>()) {
        if (index != world.leaderIndex && isRunning(world, world.entities[index])) {
            stepActor(world, world.entities[index]);
        }
    }
}

void attendToLeader(World& world, Entity& entity) {
    const Actor* actor = entity.definition->as<Actor>();
    if (actor != nullptr && actor->behavior != Behavior::Stand && actor->behavior != Behavior::Guard && !entity.walk) {
        face(world, entity, world.leader().position());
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
