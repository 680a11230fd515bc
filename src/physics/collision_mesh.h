#pragma once

#include "base/transform.h"

#include <array>
#include <cstdint>
#include <memory>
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
    ~CollisionMesh();
    CollisionMesh(const CollisionMesh&) = delete;
    CollisionMesh& operator=(const CollisionMesh&) = delete;

    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] std::uint32_t triangleCount() const { return static_cast<std::uint32_t>(indices_.size() / 3); }
    [[nodiscard]] std::array<Vec3, 3> triangle(std::uint32_t index) const;

    /// Replaces `found` with at least the triangles that touch `region`, in rising order.
    void findTriangles(const Bounds& region, std::vector<std::uint32_t>& found) const;

    /// For a solid.
    [[nodiscard]] bool contains(Vec3 point) const;

private:
    struct Tree;

    std::vector<Point> points_;
    std::vector<std::uint32_t> indices_;
    Kind kind_;
    Bounds bounds_;
    /// None where trying every triangle is quicker.
    std::unique_ptr<Tree> tree_;
};

/// A mesh in its place on a map.
struct Collider {
    Collider(const CollisionMesh& shape, const Transform& placement)
        : mesh(&shape), toMap(placement), toMesh(placement.inverse()), bounds(placement.bounds(shape.bounds())) {}

    const CollisionMesh* mesh;
    Transform toMap;
    Transform toMesh;
    Bounds bounds;
};

} // namespace diorama
