#pragma once

#include "solve/search/planner.h"

namespace diorama::solver {

/// A way into a state from which the planner finds no way to the goal.
struct DeadEnd {
    /// Leads from the start to a state that can still be won.
    Line line;
    /// Is the hop after which it no longer can.
    Hop culprit;
    Planner::Verdict verdict;
};

/// Looks for dead ends, once the planner has a plan. `onFound` returns false for one that turns out not to be real.
/// It is not told of a cause again once it has returned true. Returns whether every state was tried.
bool hunt(Model& model, Planner& planner, const std::function<bool(const DeadEnd&)>& onFound,
          const std::function<void(double share)>& onProgress);

} // namespace diorama::solver
