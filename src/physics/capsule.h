#pragma once

#include "base/bounds.h"

namespace diorama {

/// An upright capsule. With a height of twice the radius it is a sphere.
struct Capsule {
    Vec3 feet;
    double radius = 0.5;
    double height = 2;

    [[nodiscard]] static Capsule sphere(Vec3 centre, double radius) {
        return {centre - up * radius, radius, 2 * radius};
    }

    /// The ends of its axis: the centres of its two half spheres.
    [[nodiscard]] Vec3 bottom() const { return {feet.x, feet.y + radius, feet.z}; }
    [[nodiscard]] Vec3 top() const { return {feet.x, feet.y + height - radius, feet.z}; }
    [[nodiscard]] Vec3 centre() const { return {feet.x, feet.y + height / 2, feet.z}; }

    [[nodiscard]] Capsule at(Vec3 otherFeet) const { return {otherFeet, radius, height}; }
    [[nodiscard]] Bounds bounds() const {
        return {feet - Vec3{radius, 0, radius}, feet + Vec3{radius, height, radius}};
    }

    [[nodiscard]] auto fields() const { return std::tie(feet, radius, height); }
};

/// A box standing on `base`, turned by `heading`.
struct StandingBox {
    Vec3 base;
    Vec3 size;
    double heading = 0;
};

[[nodiscard]] double distanceBetween(const Capsule& a, const Capsule& b);
/// Negative if they overlap.
[[nodiscard]] double distanceBetween(const Capsule& capsule, const StandingBox& box);
/// A capsule overlaps a box if the distance between them is less than this.
inline constexpr double overlappingGap = -1e-3;

/// Merely touching does not count, so standing on a box's lid is not being in it.
[[nodiscard]] bool overlaps(const Capsule& capsule, const StandingBox& box);

/// How a capsule met a box during a move. The last two count as touching it.
enum class Touch { None, Left, Crossed, Within };

/// For a capsule that has just moved by `motion`, however far that is. It touches where it is nearer than `gap`.
[[nodiscard]] Touch touchAlong(const Capsule& capsule, Vec3 motion, const StandingBox& box, double gap);

} // namespace diorama
