#pragma once

#include "world/world.h"

/// Droplets, and the blocks of ice that they freeze into.
namespace diorama {

[[nodiscard]] bool isIce(const Entity& entity);

/// Slides the blocks that are pushed, and shatters those that meet a guard or a hazard or fall out of the map.
void stepIce(World& world);

void freezeDroplet(World& world, Entity& droplet);
/// Sends a block sliding away from the leader.
void knockIce(World& world, Entity& block);

} // namespace diorama
