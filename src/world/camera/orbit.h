#pragma once

#include "world/world.h"

namespace diorama {

/// Turns the orbit camera by the player's input or towards the leader's back, and places it round `target`.
void stepOrbit(World& world, Vec3 target, const Controls& controls);
void snapOrbit(World& world, Vec3 target);

} // namespace diorama
