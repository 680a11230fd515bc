#pragma once

#include "world/world.h"

namespace diorama {

/// A world tests its leader against every character who blocks, which a search cannot afford on each of its ticks.
/// On a stage they stand still, so this leaves only those nearby on the world's roster.
class Bystanders {
public:
    /// Gives the world a roster of its own.
    explicit Bystanders(World& world);

    /// Call before a query for the leader that keeps to that region.
    void keepNear(const Bounds& region);
    /// Call before each tick of the leader.
    void keepNear(const Body& leader);

private:
    std::shared_ptr<Roster> roster_;
    std::vector<EntityIndex> all_;
    BoundsTree tree_;
    /// Everyone in it is on the roster.
    Bounds covered_;
    std::vector<std::uint32_t> found_;
};

} // namespace diorama
