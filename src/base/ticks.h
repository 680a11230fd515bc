#pragma once

#include <cmath>

namespace diorama {

inline constexpr int ticksPerSecond = 60;
inline constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// The nearest whole number of ticks.
[[nodiscard]] inline int toTicks(double seconds) {
    return static_cast<int>(std::floor(seconds * ticksPerSecond + 0.5));
}

} // namespace diorama
