#pragma once

#include "check/search/survey.h"

namespace diorama {

/// Whether a leader who stands at a side of a door while the player is in `here` has got there without the door.
[[nodiscard]] bool isWrongSide(const World& world, const Side& side, Place here);

/// The visits that stand on a wrong side, cheapest first.
[[nodiscard]] std::vector<std::uint32_t> leakingVisits(const Survey& survey);

/// One `inside-leak` for each inside that leaks: an error if a replay confirms it, and otherwise a warning.
[[nodiscard]] std::vector<Finding> findLeaks(const Survey& survey, const std::shared_ptr<const GameDefinition>& game,
                                             const SearchOptions& options);

} // namespace diorama
