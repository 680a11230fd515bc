#pragma once

#include "base/transform.h"

#include <array>
#include <cstddef>
#include <vector>

namespace diorama {

/// A vector in its first three numbers, or a quaternion as x, y, z, w.
using Vec4 = std::array<double, 4>;

[[nodiscard]] constexpr Vec3 xyz(const Vec4& v) {
    return {v[0], v[1], v[2]};
}

/// A placement in parts: scale first, then rotation, then translation.
struct Trs {
    Vec3 translation;
    /// Of any length; all zeros is no rotation.
    Vec4 rotation{0, 0, 0, 1};
    Vec3 scale{1, 1, 1};

    [[nodiscard]] Transform transform() const;
};

enum class TrsPart { Translation, Rotation, Scale };
enum class Interpolation { Step, Linear, CubicSpline };

/// How one part of one node's placement changes with time.
struct Channel {
    std::size_t node = 0;
    TrsPart part = TrsPart::Translation;
    Interpolation interpolation = Interpolation::Linear;
    /// In seconds, rising; never empty.
    std::vector<double> times;
    /// One for each time; a spline has three: the tangent in, the value and the tangent out.
    std::vector<Vec4> values;

    /// Holds the first value before the first time, and the last after the last.
    [[nodiscard]] Vec4 at(double seconds) const;
};

struct Animation {
    std::vector<Channel> channels;
    /// The time of its last key.
    double seconds = 0;
};

} // namespace diorama
