#pragma once

#include "world/conditions.h"

namespace diorama {

/// Takes the lock and starts the fade-out. The world must not be busy.
void depart(World& world, const Reference& map, const Reference& spawn, std::optional<Vec3> walkTo = std::nullopt);

void stepTravel(World& world);

/// Whether the fade-out has ended, so that `arrive` or `turnBack` is due in this tick.
[[nodiscard]] bool isReadyToSwap(const World& world);

/// Replaces the world with the next map's, fading in at `spawn`. Progress, locks and unread reports carry over.
/// `formerArea` is as for `makeWorld`.
void arrive(World& world, std::shared_ptr<const MapDefinition> map, const EntityDefinition& spawn,
            GameFunctions* functions, const std::string& formerArea);

/// The next map could not be had: fades back in on this one.
void turnBack(World& world);

} // namespace diorama
