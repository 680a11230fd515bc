#pragma once

#include "physics/collision_mesh.h"
#include "physics/sweep.h"

#include <vector>

namespace diorama {

/// The obstacles within a region. Keep one and reuse it, and a steady tick allocates nothing.
struct Gathered {
    struct Solid {
        Collider collider;
        Owner owner;
    };

    Bounds region;
    std::vector<Obstacle> obstacles;
    /// Kept apart, since a capsule deep within a solid is near none of its triangles.
    std::vector<Solid> solids;
    /// Working space for searches.
    std::vector<std::uint32_t> colliderIndices;
    std::vector<std::uint32_t> triangleIndices;

    /// Each takes only what touches the region.
    void add(const Collider& collider, Owner owner);
    void add(const Capsule& character, Owner owner);
};

/// All that the mover knows of the world.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    /// Adds whatever is solid in `into.region`, always in the same order.
    virtual void gather(Gathered& into) const = 0;
    /// Whether the mover eases away from a character that it overlaps.
    [[nodiscard]] virtual bool givesWay() const { return true; }
};

struct RayHit {
    Vec3 point;
    Owner owner;
};

/// Answers queries about one place, gathering from the surroundings again only when a query reaches further.
class NearbyObstacles {
public:
    NearbyObstacles(const Surroundings& surroundings, Gathered& storage);

    /// At least what touches `region`; valid until the next query.
    const Gathered& within(const Bounds& region);

    [[nodiscard]] std::optional<Hit> sweep(const Capsule& capsule, Vec3 motion, Vec3 ground = up);
    /// The first triangle on the way.
    [[nodiscard]] std::optional<RayHit> castRay(Vec3 from, Vec3 motion);
    [[nodiscard]] bool givesWay() const { return surroundings_.givesWay(); }

private:
    const Surroundings& surroundings_;
    Gathered& gathered_;
};

} // namespace diorama
