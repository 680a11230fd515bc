#pragma once

#include "check/search/search_space.h"

namespace diorama {

/// Runs each door's passage both ways, and each launcher that passes a door, to see where they leave the leader.
[[nodiscard]] std::vector<Side> sidesOf(World world, std::span<const Lead> leads);

/// Runs each launcher that throws the party, to see where the leader passes.
[[nodiscard]] std::map<EntityIndex, std::vector<Vec3>> curvesOf(const World& original);

/// The place that a door leads to from `here`.
[[nodiscard]] inline Place beyond(const Junction& door, Place here) {
    return here == door.from ? door.to : door.from;
}

} // namespace diorama
