#include "content/load/geometry.h"

#include "base/shared_while_alive.h"
#include "base/text.h"
#include "content/keys/reader.h"

#include <algorithm>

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

std::shared_ptr<const Model> uprightSquare(const ImageRef& picture) {
    // Its normals point up, so that it is lit like the ground whichever way it is turned.
    const Primitive square{.vertices = {{.position = {-0.5F, 0, 0}, .uv = {0, 1}},
                                        {.position = {0.5F, 0, 0}, .uv = {1, 1}},
                                        {.position = {0.5F, 1, 0}, .uv = {1, 0}},
                                        {.position = {-0.5F, 1, 0}, .uv = {0, 0}}},
                           .indices = {0, 1, 2, 0, 2, 3},
                           .material = {.texture = picture,
                                        .sampling = {TextureWrap::Clamp, TextureWrap::Clamp},
                                        .alphaMode = AlphaMode::Mask,
                                        .doubleSided = true}};
    auto model = std::make_shared<Model>();
    model->meshes.push_back({{square}, {{-0.5, 0, 0}, {0.5, 1, 0}}});
    model->nodes.emplace_back().instances.emplace_back();
    return model;
}

} // namespace

/// What takes time to work out for a large model. Whoever holds its instances or its collision mesh holds all of it.
struct Geometry::Shared {
    std::shared_ptr<const Model> model;
    std::vector<MeshInstance> instances;
    Bounds bounds;
    std::mutex building;
    std::optional<CollisionMesh> collision;
};

Geometry::Geometry(std::shared_ptr<const Model> source, std::vector<MeshInstance> chosen, std::vector<Lamp> lit)
    : model(std::move(source)), lamps(std::move(lit)) {
    static SharedWhileAlive<std::pair<const Model*, std::size_t>, Shared> known;
    const auto suits = [&](const Shared& other) { return areSameInstances(other.instances, chosen); };
    shared_ = known.get({model.get(), chosen.empty() ? 0 : chosen.front().node}, suits, [&] {
        auto made = std::make_shared<Shared>();
        made->model = model;
        made->instances = std::move(chosen);
        instances = {made, &made->instances};
        made->bounds = boundsUnder({});
        return made;
    });
    instances = {shared_, &shared_->instances};
    bounds = shared_->bounds;
}

Geometry::Geometry(const std::shared_ptr<const Model>& source) : Geometry(source, allInstancesOf(*source)) {
    for (const ModelNode& node : source->nodes) {
        if (node.lamp) {
            lamps.push_back(*node.lamp);
        }
    }
}

Look Geometry::look(const Transform& transform) const {
    return {.model = model, .instances = instances, .transform = transform, .lamps = lamps};
}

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

std::shared_ptr<const CollisionMesh> Geometry::collision() const {
    const std::scoped_lock lock(shared_->building);
    if (!shared_->collision) {
        shared_->collision.emplace(buildCollision());
    }
    return {shared_, &*shared_->collision};
}

CollisionMesh Geometry::buildCollision() const {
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
    return {std::move(points), std::move(indices), kind};
}

Geometry& GeometryStore::of(Shape shape) {
    static SharedWhileAlive<Shape, const Model> models;
    if (!shapes_.contains(shape)) {
        const auto model = models.get(shape, [shape] { return std::make_shared<const Model>(makeShape(shape)); });
        shapes_.emplace(shape, model).first->second.kind = CollisionMesh::Kind::Solid;
    }
    return shapes_.at(shape);
}

Geometry& GeometryStore::of(const std::shared_ptr<const Model>& model) {
    return models_.try_emplace(model.get(), model).first->second;
}

Geometry& GeometryStore::of(const ImageRef& picture) {
    static SharedWhileAlive<const ImageFile*, const Model> models;
    if (!pictures_.contains(picture.get())) {
        pictures_.emplace(picture.get(), models.get(picture.get(), [&] { return uprightSquare(picture); }));
    }
    return pictures_.at(picture.get());
}

const Animation* findAnimation(const Look& look, const Reference& name, Diagnostics& diagnostics) {
    if (!name) {
        return nullptr;
    }
    const auto& animations = look.model->animations;
    if (const auto found = animations.find(name.name); found != animations.end()) {
        return &found->second;
    }
    const std::string hint =
        animations.empty() ? "; it needs a model with animations" : suggestionAmong(name.name, animations);
    diagnostics.error(name.where, "unknown animation " + inQuotes(name.name) + hint);
    return nullptr;
}

bool checkReach(const Bounds& bounds, const SourceLocation& where, Diagnostics& diagnostics) {
    // Twice the limit leaves room for the largest shape at the furthest position.
    constexpr double most = 2 * limits::coordinate;
    const Vec3 reach = highest(bounds.max, -bounds.min);
    const bool isWithin = bounds.empty() || (reach.x <= most && reach.y <= most && reach.z <= most);
    if (!isWithin) {
        diagnostics.error(where, "this reaches beyond the limit of ±100,000; check its scale");
    }
    return isWithin;
}

bool areSameInstances(std::span<const MeshInstance> first, std::span<const MeshInstance> second) {
    return std::ranges::equal(first, second, [](const MeshInstance& a, const MeshInstance& b) {
        return a.mesh == b.mesh && a.node == b.node && a.transform == b.transform;
    });
}

Transform boxOnto(const Bounds& bounds) {
    // A flat model still needs a box with an inside.
    constexpr Vec3 thinnest{0.001, 0.001, 0.001};
    const Vec3 size = highest(bounds.size(), thinnest);
    return Transform::placing({bounds.centre().x, bounds.max.y - size.y, bounds.centre().z}, 0, size);
}

} // namespace diorama
