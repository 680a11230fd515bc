#pragma once

#include "base/vec.h"

#include <limits>

namespace diorama {

/// A box along the axes. The default one is empty, and overlaps nothing.
struct Bounds {
    static constexpr double endless = std::numeric_limits<double>::infinity();

    Vec3 min{endless, endless, endless};
    Vec3 max{-endless, -endless, -endless};

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 centre() const { return (min + max) * 0.5; }
    [[nodiscard]] Vec3 size() const { return max - min; }
    [[nodiscard]] Bounds with(Vec3 point) const { return {lowest(min, point), highest(max, point)}; }
    [[nodiscard]] Bounds with(const Bounds& other) const { return {lowest(min, other.min), highest(max, other.max)}; }
    [[nodiscard]] Bounds grown(Vec3 margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] Bounds grown(double margin) const { return grown({margin, margin, margin}); }
    /// Everything that the box touches on its way along `motion`.
    [[nodiscard]] Bounds swept(Vec3 motion) const { return {min + lowest({}, motion), max + highest({}, motion)}; }

    [[nodiscard]] bool contains(const Bounds& other) const {
        return min.x <= other.min.x && min.y <= other.min.y && min.z <= other.min.z && max.x >= other.max.x &&
               max.y >= other.max.y && max.z >= other.max.z;
    }
    [[nodiscard]] bool overlaps(const Bounds& other) const {
        return min.x <= other.max.x && max.x >= other.min.x && min.z <= other.max.z && max.z >= other.min.z &&
               min.y <= other.max.y && max.y >= other.min.y;
    }
};

} // namespace diorama
