#pragma once

#include "check/search/trials.h"

namespace diorama {

/// Walks one way, and jumps or uses an ability where a walk will not do. Returns false if something stands in the
/// way that a smaller walker might get past.
[[nodiscard]] bool tryDirection(Trials& trials, Vec3 direction);

} // namespace diorama
