#pragma once

#include "world/world.h"

/// Walks on which the leader and a solid character are in each other's way. Neither ever pushes the other.
namespace diorama {

/// The velocity with which a walker goes round someone, waits behind them, or gets back to its line afterwards.
/// Nothing if it can go straight for its target.
[[nodiscard]] std::optional<Vec3> detourOf(World& world, Entity& walker);

/// Whether a walker is as near to a point as it can get, because someone is standing on that point.
[[nodiscard]] bool isBesideTakenPoint(const World& world, const Entity& walker, Vec3 point);

} // namespace diorama
