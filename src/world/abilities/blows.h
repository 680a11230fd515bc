#pragma once

#include "world/world.h"

namespace diorama {

/// Does to an entity whatever that blow does to its type.
void hit(World& world, EntityIndex index, Blow blow);

/// Whether a wall is between a point and an entity.
[[nodiscard]] bool isShielded(const World& world, EntityIndex index, Vec3 from);

/// Hits everything within `reach` in front of the leader that no wall shields.
void swingAt(World& world, double reach, Blow blow);

} // namespace diorama
