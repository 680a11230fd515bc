#pragma once

#include <algorithm>
#include <cmath>

namespace diorama {

/// A linear channel, as glTF and Blender store it, in the form of a `Color`.
[[nodiscard]] inline float toSrgb(double linear) {
    linear = std::clamp(linear, 0.0, 1.0);
    return static_cast<float>(linear < 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055);
}

} // namespace diorama
