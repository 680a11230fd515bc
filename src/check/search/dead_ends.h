#pragma once

#include "check/search/survey.h"

namespace diorama {

/// The text of an input file that leads to a visit, or nothing.
using ReplayMaker = std::function<std::string(std::uint32_t visit)>;

/// The warnings `unreachable`, `trap` and `out-of-bounds`. What only follows from a leak is left out.
[[nodiscard]] std::vector<Finding> findDeadEnds(const Survey& survey, const ReplayMaker& replayTo);

} // namespace diorama
