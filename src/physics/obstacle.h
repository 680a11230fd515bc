#pragma once

#include "physics/capsule.h"

#include <array>
#include <cstdint>
#include <optional>

namespace diorama {

/// What a surface belongs to. The caller numbers its fixed things and its movable things as it likes.
struct Owner {
    std::uint32_t index = 0;
    bool movable = false;

    bool operator==(const Owner&) const = default;
    [[nodiscard]] auto fields() const { return std::tie(index, movable); }
};

/// A triangle in map space, solid from both sides; or another character's capsule.
struct Obstacle {
    /// For a capsule, the first two are the ends of its axis.
    std::array<Vec3, 3> corners;
    Vec3 normal;
    Bounds bounds;
    /// Above zero for a capsule.
    double radius = 0;
    Owner owner;

    [[nodiscard]] static Obstacle of(const Capsule& capsule, Owner owner);
    [[nodiscard]] bool isCharacter() const { return radius > 0; }
};

/// Where a capsule is nearest to an obstacle.
struct Contact {
    /// On the obstacle.
    Vec3 point;
    /// From the obstacle towards the capsule.
    Vec3 normal;
    /// Negative when they overlap; minus the capsule's radius when a triangle cuts its axis.
    double gap = 0;
    Owner owner;
};

[[nodiscard]] Contact contactBetween(const Capsule& capsule, const Obstacle& obstacle);

/// The triangle's normal on the capsule's side.
[[nodiscard]] inline Vec3 normalTowards(const Capsule& capsule, const Obstacle& triangle) {
    return dot(capsule.centre() - triangle.corners[0], triangle.normal) < 0 ? -triangle.normal : triangle.normal;
}

/// How far the capsule is beyond the whole triangle in a direction. No gap is smaller, and this costs a tenth as much.
[[nodiscard]] inline double gapAlong(Vec3 direction, const Capsule& capsule, const Obstacle& triangle) {
    const Vec3 end = direction.y < 0 ? capsule.top() : capsule.bottom();
    const auto& [a, b, c] = triangle.corners;
    return std::min({dot(end - a, direction), dot(end - b, direction), dot(end - c, direction)}) - capsule.radius;
}

/// The same along the triangle's own normal.
[[nodiscard]] inline double gapToPlane(const Capsule& capsule, const Obstacle& triangle) {
    return std::abs(dot(capsule.centre() - triangle.corners[0], triangle.normal)) -
           std::abs(triangle.normal.y) * (capsule.height / 2 - capsule.radius) - capsule.radius;
}

/// Whether a point is straight in front of the triangle, or behind it.
[[nodiscard]] inline bool isOverFace(Vec3 point, const Obstacle& triangle) {
    const Vec3 a = triangle.corners[0] - point;
    const Vec3 b = triangle.corners[1] - point;
    const Vec3 c = triangle.corners[2] - point;
    const Vec3 turnedA = cross(triangle.normal, a);
    return dot(turnedA, b) >= 0 && dot(turnedA, c) <= 0 && dot(cross(triangle.normal, b), c) >= 0;
}

/// The share of `motion` after which a point that leaves `from` crosses the triangle.
[[nodiscard]] std::optional<double> crossing(Vec3 from, Vec3 motion, const Obstacle& triangle);

} // namespace diorama
