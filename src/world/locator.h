#pragma once

#include "physics/moving_bounds.h"
#include "world/entity.h"

namespace diorama {

/// Finds a map's entities by where they are now, so that the cost of a mover does not grow with the map. `setPose`
/// keeps it up to date.
struct Locator {
    Locator() = default;
    explicit Locator(std::span<const Entity> entities);

    /// After it has moved or turned.
    void follow(EntityIndex index, const Entity& entity);

    /// Before it becomes something else, or nothing.
    void forget(EntityIndex index);

    /// Counts the entities that have been added or changed since it was made.
    std::size_t newcomers = 0;
    /// Those that can ever block with a collider, and those that block with a capsule.
    MovingBounds solids;
    MovingBounds figures;
    // These go by `roomyBoundsOf`.
    MovingBounds dangers;
    MovingBounds launchers;
    MovingBounds blocks;

    /// Working space for one system at a time.
    std::vector<std::uint32_t> shortlist;
};

/// Holds its capsule, its box at any heading, and whatever is near enough to count as touching them.
[[nodiscard]] Bounds roomyBoundsOf(const Entity& entity);

} // namespace diorama
