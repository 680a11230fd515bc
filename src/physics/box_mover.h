#pragma once

#include "physics/body.h"

namespace diorama {

/// Advances a body that is a box by one tick, at a level `velocity` that is square to the box's sides. It goes up steps
/// and slopes, stops dead at walls and characters, and falls once nothing is under any part of it.
void stepBox(Body& body, StandingBox box, Vec3 velocity, const MovementSettings& settings, NearbyObstacles& nearby);

} // namespace diorama
