#include "physics/collision_mesh.h"

#include "physics/bullet_math.h"

#include <BulletCollision/CollisionShapes/btOptimizedBvh.h>
#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>

#include <numeric>

namespace diorama {
namespace {

constexpr std::uint32_t fewTriangles = 12;
/// Bullet's compact nodes have 21 bits for a triangle's index, so a large mesh goes in as several parts.
constexpr std::uint32_t trianglesPerPart = 1U << 20U;

Vec3 toVec3(const CollisionMesh::Point& point) {
    return {point[0], point[1], point[2]};
}

class IndexCollector : public btNodeOverlapCallback {
public:
    explicit IndexCollector(std::vector<std::uint32_t>& found) : found_(found) {}
    void processNode(int part, int triangle) override { found_.push_back(part * trianglesPerPart + triangle); }

private:
    std::vector<std::uint32_t>& found_;
};

} // namespace

struct CollisionMesh::Tree {
    btOptimizedBvh nodes;
};

CollisionMesh::CollisionMesh(std::vector<Point> points, std::vector<std::uint32_t> indices, Kind kind)
    : points_(std::move(points)), indices_(std::move(indices)), kind_(kind) {
    for (const std::uint32_t index : indices_) {
        bounds_ = bounds_.with(toVec3(points_[index]));
    }
    if (triangleCount() <= fewTriangles) {
        return;
    }

    btTriangleIndexVertexArray parts;
    for (std::uint32_t first = 0; first < triangleCount(); first += trianglesPerPart) {
        btIndexedMesh part;
        part.m_numTriangles = static_cast<int>(std::min(trianglesPerPart, triangleCount() - first));
        part.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(&indices_[std::size_t{3} * first]);
        part.m_triangleIndexStride = 3 * sizeof(std::uint32_t);
        part.m_numVertices = static_cast<int>(points_.size());
        part.m_vertexBase = reinterpret_cast<const unsigned char*>(points_.data());
        part.m_vertexStride = sizeof(Point);
        part.m_vertexType = PHY_FLOAT;
        parts.addIndexedMesh(part);
    }
    const auto [min, max] = toBullet(bounds_);
    tree_ = std::make_unique<Tree>();
    tree_->nodes.build(&parts, true, min, max);
}

CollisionMesh::~CollisionMesh() = default;

std::array<Vec3, 3> CollisionMesh::triangle(std::uint32_t index) const {
    const std::uint32_t* corner = &indices_[std::size_t{3} * index];
    return {toVec3(points_[corner[0]]), toVec3(points_[corner[1]]), toVec3(points_[corner[2]])};
}

void CollisionMesh::findTriangles(const Bounds& region, std::vector<std::uint32_t>& found) const {
    if (!tree_) {
        found.resize(triangleCount());
        std::iota(found.begin(), found.end(), 0);
        return;
    }
    found.clear();
    IndexCollector collector(found);
    const auto [min, max] = toBullet(region);
    tree_->nodes.reportAabbOverlappingNodex(&collector, min, max);
    std::ranges::sort(found);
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
