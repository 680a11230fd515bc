#pragma once

#include "check/search/probe.h"

namespace diorama {

struct Shove;

/// Somewhere that the leader can stand at rest.
struct Spot {
    Vec3 feet;
    Place place = Place::Outside;
    /// Index into the search space's stations, if it is in the middle of a moving platform.
    std::optional<std::uint32_t> station;
    /// Index into the search space's goals, if it was walked to for being one.
    std::optional<std::uint32_t> goal;
    /// The last of the pushes that have put blocks where they are now. Null if they are all where they began.
    std::shared_ptr<const Shove> shove;
};

/// One way from a spot to another.
struct Move {
    Spot to;
    Maneuver maneuver;
    /// Indices into the search space's leads and variants.
    std::uint32_t lead = 0;
    std::optional<std::uint32_t> variant;
    /// In ticks, with more for whatever is harder to play or to arrange than a walk.
    int cost = 0;
    /// It kept to the ground and met nothing.
    bool isPlain = false;
    /// It ends by a door or a party jump, which take the leader the rest of the way.
    bool isCarried = false;
    /// Lists the search space's stops that it enters, in order.
    std::vector<EntityIndex> entered;
};

/// All that can be done from a spot.
struct Moves {
    std::vector<Move> moves;
    /// The landmark entities that can be touched or used.
    std::vector<EntityIndex> met;
    bool canStand = false;
    bool meetsDanger = false;
    bool fallsOut = false;
    std::int64_t steps = 0;
    /// Holds all the space that was looked at.
    Bounds explored;
};

/// How thoroughly to try a spot.
struct Effort {
    /// The length of its walks.
    double stride = 1;
    /// The first spot in its neighbourhood tries the long and costly moves for all the others.
    bool isScout = false;
};

/// The result depends on the search space and the arguments alone, not on what the probe did before.
[[nodiscard]] Moves movesFrom(const SearchSpace& space, Probe& probe, const Spot& from, Effort effort);

} // namespace diorama
