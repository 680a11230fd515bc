#pragma once

#include "world/world.h"

namespace diorama {

/// Starts a respawn if the leader has fallen out of the map or into danger.
void checkForFall(World& world);
void stepRespawn(World& world);

/// Puts the party at a spawn, with the view of any camera zone there, and makes that the respawn point.
void beginAtSpawn(World& world, const EntityDefinition& spawn);

/// The leader's place becomes the respawn point: now, or as soon as it stands on fixed ground out of danger.
void markRespawnPoint(World& world);
/// Whether a place on some ground is fixed, and out of danger.
[[nodiscard]] bool isSafeToReturnTo(const World& world, const Capsule& capsule, Owner ground);

/// The first entity that harms, of those that a capsule is within.
[[nodiscard]] const Entity* dangerAt(const World& world, const Capsule& capsule);
[[nodiscard]] inline bool isInDanger(const World& world, const Capsule& capsule) {
    return dangerAt(world, capsule) != nullptr;
}

} // namespace diorama
