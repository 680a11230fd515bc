#pragma once

#include "world/world.h"

namespace diorama {

void stepBoomerang(World& world);

/// Makes it vanish, if it is out. What it carried goes back to where it lay.
void dropBoomerang(World& world);

} // namespace diorama
