#pragma once

#include "world/world.h"

namespace diorama {

/// For the behaviours that react to the leader. It wanders, walks its path or lies in wait until it notices the leader;
/// then it chases, charges, flees or keeps its distance; and it goes home when that is over.
void reactToLeader(World& world, Entity& entity);

/// Shows an ambusher, or hides it.
void updateHiding(World& world, Entity& entity);

} // namespace diorama
