#pragma once

#include "physics/gait.h"
#include "physics/surroundings.h"

namespace diorama {

/// What a capsule stands on.
struct Footing {
    /// Of the plane along which it walks on; always walkable.
    Vec3 normal = up;
    Owner owner;

    [[nodiscard]] auto fields() const { return std::tie(normal, owner); }
};

/// What holds up a capsule that has come down on `landing`, if anything does: walkable ground, the nose of a step, or
/// steep faces that wedge it between them. Without the last, a player could neither fall nor jump out of a crevice.
[[nodiscard]] std::optional<Footing> findFooting(const Capsule& capsule, const Contact& landing, const Gait& gait,
                                                 NearbyObstacles& nearby);

} // namespace diorama
