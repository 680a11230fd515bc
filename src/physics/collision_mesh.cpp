#include "physics/collision_mesh.h"

namespace diorama {

CollisionMesh::CollisionMesh(std::vector<Point> points, std::vector<std::uint32_t> indices, Kind kind)
    : points_(std::move(points)), indices_(std::move(indices)), kind_(kind) {
    for (const std::uint32_t index : indices_) {
        bounds_ = bounds_.with(pointAt(index));
    }
    tree_ = BoundsTree(triangleCount(), [this](std::uint32_t index) {
        const auto [a, b, c] = triangle(index);
        return Bounds{a, a}.with(b).with(c);
    });
}

bool CollisionMesh::contains(Vec3 point) const {
    if (!bounds_.overlaps({point, point})) {
        return false;
    }
    for (std::uint32_t index = 0; index < triangleCount(); ++index) {
        const auto [a, b, c] = triangle(index);
        if (dot(cross(b - a, c - a), point - a) > 0) {
            return false;
        }
    }
    return true;
}

} // namespace diorama
