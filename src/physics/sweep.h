#pragma once

#include "physics/obstacle.h"

#include <optional>
#include <span>

namespace diorama {

/// A motion that goes no deeper than this into a surface is not a hit. Without it, a capsule that slides along a wall
/// would graze the edge of the next triangle and catch on every seam.
inline constexpr double grazingDepth = 1e-4;

struct Hit {
    /// The share of the motion after which the capsule touches.
    double share = 0;
    Contact contact;
};

/// The first obstacle in the way of `motion`, however long that is. One that the capsule already overlaps stops it
/// only from going deeper. The normal of the `ground` that it is on makes this quicker, and changes nothing else.
[[nodiscard]] std::optional<Hit> sweep(const Capsule& capsule, Vec3 motion, std::span<const Obstacle> obstacles,
                                       Vec3 ground = up);

} // namespace diorama
