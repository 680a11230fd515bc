#pragma once

#include "world/world.h"

namespace diorama {

/// Moves, spins and crumbles the platforms, and takes their riders along.
void stepPlatforms(World& world);

} // namespace diorama
