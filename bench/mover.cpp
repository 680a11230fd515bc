// Walks N capsules over the course with the engine's mover.
// Usage: mover [N]

#include "content/shapes.h"
#include "course.h"
#include "physics/body.h"
#include "physics/bounds_tree.h"

namespace diorama {
namespace {

Vec3 toVec3(course::Point point) {
    return {point.x, point.y, point.z};
}

CollisionMesh makeBox() {
    const Primitive box = makeShape(Shape::Box).meshes[0].primitives[0];
    std::vector<CollisionMesh::Point> points(box.vertices.size());
    std::ranges::transform(box.vertices, points.begin(), &Vertex::position);
    return {std::move(points), box.indices, CollisionMesh::Kind::Solid};
}

class OurWalkers : public course::Walkers, private Surroundings {
public:
    explicit OurWalkers(const course::Scene& scene) : ground_(scene.points, scene.indices, CollisionMesh::Kind::Shell) {
        colliders_.emplace_back(ground_, Transform{});
        for (const auto& [centre, size] : scene.boxes) {
            colliders_.emplace_back(box_, Transform::placing(toVec3(centre) - up * (size.y / 2), 0, toVec3(size)));
        }
        std::vector<Bounds> boxes(colliders_.size());
        std::ranges::transform(colliders_, boxes.begin(), &Collider::bounds);
        tree_ = BoundsTree(boxes);
        for (const course::Point start : scene.starts) {
            bodies_.push_back({.capsule = {toVec3(start), course::radius, course::height}});
        }
    }

    void step(const std::vector<course::Point>& velocities) override {
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            NearbyObstacles nearby(*this, storage_);
            stepBody(bodies_[i], {.velocity = toVec3(velocities[i]), .instant = true}, settings_, nearby);
        }
    }

    [[nodiscard]] course::Point feet(std::size_t walker) const override {
        const Vec3 feet = bodies_[walker].capsule.feet;
        return {feet.x, feet.y, feet.z};
    }

private:
    void gather(Gathered& into) const override {
        tree_.find(into.region, into.colliderIndices);
        for (const std::uint32_t index : into.colliderIndices) {
            into.add(colliders_[index], {index});
        }
    }

    CollisionMesh ground_;
    CollisionMesh box_ = makeBox();
    std::vector<Collider> colliders_;
    BoundsTree tree_;
    MovementSettings settings_{.gravity = course::gravity};
    std::vector<Body> bodies_;
    Gathered storage_;
};

} // namespace
} // namespace diorama

int main(int argc, char** argv) {
    return course::measure("diorama", argc, argv,
                           [](const course::Scene& scene) { return std::make_unique<diorama::OurWalkers>(scene); });
}
