#pragma once

#include "base/transform.h"
#include "physics/bounds_tree.h"

#include <array>
#include <cstdint>
#include <vector>

namespace diorama {

/// The triangles of a model, indexed for search. Built once, and shared by every placement of the model.
class CollisionMesh {
public:
    using Point = std::array<float, 3>;

    enum class Kind {
        /// Only its triangles are solid: a closed one may be a room.
        Shell,
        /// Convex, closed, wound outwards and solid throughout: whatever starts within it is pushed out.
        Solid,
    };

    CollisionMesh(std::vector<Point> points, std::vector<std::uint32_t> indices, Kind kind);

    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] std::uint32_t triangleCount() const { return static_cast<std::uint32_t>(indices_.size() / 3); }
    [[nodiscard]] std::array<Vec3, 3> triangle(std::uint32_t index) const {
        const std::uint32_t* corners = &indices_[std::size_t{3} * index];
        return {pointAt(corners[0]), pointAt(corners[1]), pointAt(corners[2])};
    }

    /// Replaces `found` with at least the triangles that touch `region`, in rising order.
    void findTriangles(const Bounds& region, std::vector<std::uint32_t>& found) const { tree_.find(region, found); }

    /// For a solid.
    [[nodiscard]] bool contains(Vec3 point) const;

private:
    [[nodiscard]] Vec3 pointAt(std::uint32_t index) const {
        return {points_[index][0], points_[index][1], points_[index][2]};
    }

    std::vector<Point> points_;
    std::vector<std::uint32_t> indices_;
    Kind kind_;
    Bounds bounds_;
    BoundsTree tree_;
};

/// A mesh in its place on a map.
struct Collider {
    Collider(const CollisionMesh& shape, const Transform& placement)
        : mesh(&shape), toMap(placement), toMesh(placement.inverse()), bounds(placement.bounds(shape.bounds())),
          isMoved(placement != Transform{}) {}

    const CollisionMesh* mesh;
    Transform toMap;
    Transform toMesh;
    Bounds bounds;
    /// A level made in Blender usually is not, and its triangles need no transforming.
    bool isMoved;
};

} // namespace diorama
