#pragma once

#include "base/angles.h"

namespace diorama {

/// What counts as ground and as a step.
struct Gait {
    /// A twentieth of a degree extra, so that a ramp built at exactly the limit is walkable despite rounding.
    Gait(double highestStep, double steepestSlope) : stepHeight(highestStep), slope(sinCos(steepestSlope + 0.05)) {}

    [[nodiscard]] bool isWalkable(Vec3 normal) const { return normal.y >= slope.cos; }
    /// Rise over run on the steepest walkable slope.
    [[nodiscard]] double gradient() const { return slope.sin / slope.cos; }

    double stepHeight;
    SinCos slope;
};

} // namespace diorama
