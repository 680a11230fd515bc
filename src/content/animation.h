#pragma once

#include "base/transform.h"

#include <array>
#include <cstddef>
#include <string>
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

/// Goes from one placement at a share of 0 to the other at 1, turning the short way round.
[[nodiscard]] Trs mix(const Trs& from, const Trs& to, double share);

/// `Weights` are those of the morph targets of the node's mesh.
enum class NodePart { Translation, Rotation, Scale, Weights };
enum class Interpolation { Step, Linear, CubicSpline };

/// How one part of one node changes with time.
struct Channel {
    std::size_t node = 0;
    NodePart part = NodePart::Translation;
    Interpolation interpolation = Interpolation::Linear;
    /// In seconds, rising; never empty.
    std::vector<double> times;
    /// One for each time; a spline has three: the tangent in, the value and the tangent out.
    std::vector<Vec4> values;
    /// A channel holds the weights of four morph targets, from this one on.
    std::size_t firstTarget = 0;

    /// Holds the first value before the first time, and the last after the last.
    [[nodiscard]] Vec4 at(double seconds) const;
};

struct Animation {
    std::vector<Channel> channels;
    /// The time of its last key.
    double seconds = 0;
    std::string name;
};

} // namespace diorama
