#pragma once

#include "physics/footing.h"

namespace diorama {

struct Moved {
    Vec3 feet;
    /// None in the air, and on a slope too steep to stand on.
    std::optional<Footing> footing;
    bool bumpedHead = false;
};

/// Moves a capsule by `motion`, sliding along what it meets. It never ends in a surface nor passes through one.
///
/// With `footing`, and unless `motion` rises, it walks: it covers the horizontal distance over steps and slopes and
/// keeps to the ground. Otherwise it flies, and may land.
[[nodiscard]] Moved move(const Capsule& capsule, Vec3 motion, const std::optional<Footing>& footing, const Gait& gait,
                         NearbyObstacles& nearby);

/// The feet of a capsule that something else carries by `motion`: it slides along what it meets, and nothing more.
[[nodiscard]] Vec3 carry(const Capsule& capsule, Vec3 motion, NearbyObstacles& nearby);

} // namespace diorama
