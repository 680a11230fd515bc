#pragma once

#include "world/world.h"

namespace diorama {

struct RayResult {
    Vec3 point;
    /// Points back to the side that the ray came from.
    Vec3 normal;
    double distance = 0;
    /// None for scenery.
    std::optional<EntityIndex> entity;
};

/// The first solid thing between two points, but never the party, the leader or `ignored`.
[[nodiscard]] std::optional<RayResult> castRay(const World& world, Vec3 from, Vec3 to,
                                               std::span<const EntityIndex> ignored);

} // namespace diorama
