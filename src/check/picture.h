#pragma once

#include "check/search/survey.h"

namespace diorama {

/// A map from above, as SVG: walls, reachable ground by inside, guards' vision, and each finding with its route.
[[nodiscard]] std::string drawPicture(const Survey& survey, std::span<const Finding> findings);

} // namespace diorama
