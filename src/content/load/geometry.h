#pragma once

#include "content/look.h"
#include "content/shapes.h"
#include "content/sprite.h"
#include "content/vocabulary.h"
#include "physics/collision_mesh.h"

#include <map>

namespace diorama {

/// Some meshes of a model, taken together.
struct Geometry {
    Geometry(std::shared_ptr<const Model> source, std::vector<MeshInstance> chosen, std::vector<Lamp> lit = {});
    /// All of the model.
    explicit Geometry(const std::shared_ptr<const Model>& source);

    /// The smallest box that holds every vertex after `transform`.
    [[nodiscard]] Bounds boundsUnder(const Transform& transform) const;
    [[nodiscard]] Look look(const Transform& transform) const;
    /// Built on first use, and then shared by every placement on every map.
    [[nodiscard]] std::shared_ptr<const CollisionMesh> collision() const;

    std::shared_ptr<const Model> model;
    std::shared_ptr<const std::vector<MeshInstance>> instances;
    std::vector<Lamp> lamps;
    Bounds bounds;
    CollisionMesh::Kind kind = CollisionMesh::Kind::Shell;

private:
    struct Shared;

    [[nodiscard]] CollisionMesh buildCollision() const;

    std::shared_ptr<Shared> shared_;
};

/// The geometry that one map's scenery and entities share.
class GeometryStore {
public:
    Geometry& of(Shape shape);
    Geometry& of(const std::shared_ptr<const Model>& model);
    /// An upright square, a metre wide and high, that shows the picture to the south.
    Geometry& of(const ImageRef& picture);

    /// By the sprite as it was read, and the height that it was fitted to.
    std::map<std::pair<std::shared_ptr<const Sprite>, double>, std::shared_ptr<const Sprite>> fittedSprites;

private:
    std::map<const ImageFile*, Geometry> pictures_;
    std::map<Shape, Geometry> shapes_;
    std::map<const Model*, Geometry> models_;
};

/// Null if none is named; null and an error if the look's model has no such animation.
[[nodiscard]] const Animation* findAnimation(const Look& look, const Reference& name, Diagnostics& diagnostics);

/// Whether something that has been placed and scaled is still within the limit of coordinates; reports it if not.
bool checkReach(const Bounds& bounds, const SourceLocation& where, Diagnostics& diagnostics);

/// Turns the front of a figure's model to its heading. In glTF a model's front is +Z, which is south.
[[nodiscard]] inline Transform facingAhead(Vec3 scale) {
    return Transform::placing({}, 180, scale);
}

[[nodiscard]] bool areSameInstances(std::span<const MeshInstance> first, std::span<const MeshInstance> second);

/// Takes the unit box, which stands on the origin, to `bounds`.
[[nodiscard]] Transform boxOnto(const Bounds& bounds);

} // namespace diorama
