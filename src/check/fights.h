#pragma once

#include "game/playthrough.h"

namespace diorama {

/// How many fights against one encounter went.
struct FightTally {
    /// Counts them by their `BattleResult`.
    std::array<std::int64_t, namesOf(BattleResult{}).size()> results{};
    /// Holds the mean of each number that `battle.auto` reported, over the fights in which it did.
    ById<double> means;
};

/// Calls `battle.auto` so many times, each from the game as it is now with another seed, and leaves it as it was.
[[nodiscard]] std::expected<FightTally, Diagnostic> tallyFights(Playthrough& game, const Value& encounter,
                                                                std::int64_t runs, double skill);

} // namespace diorama
