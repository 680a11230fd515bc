#pragma once

#include "world/world.h"

namespace diorama {

/// Starts a respawn if the leader has fallen out of the map or into a hazard.
void checkForFall(World& world);
void stepRespawn(World& world);

/// Puts the party at a spawn, with the view of any camera zone there, and makes that the respawn point.
void beginAtSpawn(World& world, const EntityDefinition& spawn);

/// The leader's place becomes the respawn point: now, or as soon as it stands on fixed ground outside hazards.
void markRespawnPoint(World& world);
/// Returns false while the leader is only being carried through it by a respawn or a travel.
bool passCheckpoint(World& world, const Entity& checkpoint);

[[nodiscard]] bool isInHazard(const World& world, const Capsule& capsule);

} // namespace diorama
