#pragma once

#include "world/world.h"

namespace diorama {

/// Moves each follower along the trail behind the one ahead. They have no physics of their own: they go only where
/// the player has been, so they cannot get stuck, miss a jump or trip anything.
void stepFollowers(World& world);

} // namespace diorama
