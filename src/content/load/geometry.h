#pragma once

#include "content/look.h"
#include "content/shapes.h"
#include "physics/collision_mesh.h"

#include <map>

namespace diorama {

/// Some meshes of a model, taken together.
struct Geometry {
    Geometry(std::shared_ptr<const Model> source, std::vector<MeshInstance> chosen);
    /// All of the model.
    explicit Geometry(const std::shared_ptr<const Model>& source);

    /// The smallest box that holds every vertex after `transform`.
    [[nodiscard]] Bounds boundsUnder(const Transform& transform) const;
    [[nodiscard]] Look look(const Transform& transform) const { return {model, instances, transform}; }
    /// Built on first use, and then shared by every placement.
    const std::shared_ptr<const CollisionMesh>& collision();

    std::shared_ptr<const Model> model;
    std::shared_ptr<const std::vector<MeshInstance>> instances;
    Bounds bounds;
    CollisionMesh::Kind kind = CollisionMesh::Kind::Shell;

private:
    std::shared_ptr<const CollisionMesh> collision_;
};

/// The geometry that one map's scenery and entities share.
class GeometryStore {
public:
    Geometry& of(Shape shape);
    Geometry& of(const std::shared_ptr<const Model>& model);

private:
    std::map<Shape, Geometry> shapes_;
    std::map<const Model*, Geometry> models_;
};

/// Takes the unit box, which stands on the origin, to `bounds`.
[[nodiscard]] Transform boxOnto(const Bounds& bounds);

} // namespace diorama
