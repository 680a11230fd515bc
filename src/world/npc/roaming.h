#pragma once

#include "world/world.h"

/// Behaviours that choose their own way. None of them walks off a ledge or into danger.
namespace diorama {

/// Strolls to random points near where the map put it.
void wander(World& world, Entity& entity);

/// Wanders, or walks its path, until it notices the leader, runs after it, and goes home when it gives up.
void chase(World& world, Entity& entity);

} // namespace diorama
