#pragma once

#include "solve/search/wander.h"

namespace diorama::solver {

/// Returns other habits that might get further than a wandering did, the likeliest first. Each puts off something that
/// shut out another act, or that changed a variable whose former value would have been of use later.
[[nodiscard]] std::vector<Habits> regretsOf(Model& model, const Wandering& wandering, const Habits& habits);

} // namespace diorama::solver
