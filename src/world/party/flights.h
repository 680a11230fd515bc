#pragma once

#include "world/world.h"

namespace diorama {

/// Called for each new crumb. If it ends a flight of the player's, makes that flight fit for followers: bounces on
/// the spot are cut out, and a jump over ground that can be walked becomes that ground and a hop, so that they can
/// stop halfway along it without bunching up at its end.
void tidyFlight(World& world);

} // namespace diorama
