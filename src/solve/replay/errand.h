#pragma once

#include "check/search/routes.h"
#include "solve/engine/player.h"
#include "solve/engine/sites.h"

namespace diorama::solver {

/// One stretch of a replay: getting somewhere on the map, until something happens.
struct Errand {
    /// The first of these to which there is a route is made for.
    std::vector<Goal> goals;
    /// The leader heads for this entity at the end.
    std::optional<EntityIndex> target;
    /// If it is given, it is followed in place of a route that is found.
    const Route* route = nullptr;
    /// Is asked after every tick.
    std::function<bool(const Playthrough&)> isDone;
    /// Being seen by a guard is no failure in itself.
    bool bravesGuards = false;
};

/// Plays an errand with real input. Where the plain route fails, it tries other moments to set off, and then other
/// ways to run, jump, dig and fly. If nothing works, it returns false and leaves the game as it was.
[[nodiscard]] bool runErrand(Player& player, const Errand& errand, const SearchOptions& search);

} // namespace diorama::solver
