#include "physics/surroundings.h"

namespace diorama {

void Gathered::add(const Collider& collider, Owner owner) {
    if (!collider.bounds.overlaps(region)) {
        return;
    }
    if (collider.mesh->kind() == CollisionMesh::Kind::Solid) {
        solids.push_back({collider, owner});
    }
    collider.mesh->findTriangles(collider.isMoved ? collider.toMesh.bounds(region) : region, triangleIndices);
    for (const std::uint32_t index : triangleIndices) {
        auto [a, b, c] = collider.mesh->triangle(index);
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
            obstacles.push_back({{a, b, c}, area * (1 / size), bounds, 0, owner});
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
    const Bounds& held = gathered_.region;
    if (lowest(held.min, region.min) != held.min || highest(held.max, region.max) != held.max) {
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
    for (const Obstacle& obstacle : within(Bounds{from, from}.swept(motion)).obstacles) {
        if (const std::optional<double> share = crossing(from, motion, obstacle); share && *share < earliest) {
            earliest = *share;
            first = RayHit{from + motion * earliest, obstacle.owner};
        }
    }
    return first;
}

} // namespace diorama
