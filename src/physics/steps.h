#pragma once

#include "physics/gait.h"
#include "physics/surroundings.h"

namespace diorama {

/// Whether a contact that is too steep to walk on is the nose of a step.
///
/// The usual test (lift the capsule, push it forward, drop it, look at the normal) depends on speed: from rest the
/// capsule barely advances, lands on the same edge and gives up. And a round foot rolls up ledges far above the limit.
/// So this reads the ground's profile through the contact instead, and gives one answer at any speed and heading.
[[nodiscard]] bool isStep(const Contact& contact, double radius, const Gait& gait, NearbyObstacles& nearby);

} // namespace diorama
