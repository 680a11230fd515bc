#pragma once

#include "solve/engine/player.h"
#include "solve/engine/story.h"

namespace diorama::solver {

/// Takes every answer to whatever a game asks, until control returns.
struct Branching {
    /// Returns the game's story at this moment.
    std::function<Story()> story;
    /// Is called at the end of each branch, with the answers that lead there; `Player::leave` gives any others.
    /// `Pause::Asked` ends a branch that has come round to where it was.
    std::function<void(Player::Pause, const std::vector<Answer>&)> onEnd;
    /// If it is set, only these items are taken from the first list, and only once.
    std::optional<std::vector<std::string>> firstItems;
};

/// Returns false if there were too many branches to take them all.
bool takeEveryAnswer(Player& player, const Variables& variables, const Branching& branching);

} // namespace diorama::solver
