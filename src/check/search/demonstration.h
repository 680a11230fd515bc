#pragma once

#include "check/search/survey.h"

namespace diorama {

struct Demonstration {
    /// The text of an input file.
    std::string replay;
    /// Where it takes the leader.
    std::vector<Vec3> route;
};

/// Plays a new game along the way to a visit and records it; then plays that file from scratch. Nothing unless the
/// second run ends with the player in control, standing at the goal and touching no door.
[[nodiscard]] std::optional<Demonstration> demonstrate(const Survey& survey, std::uint32_t visit, const Goal& goal,
                                                       const std::shared_ptr<const GameDefinition>& game,
                                                       const SearchOptions& options);

} // namespace diorama
