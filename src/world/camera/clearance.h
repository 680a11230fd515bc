#pragma once

#include "world/world.h"

namespace diorama {

/// Keeps an orbiting eye out of scenery. The eye is a small sphere that must be able to reach its place in a straight
/// line from the pivot, so it is never behind a wall either.
class Clearance final : private Surroundings {
public:
    /// The pivot is as near to `wantedPivot` as the eye can get from `origin`, a point known to be in the open.
    Clearance(const World& world, Vec3 origin, Vec3 wantedPivot);

    [[nodiscard]] Vec3 pivot() const { return pivot_; }
    [[nodiscard]] double roomAlong(Vec3 direction, double distance);

    /// From the pivot to the clear point at `distance` that is nearest to `direction`. If there is none, as far along
    /// `direction` as is clear.
    [[nodiscard]] Vec3 slideAround(Vec3 direction, double distance);

private:
    /// The open direction nearest to `direction`. Planes run on for ever, so among small things they can rule out
    /// every point although some are clear.
    [[nodiscard]] std::optional<Vec3> searchAround(Vec3 direction, double distance);
    void gather(Gathered& into) const override;

    const World& world_;
    NearbyObstacles nearby_;
    Vec3 pivot_;
};

} // namespace diorama
