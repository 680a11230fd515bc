#pragma once

#include "solve/search/planner.h"

namespace diorama::solver {

/// Runs and jumps about at random from a state that seems dead, as a player would, and returns whether that leads to
/// one that is not. The search only samples the ground, so it may have missed a way out of a nook.
[[nodiscard]] bool canScrambleOut(Model& model, Planner& planner, const State& state);

} // namespace diorama::solver
