#pragma once

#include "world/world.h"

/// The record of where the player has been, which the followers retrace.
namespace diorama {

/// The cursor of the newest crumb.
[[nodiscard]] inline double headOf(const Chain& chain) {
    return static_cast<double>(chain.trail.size() - 1);
}

/// A crumb in the air that goes along with `carrier`.
[[nodiscard]] Crumb crumbAloft(const World& world, Vec3 position, std::optional<EntityIndex> carrier);
/// On the ground at most `depth` below `position`, or else in the air at it.
[[nodiscard]] Crumb crumbNear(const World& world, Vec3 position, double depth);

/// Where a crumb is now: one that was dropped on a platform has gone along with it.
[[nodiscard]] Vec3 positionOf(const World& world, const Crumb& crumb);
[[nodiscard]] Vec3 positionAt(const World& world, double cursor);

/// Drops a crumb if the player has moved, and forgets those that everyone has passed.
void extendTrail(World& world);

/// Lays a new trail through the followers as they stand.
void relayTrail(World& world);

/// Puts a follower on the trail at once.
void warpFollower(World& world, std::size_t follower, double cursor);

/// Puts every follower at the player, with a new trail. A chain that waits for a leader other than the player stays.
void gatherChain(World& world);
/// Puts at the player only those further than `distance` from it.
void gatherStragglers(World& world, double distance);

} // namespace diorama
