#include "base/angles.h"

#include <numbers>

namespace diorama {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// Taylor series; good to the last few bits within 45 degrees of zero.
SinCos sinCosNearZero(double radians) {
    if (radians == 0) {
        return {radians, 1};
    }
    const double square = radians * radians;
    double sine = 1;
    double cosine = 1;
    // Unrolled, the divisions are done by the compiler.
#pragma GCC unroll 8
    for (int n = 16; n >= 2; n -= 2) {
        sine = 1 - sine * square * (1.0 / (n * (n + 1)));
        cosine = 1 - cosine * square * (1.0 / (n * (n - 1)));
    }
    return {sine * radians, cosine};
}

/// For a ratio from 0 to 1. The series alone crawls near 1, so the angle is halved twice first.
double atanDegrees(double ratio) {
    for (int halving = 0; halving < 2; ++halving) {
        ratio /= 1 + std::sqrt(1 + ratio * ratio);
    }
    double sum = 0;
#pragma GCC unroll 11
    for (int n = 21; n >= 1; n -= 2) {
        sum = 1.0 / n - sum * ratio * ratio;
    }
    return 4 * ratio * sum / radiansPerDegree;
}

} // namespace

SinCos sinCos(double degrees) {
    const double wrapped = wrapHeading(degrees);
    const auto quarter = static_cast<int>(std::floor(wrapped / 90 + 0.5));
    const auto [sine, cosine] = sinCosNearZero((wrapped - 90 * quarter) * radiansPerDegree);
    switch (quarter % 4) {
    case 0:
        return {sine, cosine};
    case 1:
        return {cosine, -sine};
    case 2:
        return {-sine, -cosine};
    default:
        return {-cosine, sine};
    }
}

double atan2Degrees(double y, double x) {
    const double across = std::abs(x);
    const double rise = std::abs(y);
    if (across == 0 && rise == 0) {
        return 0;
    }
    const double acute = rise <= across ? atanDegrees(rise / across) : 90 - atanDegrees(across / rise);
    const double angle = x < 0 ? 180 - acute : acute;
    return y < 0 ? -angle : angle;
}

double wrapHeading(double degrees) {
    if (degrees >= 0 && degrees < 360) {
        return degrees;
    }
    // The second remainder also catches a tiny negative angle, whose sum with 360 rounds to 360.
    return std::fmod(std::fmod(degrees, 360) + 360, 360);
}

double turnBetween(double from, double to) {
    const double turn = wrapHeading(to - from);
    return turn > 180 ? turn - 360 : turn;
}

Vec3 directionOf(double heading) {
    return turned({0, 0, -1}, heading);
}

double headingOf(Vec3 direction) {
    return wrapHeading(atan2Degrees(direction.x, -direction.z));
}

Vec3 turned(Vec3 v, double heading) {
    const auto [sine, cosine] = sinCos(heading);
    return {v.x * cosine - v.z * sine, v.y, v.x * sine + v.z * cosine};
}

Vec3 fromEyeFrame(Vec3 v, double heading, double pitch) {
    const auto [sine, cosine] = sinCos(pitch);
    return turned({v.x, v.y * cosine + v.z * sine, v.z * cosine - v.y * sine}, heading);
}

} // namespace diorama
