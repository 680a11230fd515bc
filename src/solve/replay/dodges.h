#pragma once

#include "solve/engine/player.h"

namespace diorama::solver {

/// A fraction of a second of plain input, of which a search can make any way past a guard or over rotten ground.
struct Dodge {
    /// Without one it steers along the route.
    std::optional<Vec3> direction;
    int ticks = 12;
    bool jumps = false;
    /// Holds the member who must lead, and the action of their ability, which is held throughout.
    std::optional<std::pair<std::string, Action>> ability;

    /// `ahead` is the point of the route to steer for.
    [[nodiscard]] Input inputAt(int tick, const World& world, Vec3 ahead) const;
};

/// Returns those worth trying from where the leader is now.
[[nodiscard]] std::vector<Dodge> dodgesFor(const World& world, bool triesEveryJump);

} // namespace diorama::solver
