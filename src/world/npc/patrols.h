#pragma once

#include "world/world.h"

namespace diorama {

/// Walks its path in a loop, waiting and turning at each point. Under a lock it finishes its leg and then waits.
void patrol(World& world, Entity& entity);

/// Stops whatever its behaviour had it doing; a patrol takes up the same leg again later.
void interrupt(Entity& entity);

} // namespace diorama
