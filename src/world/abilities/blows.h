#pragma once

#include "world/world.h"

namespace diorama {

/// Does to an entity whatever that blow does to its type.
void hit(World& world, EntityIndex index, Blow blow);

/// Hits everything within `reach` in front of the leader that no wall shields.
void swingAt(World& world, double reach, Blow blow);

} // namespace diorama
