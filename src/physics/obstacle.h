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

/// The share of `motion` after which a point that leaves `from` crosses the triangle.
[[nodiscard]] std::optional<double> crossing(Vec3 from, Vec3 motion, const Obstacle& triangle);

} // namespace diorama
