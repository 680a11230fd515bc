#pragma once

#include "world/world.h"

/// Ground that moves, and the points that go along with it.
namespace diorama {

/// The entity that a body stands on, or would come down on; null for scenery, and for someone's head.
[[nodiscard]] const Entity* groundUnder(const World& world, const Body& body);

/// The entity, of those that carry riders, whose top was right beneath a point when the map began.
[[nodiscard]] const Entity* firstCarrierOf(const World& world, Vec3 point);

/// Where a point that was written in the map's file is now, if it was over `ground` when the map began.
[[nodiscard]] Vec3 carriedSinceStart(const Entity* ground, Vec3 point);
/// The reverse, for a point that is over `ground` now.
[[nodiscard]] Vec3 takenBackToStart(const Entity* ground, Vec3 point);

/// Whether a point is within an entity's outline, seen from above.
[[nodiscard]] bool isOver(const Entity& ground, Vec3 point);

} // namespace diorama
