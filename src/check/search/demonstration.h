#pragma once

#include "check/search/routes.h"
#include "game/start_options.h"

namespace diorama {

struct Demonstration {
    /// The text of an input file.
    std::string replay;
    /// Where it takes the leader.
    std::vector<Vec3> route;
};

/// Plays a new game along a route and records it; then plays that file from scratch. Nothing unless the second run
/// ends with the player in control, standing at the goal and touching no door.
[[nodiscard]] std::optional<Demonstration> demonstrate(const std::shared_ptr<const GameDefinition>& game,
                                                       const StartOptions& start, Route route, const Goal& goal,
                                                       const SearchOptions& options);

} // namespace diorama
