#pragma once

#include "solve/search/line.h"

namespace diorama::solver {

/// Returns an SVG of the steps of a plan, with an arrow from each to those that it makes possible.
[[nodiscard]] std::string drawStory(Model& model, const Line& plan);

} // namespace diorama::solver
