#include "content/load/geometry.h"

namespace diorama {
namespace {

Vec3 positionOf(const Vertex& vertex) {
    return {vertex.position[0], vertex.position[1], vertex.position[2]};
}

std::vector<MeshInstance> allInstancesOf(const Model& model) {
    std::vector<MeshInstance> all;
    for (const ModelNode& node : model.nodes) {
        all.insert(all.end(), node.instances.begin(), node.instances.end());
    }
    return all;
}

} // namespace

Geometry::Geometry(std::shared_ptr<const Model> source, std::vector<MeshInstance> chosen)
    : model(std::move(source)), instances(std::make_shared<const std::vector<MeshInstance>>(std::move(chosen))),
      bounds(boundsUnder({})) {}

Geometry::Geometry(const std::shared_ptr<const Model>& source) : Geometry(source, allInstancesOf(*source)) {}

Bounds Geometry::boundsUnder(const Transform& transform) const {
    Bounds all;
    for (const MeshInstance& instance : *instances) {
        const Transform placed = transform * instance.transform;
        for (const Primitive& primitive : model->meshes[instance.mesh].primitives) {
            for (const std::uint32_t index : primitive.indices) {
                all = all.with(placed.point(positionOf(primitive.vertices[index])));
            }
        }
    }
    return all;
}

const std::shared_ptr<const CollisionMesh>& Geometry::collision() {
    if (collision_) {
        return collision_;
    }
    std::vector<CollisionMesh::Point> points;
    std::vector<std::uint32_t> indices;
    for (const MeshInstance& instance : *instances) {
        for (const Primitive& primitive : model->meshes[instance.mesh].primitives) {
            // Primitives may share one long list of vertices and use a few each.
            const bool isSparse = primitive.vertices.size() > primitive.indices.size();
            const auto first = static_cast<std::uint32_t>(points.size());
            for (std::size_t i = 0; i < (isSparse ? primitive.indices.size() : primitive.vertices.size()); ++i) {
                const Vec3 p =
                    instance.transform.point(positionOf(primitive.vertices[isSparse ? primitive.indices[i] : i]));
                points.push_back({static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z)});
            }
            for (std::uint32_t i = 0; i < primitive.indices.size(); ++i) {
                indices.push_back(first + (isSparse ? i : primitive.indices[i]));
            }
        }
    }
    collision_ = std::make_shared<const CollisionMesh>(std::move(points), std::move(indices), kind);
    return collision_;
}

Geometry& GeometryStore::of(Shape shape) {
    if (!shapes_.contains(shape)) {
        shapes_.emplace(shape, std::make_shared<const Model>(makeShape(shape))).first->second.kind =
            CollisionMesh::Kind::Solid;
    }
    return shapes_.at(shape);
}

Geometry& GeometryStore::of(const std::shared_ptr<const Model>& model) {
    return models_.try_emplace(model.get(), model).first->second;
}

Transform boxOnto(const Bounds& bounds) {
    // A flat model still needs a box with an inside.
    constexpr Vec3 thinnest{0.001, 0.001, 0.001};
    const Vec3 size = highest(bounds.size(), thinnest);
    return Transform::placing({bounds.centre().x, bounds.max.y - size.y, bounds.centre().z}, 0, size);
}

} // namespace diorama
