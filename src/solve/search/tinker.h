#pragma once

#include "solve/search/line.h"

namespace diorama::solver {

/// Returns whether a state is the goal, or offers a new act that is not among those `known`. It adds that act to them.
bool offersSomethingNew(Model& model, const State& state, const Novelty& novelty,
                        std::unordered_set<std::uint64_t>& known);

/// Looks for steps that are nothing new themselves, but lead to such a state: switches set in some way, or coins earned
/// again and again. `repeats` are all the acts of that kind that are on offer.
[[nodiscard]] std::optional<std::vector<Hop>> tinker(Model& model, const State& start, std::span<const Hop> repeats,
                                                     const Novelty& novelty, std::unordered_set<std::uint64_t>& known);

} // namespace diorama::solver
