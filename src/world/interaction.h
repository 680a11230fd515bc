#pragma once

#include "world/world.h"

namespace diorama {

/// Whether the leader, standing at `feet`, is near enough to use an entity, with no wall or floor between them. It
/// reaches over a counter, and through what is not drawn.
[[nodiscard]] bool isWithinReach(const World& world, const Entity& entity, Vec3 feet);

/// Chooses the entity that shows a prompt, and uses it if the player asks.
void stepInteraction(World& world, const Controls& controls);

} // namespace diorama
