#pragma once

#include "world/world.h"

namespace diorama {

/// Lets each NPC and enemy decide where to go. Under a lock they wait, though a patrol finishes its leg.
void stepActors(World& world);

/// One that the player has addressed stops wandering and turns round.
void attendToLeader(World& world, Entity& entity);

/// Stops whatever its behaviour had it doing; a patrol takes up the same leg again later.
void interrupt(Entity& entity);

} // namespace diorama
