#pragma once

#include "base/vec.h"

/// Trigonometry in degrees, built from arithmetic alone: the C library's differs between machines in the last bit.
/// A heading is a compass bearing: 0 is north (-Z) and 90 is east (+X).
namespace diorama {

struct SinCos {
    double sin = 0;
    double cos = 1;
};

/// Exact at every multiple of 90 degrees.
[[nodiscard]] SinCos sinCos(double degrees);

/// The angle of (x, y) from the +X axis, from -180 to 180; 0 at the origin.
[[nodiscard]] double atan2Degrees(double y, double x);

/// The same heading, at least 0 and less than 360.
[[nodiscard]] double wrapHeading(double degrees);

/// The shortest turn from one heading to another; positive is clockwise.
[[nodiscard]] double turnBetween(double from, double to);

[[nodiscard]] Vec3 directionOf(double heading);
[[nodiscard]] double headingOf(Vec3 direction);

/// Turns `v` clockwise, seen from above.
[[nodiscard]] Vec3 turned(Vec3 v, double heading);

/// Takes `v` from the frame of an eye (x right, y up, z back) that looks along `heading` and `pitch` degrees down.
[[nodiscard]] Vec3 fromEyeFrame(Vec3 v, double heading, double pitch);

} // namespace diorama
