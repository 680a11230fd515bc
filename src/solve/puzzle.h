#pragma once

#include "solve/engine/story.h"
#include "solve/solve.h"

namespace diorama::solver {

/// What is asked of a game, with its names checked.
struct Puzzle {
    /// Is the game without the abilities that the player must do without.
    std::shared_ptr<const GameDefinition> game;
    Condition goal;
};

/// Also tells `variables` which of them are shunned. Returns nothing if it reported an error.
[[nodiscard]] std::optional<Puzzle> puzzleOf(const GameDefinition& game, const SolveOptions& options,
                                             Variables& variables, Diagnostics& diagnostics);

} // namespace diorama::solver
