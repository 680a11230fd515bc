#pragma once

#include "world/world.h"

namespace diorama {

/// Lets each guard look for the player. If several spot it on one tick, only the first in the map's file does.
void stepGuards(World& world);

/// Whether a capsule touches a guard's vision: a sphere round its feet, and a box ahead of it. Cover is not considered.
[[nodiscard]] bool isInVision(const Entity& guard, const Capsule& capsule);

/// Whether the line from a metre above the watcher's feet to a metre above `feet` meets a party member before cover.
/// The leader is taken to stand at `feet`.
[[nodiscard]] bool hasLineOfSight(const World& world, const Entity& watcher, Vec3 feet);

/// How far from a guard, along a heading and on its own level, the leader could stand and be seen. Drawing vision from
/// this, and so from the two tests above, is what keeps the picture true.
[[nodiscard]] double sightDistance(const World& world, const Entity& guard, double heading);

} // namespace diorama
