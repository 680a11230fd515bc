#pragma once

#include "world/world.h"

namespace diorama {

/// A copy of a world as it starts, for the title screen: the followers, who begin hidden behind the leader, stand to
/// either side wherever there is room, and all show their faces.
[[nodiscard]] World posedForTitle(World world);

} // namespace diorama
