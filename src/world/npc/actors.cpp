#include "world/npc/actors.h"

#include "world/motion.h"
#include "world/npc/enemies.h"
#include "world/npc/patrols.h"
#include "world/npc/reactions.h"
#include "world/npc/roaming.h"
#include "world/presence.h"

namespace diorama {
namespace {

void stepActor(World& world, Entity& entity) {
    const Actor& actor = *entity.definition->as<Actor>();
    auto& state = entity.state.get<ActorState>();
    if (actor.behavior == Behavior::Ambush) {
        updateHiding(world, entity);
    }
    if (state.isStunned()) {
        recover(world, entity);
        return;
    }
    if (actor.followsPath() && state.mood == ActorState::Mood::Calm) {
        patrol(world, entity);
    }
    if (world.locks.any() || (entity.walk && entity.walk->kind == Walk::Kind::Scripted)) {
        return;
    }
    if (actor.behavior == Behavior::FacePlayer) {
        face(world, entity, world.leader().position());
    } else if (actor.behavior == Behavior::Wander) {
        wander(world, entity);
    } else if (actor.reactsToLeader()) {
        reactToLeader(world, entity);
    }
}

} // namespace

void stepActors(World& world, std::span<const EntityIndex> actors) {
    for (const EntityIndex index : actors) {
        if (index != world.leaderIndex && !world.entities[index].isSteered && isRunning(world, world.entities[index])) {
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

} // namespace diorama
