#include "physics/surroundings.h"

namespace diorama {
namespace {

/// Has a container make its new element in place, which for an obstacle is much quicker than copying one.
template <class Make>
struct Made {
    Make make;

    operator Obstacle() const { return make(); } // NOLINT(google-explicit-constructor)
};

} // namespace

void Gathered::add(const Collider& collider, Owner owner) {
    if (!collider.bounds.overlaps(region)) {
        return;
    }
    if (collider.mesh->kind() == CollisionMesh::Kind::Solid) {
        solids.push_back({collider, owner});
    }
    collider.mesh->findTriangles(collider.isMoved ? collider.toMesh.bounds(region) : region, triangleIndices);
    // A large mesh is seldom in the processor's cache, and a loop that only reads it waits for many corners at once.
    constexpr std::size_t batch = 32;
    std::array<std::array<double, 9>, batch> corners;
    for (std::size_t first = 0; first < triangleIndices.size(); first += batch) {
        const std::size_t count = std::min(batch, triangleIndices.size() - first);
        for (std::size_t i = 0; i < count; ++i) {
            const auto [a, b, c] = collider.mesh->triangle(triangleIndices[first + i]);
            corners[i] = {a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z};
        }
        for (const std::array<double, 9>& at : std::span(corners).first(count)) {
            Vec3 a{at[0], at[1], at[2]};
            Vec3 b{at[3], at[4], at[5]};
            Vec3 c{at[6], at[7], at[8]};
            if (collider.isMoved) {
                a = collider.toMap.point(a);
                b = collider.toMap.point(b);
                c = collider.toMap.point(c);
            }
            const Bounds bounds = Bounds{a, a}.with(b).with(c);
            if (!bounds.overlaps(region)) {
                continue;
            }
            // A triangle with no area has no normal, and its neighbours cover its edges.
            const Vec3 area = cross(b - a, c - a);
            if (const double size = length(area); size > 1e-12) {
                obstacles.emplace_back(Made{[&] { return Obstacle{{a, b, c}, area * (1 / size), bounds, 0, owner}; }});
            }
        }
    }
}

void Gathered::add(const Capsule& character, Owner owner) {
    if (character.bounds().overlaps(region)) {
        obstacles.push_back(Obstacle::of(character, owner));
    }
}

NearbyObstacles::NearbyObstacles(const Surroundings& surroundings, Gathered& storage)
    : surroundings_(surroundings), gathered_(storage) {
    gathered_.region = {};
}

const Gathered& NearbyObstacles::within(const Bounds& region) {
    if (!gathered_.region.contains(region)) {
        gathered_.region = region.grown(0.01);
        gathered_.obstacles.clear();
        gathered_.solids.clear();
        surroundings_.gather(gathered_);
    }
    return gathered_;
}

std::optional<Hit> NearbyObstacles::sweep(const Capsule& capsule, Vec3 motion, Vec3 ground) {
    return diorama::sweep(capsule, motion, within(capsule.bounds().swept(motion)).obstacles, ground);
}

std::optional<RayHit> NearbyObstacles::castRay(Vec3 from, Vec3 motion) {
    std::optional<RayHit> first;
    double earliest = Bounds::endless;
    const Bounds path = Bounds{from, from}.swept(motion);
    // This is wider than the slack at the seams between triangles.
    const Bounds near = path.grown(1e-6);
    for (const Obstacle& obstacle : within(path).obstacles) {
        if (!near.overlaps(obstacle.bounds)) {
            continue;
        }
        if (const std::optional<double> share = crossing(from, motion, obstacle); share && *share < earliest) {
            earliest = *share;
            first = RayHit{from + motion * earliest, obstacle.owner};
        }
    }
    return first;
}

} // namespace diorama
