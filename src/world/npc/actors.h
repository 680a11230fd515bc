#pragma once

#include "world/world.h"

namespace diorama {

/// Lets each NPC and enemy decide where to go. Under a lock they wait, though a patrol finishes its leg.
void stepActors(World& world, std::span<const EntityIndex> actors);

/// One that the player has addressed stops wandering and turns round.
void attendToLeader(World& world, Entity& entity);

} // namespace diorama
