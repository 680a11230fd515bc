#pragma once

#include "physics/gait.h"
#include "physics/surroundings.h"

namespace diorama {

/// The feet of the capsule once it is clear of every triangle and solid: where it is, if it is clear already.
/// Characters do not count; the mover eases away from those. The normal of its `ground` makes this quicker.
[[nodiscard]] Vec3 pushOut(const Capsule& capsule, Vec3 ground, const Gait& gait, NearbyObstacles& nearby);

} // namespace diorama
