#pragma once

#include "world/world.h"

/// Pushable props and ice. They move square to their sides, which is what makes a puzzle of them workable.
namespace diorama {

/// At the most; a leader who creeps pushes more slowly.
inline constexpr double pushingSpeed = 2.5;
/// Wider than a tick of pushing, so that a block does not start and stop in front of the leader.
inline constexpr double pushingReach = 0.12;

/// The direction in which the leader would push a block from where it is.
[[nodiscard]] Vec3 awayFromLeader(const World& world, const Entity& block);
/// Whether the leader stands beside it, and not on it.
[[nodiscard]] bool isBesideLeader(const World& world, const Entity& block);
/// The velocity with which the leader pushes it, by walking into one of its sides; otherwise zero.
[[nodiscard]] Vec3 pushOn(const World& world, const Entity& block);

/// One tick of physics.
void slideBlock(World& world, Entity& block, Vec3 velocity);
/// Keeps where it is beyond this visit, if its `persist` asks for that.
void rememberBlock(World& world, const Entity& block);

/// Whether any block is nearer than `gap` to an entity's box.
[[nodiscard]] bool isTouchedByBlock(const World& world, const Entity& entity, double gap, bool mustBeIce);

} // namespace diorama
