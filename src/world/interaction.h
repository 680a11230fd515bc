#pragma once

#include "world/world.h"

namespace diorama {

/// Chooses the entity that shows a prompt, and uses it if the player asks.
void stepInteraction(World& world, const Controls& controls);

} // namespace diorama
