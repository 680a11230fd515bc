#include "base/transform.h"

#include "base/angles.h"

namespace diorama {

Transform Transform::placing(Vec3 position, double heading, Vec3 scale) {
    const auto [sine, cosine] = sinCos(heading);
    return {Vec3{cosine, 0, sine} * scale.x, up * scale.y, Vec3{-sine, 0, cosine} * scale.z, position};
}

Bounds Transform::bounds(const Bounds& box) const {
    if (box.empty()) {
        return box;
    }
    const auto magnitude = [](Vec3 v) { return highest(v, -v); };
    const Vec3 half = box.size() * 0.5;
    const Vec3 reach = magnitude(x) * half.x + magnitude(y) * half.y + magnitude(z) * half.z;
    const Vec3 centre = point(box.centre());
    return {centre - reach, centre + reach};
}

Transform Transform::inverse() const {
    const double scale = 1 / determinant();
    const Vec3 row0 = cross(y, z) * scale;
    const Vec3 row1 = cross(z, x) * scale;
    const Vec3 row2 = cross(x, y) * scale;
    return {{row0.x, row1.x, row2.x},
            {row0.y, row1.y, row2.y},
            {row0.z, row1.z, row2.z},
            {-dot(row0, origin), -dot(row1, origin), -dot(row2, origin)}};
}

Transform operator*(const Transform& outer, const Transform& inner) {
    return {outer.direction(inner.x), outer.direction(inner.y), outer.direction(inner.z), outer.point(inner.origin)};
}

} // namespace diorama
