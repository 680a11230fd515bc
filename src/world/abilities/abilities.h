#pragma once

#include "world/world.h"

namespace diorama {

/// Starts, runs or ends the leader's ability, for a player who has control. It may change `stride`, which the caller
/// then walks; or it moves the leader itself, and returns true.
[[nodiscard]] bool stepAbility(World& world, const Controls& controls, Stride& stride);

/// Ends the ability in use at once, leaving the leader in the open and under gravity. A boomerang turns back.
void cancelAbility(World& world);

} // namespace diorama
