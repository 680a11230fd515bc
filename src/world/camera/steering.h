#pragma once

#include "world/world.h"

/// What the directions mean on the ground. They go by the camera, except that one which is held while a zone or a door
/// turns the camera keeps its old meaning until it changes.
namespace diorama {

/// Where the sticks and keys point on the ground; of length 1 at most.
[[nodiscard]] Vec3 steeringOf(const World& world, const Input& input);

/// The heading that "up" stands for.
[[nodiscard]] double steeringHeading(const World& world);

/// Whether an input goes on holding a direction that has kept its old meaning.
[[nodiscard]] bool keepsOldMeaning(const World& world, const Input& input);

/// Once a tick, before anyone moves.
void trackSteering(World& world, const Input& input);

/// After a zone or a door has changed the camera from `before`.
void keepSteering(World& world, const Camera& before);

} // namespace diorama
