#pragma once

#include "base/bounds.h"
#include "base/vec.h"

namespace diorama {

/// An affine map, given by where it takes the three axes and the origin.
struct Transform {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin;

    /// Scales, then turns clockwise seen from above, then moves.
    [[nodiscard]] static Transform placing(Vec3 position, double heading = 0, Vec3 scale = {1, 1, 1});

    [[nodiscard]] Vec3 direction(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    [[nodiscard]] Vec3 point(Vec3 p) const { return direction(p) + origin; }
    /// The smallest box along the axes that holds the transformed one.
    [[nodiscard]] Bounds bounds(const Bounds& box) const;

    /// Negative if it mirrors, zero if it flattens.
    [[nodiscard]] double determinant() const { return dot(x, cross(y, z)); }
    /// Only for a transform that does not flatten.
    [[nodiscard]] Transform inverse() const;

    bool operator==(const Transform&) const = default;
};

/// Applies `inner` first.
[[nodiscard]] Transform operator*(const Transform& outer, const Transform& inner);

} // namespace diorama
