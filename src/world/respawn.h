#pragma once

#include "world/world.h"

namespace diorama {

/// Starts a respawn if the leader has fallen out of the map or into a hazard.
void checkForFall(World& world);
void stepRespawn(World& world);

/// The leader's place becomes the respawn point: now, or as soon as it stands on fixed ground outside hazards.
void markRespawnPoint(World& world);
/// Returns false while the leader is only being carried through it by a respawn or a travel.
bool passCheckpoint(World& world, const Entity& checkpoint);

[[nodiscard]] bool isInHazard(const World& world, const Capsule& capsule);

} // namespace diorama
