#pragma once

#include <algorithm>
#include <cmath>
#include <tuple>

namespace diorama {

struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    [[nodiscard]] auto fields() const { return std::tie(x, y); }
};

/// Metres, right-handed, +Y up. Doubles, because a float is 8 mm coarse at the edge of the largest map.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Vec3&) const = default;
    [[nodiscard]] auto fields() const { return std::tie(x, y, z); }
};

inline constexpr Vec3 up{0, 1, 0};

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator-(Vec3 v) {
    return {-v.x, -v.y, -v.z};
}
constexpr Vec3 operator*(Vec3 v, double k) {
    return {v.x * k, v.y * k, v.z * k};
}
constexpr Vec3 operator/(Vec3 v, double k) {
    return {v.x / k, v.y / k, v.z / k};
}
constexpr Vec3& operator+=(Vec3& a, Vec3 b) {
    return a = a + b;
}
constexpr Vec3& operator-=(Vec3& a, Vec3 b) {
    return a = a - b;
}

constexpr double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr double lengthSquared(Vec3 v) {
    return dot(v, v);
}
inline double length(Vec3 v) {
    return std::sqrt(dot(v, v));
}
inline double length(Vec2 v) {
    return std::sqrt(v.x * v.x + v.y * v.y);
}

/// The horizontal part.
constexpr Vec3 flat(Vec3 v) {
    return {v.x, 0, v.z};
}
constexpr Vec3 lowest(Vec3 a, Vec3 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}
constexpr Vec3 highest(Vec3 a, Vec3 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}
constexpr double mix(double a, double b, double share) {
    return a + (b - a) * share;
}
constexpr Vec3 mix(Vec3 a, Vec3 b, double share) {
    return a + (b - a) * share;
}

/// The direction of `v`, or `fallback` if it is too short to have one.
inline Vec3 normalized(Vec3 v, Vec3 fallback = {}) {
    const double size = length(v);
    return size > 1e-12 ? v / size : fallback;
}

/// Goes at most `step` from `from` towards `to`, and lands on it exactly.
inline double approach(double from, double to, double step) {
    return std::clamp(to, from - step, from + step);
}

inline Vec3 approach(Vec3 from, Vec3 to, double step) {
    const double distance = length(to - from);
    return distance <= step + 1e-9 ? to : mix(from, to, step / distance);
}

} // namespace diorama
