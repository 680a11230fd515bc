// Walks N capsules for 20 s over 80,000 triangles of rolling ground and 500 boxes, half of them low enough to step on.
// Usage: mover [N]

#include "base/text.h"
#include "base/ticks.h"
#include "content/shapes.h"
#include "physics/body.h"
#include "physics/bounds_tree.h"

#include <fmt/core.h>

#include <chrono>
#include <numbers>
#include <random>

namespace diorama {
namespace {

constexpr double speed = 4;
constexpr int legs = 10;
constexpr int ticksPerLeg = 120;

/// The Lehmer generator, so that the same scene is easy to build in another engine.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_()) / std::minstd_rand::modulus;
    }

private:
    std::minstd_rand engine_;
};

double groundHeight(double x, double z) {
    return 1.5 * std::sin(0.15 * x) * std::cos(0.13 * z) + 0.3 * std::sin(0.7 * x + 1) * std::sin(0.6 * z);
}

CollisionMesh makeGround() {
    constexpr std::uint32_t side = 201;
    std::vector<CollisionMesh::Point> points;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t at = 0; at < side * side; ++at) {
        const std::uint32_t row = at / side;
        const auto x = static_cast<float>(at % side) - 100;
        const auto z = static_cast<float>(row) - 100;
        points.push_back({x, static_cast<float>(groundHeight(x, z)), z});
        if (x < 100 && z < 100) {
            indices.insert(indices.end(), {at, at + side, at + 1, at + 1, at + side, at + side + 1});
        }
    }
    return {std::move(points), std::move(indices), CollisionMesh::Kind::Shell};
}

CollisionMesh makeBox() {
    const Primitive box = makeShape(Shape::Box).meshes[0].primitives[0];
    std::vector<CollisionMesh::Point> points(box.vertices.size());
    std::ranges::transform(box.vertices, points.begin(), &Vertex::position);
    return {std::move(points), box.indices, CollisionMesh::Kind::Solid};
}

class Field : public Surroundings {
public:
    explicit Field(Dice& dice) {
        colliders_.emplace_back(ground_, Transform{});
        for (int i = 0; i < 500; ++i) {
            const double x = dice.between(-90, 90);
            const double z = dice.between(-90, 90);
            const double width = dice.between(1, 3);
            const double depth = dice.between(1, 3);
            const double top = groundHeight(x, z) + (i % 2 == 0 ? 0.25 : 3);
            colliders_.emplace_back(box_, Transform::placing({x, top - 4, z}, 0, {width, 4, depth}));
        }
        std::vector<Bounds> boxes(colliders_.size());
        std::ranges::transform(colliders_, boxes.begin(), &Collider::bounds);
        tree_ = BoundsTree(boxes);
    }

    [[nodiscard]] bool isNearBox(Vec3 point) const {
        const Bounds column = Bounds{point, point}.grown({0.8, 100, 0.8});
        return std::any_of(colliders_.begin() + 1, colliders_.end(),
                           [&](const Collider& box) { return box.bounds.overlaps(column); });
    }

    void gather(Gathered& into) const override {
        tree_.find(into.region, into.colliderIndices);
        for (const std::uint32_t index : into.colliderIndices) {
            into.add(colliders_[index], {index});
        }
    }

private:
    CollisionMesh ground_ = makeGround();
    CollisionMesh box_ = makeBox();
    std::vector<Collider> colliders_;
    BoundsTree tree_;
};

struct Walker {
    Body body;
    Stride stride;
    Vec3 legStart;
    bool hasFallen = false;
};

std::vector<Walker> scatter(std::size_t count, const Field& field, Dice& dice) {
    std::vector<Walker> walkers;
    while (walkers.size() < count) {
        const double x = dice.between(-85, 85);
        const double z = dice.between(-85, 85);
        if (const Vec3 feet{x, groundHeight(x, z) + 0.3, z}; !field.isNearBox(feet)) {
            walkers.push_back({.body = {.capsule = {feet}}});
        }
    }
    return walkers;
}

void chooseLeg(Walker& walker, Dice& dice) {
    const Vec3 feet = walker.body.capsule.feet;
    const double drawn = dice.between(0, 2 * std::numbers::pi);
    const bool isNearEdge = std::abs(feet.x) > 88 || std::abs(feet.z) > 88;
    const double angle = isNearEdge ? std::atan2(-feet.z, -feet.x) : drawn;
    walker.stride = {.velocity = Vec3{std::cos(angle), 0, std::sin(angle)} * speed, .instant = true};
    walker.legStart = feet;
}

void run(std::size_t count) {
    Dice sceneDice(12345);
    const Field field(sceneDice);
    std::vector<Walker> walkers = scatter(count, field, sceneDice);
    const MovementSettings settings{.gravity = 20};

    Dice legDice(777);
    Gathered storage;
    std::chrono::duration<double, std::micro> spent{};
    double covered = 0;
    for (int leg = 0; leg < legs; ++leg) {
        for (Walker& walker : walkers) {
            chooseLeg(walker, legDice);
        }
        const auto start = std::chrono::steady_clock::now();
        for (int tick = 0; tick < ticksPerLeg; ++tick) {
            for (Walker& walker : walkers) {
                Vicinity vicinity(field, storage);
                stepBody(walker.body, walker.stride, settings, vicinity);
            }
        }
        spent += std::chrono::steady_clock::now() - start;
        for (Walker& walker : walkers) {
            const Vec3 feet = walker.body.capsule.feet;
            covered += length(flat(feet - walker.legStart));
            walker.hasFallen = walker.hasFallen || !(feet.y > groundHeight(feet.x, feet.z) - 0.5);
        }
    }

    const auto steps = static_cast<double>(count * legs * ticksPerLeg);
    fmt::print("diorama N={} us/char/tick={:.2f} fell={} progress={:.1f}%\n", count, spent.count() / steps,
               std::ranges::count(walkers, true, &Walker::hasFallen), 100 * covered / (steps * speed * tickSeconds));
}

} // namespace
} // namespace diorama

int main(int argc, char** argv) {
    const std::int64_t count = argc > 1 ? diorama::parseInteger(argv[1]).value_or(0) : 100;
    if (count < 1 || count > 1'000'000) {
        std::fputs("usage: mover [CHARACTERS, from 1 to 1000000]\n", stderr);
        return 2;
    }
    diorama::run(count);
}
