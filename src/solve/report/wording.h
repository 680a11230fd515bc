#pragma once

#include "solve/search/hunt.h"
#include "solve/solve.h"

/// Says what the solver has found, in the names that the author gave things.
namespace diorama::solver {

/// Returns the entity that a hop is about: its site's, or else the one nearest to where a walk begins or ends.
[[nodiscard]] EntityOnMap subjectOf(const Model& model, const Hop& hop);

/// Returns a clause such as `"key" is used on "rusty_gate" in "cellar"`.
[[nodiscard]] std::string clauseFor(const Model& model, const Hop& hop);

/// Returns a whole sentence, which also says what of the plan can no longer be done.
[[nodiscard]] std::string sentenceFor(const Model& model, const DeadEnd& deadEnd, const Line& plan);

/// Returns what a step gives, such as `key` or `met_mayor`, leaving out what nothing else looks at.
[[nodiscard]] std::vector<std::string> gainsOf(const Model& model, const Hop& hop);

} // namespace diorama::solver
