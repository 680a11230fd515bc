#pragma once

#include "check/search/trials.h"

namespace diorama {

/// Makes for a goal, a door, a launcher, a prize or a platform.
void tryLandmark(Trials& trials, const Landmark& landmark);

/// Stays aboard a platform until each of its next stations.
void ride(Trials& trials, const Station& station);

} // namespace diorama
