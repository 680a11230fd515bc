#pragma once

#include "base/vec.h"

#include <array>

namespace diorama {

/// A point or a direction as meshes store it.
using Float3 = std::array<float, 3>;

[[nodiscard]] inline Vec3 widened(const Float3& v) {
    return {v[0], v[1], v[2]};
}

[[nodiscard]] inline Float3 narrowed(Vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

/// From 0 at `from` to 1 at `to`, and level beyond them.
[[nodiscard]] inline double ramp(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

} // namespace diorama
