#pragma once

#include "check/search/survey.h"

namespace diorama {

/// The warnings `unreachable`, `trap` and `out-of-bounds`. What only follows from a leak is left out.
[[nodiscard]] std::vector<Finding> findDeadEnds(const Survey& survey);

} // namespace diorama
