#pragma once

#include "game/start_options.h"

#include <functional>

namespace diorama {

struct SolveOptions {
    /// Is a condition. Default: the game's `goal`.
    std::optional<std::string> goal;
    /// Names items, abilities and flags that the player must do without.
    std::vector<std::string> without;
    /// Says how the game begins. Any save that it loads must be among its `slots`.
    StartOptions start;
    /// After so long the verdict is `Unknown`, unless a softlock has been found.
    double seconds = 900;
    /// Changes the time that it takes, and nothing else. 0 is one for each core.
    int threads = 0;
    bool drawsStory = false;
    /// Is called often on the calling thread, with what is being done and an estimate from 0 to 1. If it returns false,
    /// the search ends as when time runs out.
    std::function<bool(std::string_view task, double share)> onProgress;
};

enum class Verdict { Finishable, Softlock, Unfinishable, Unknown };
constexpr auto namesOf(Verdict) {
    return spelled("finishable", "softlock", "unfinishable", "unknown");
}

/// One of a map's entities.
struct EntityOnMap {
    std::string map;
    /// Is empty where no entity is to blame.
    std::string id;
    SourceLocation where;
};

struct Softlock {
    /// Names the step after which there is no way back.
    EntityOnMap step;
    std::string message;
    /// Is the text of an input file that ends in the dead state.
    std::string replay;
};

struct Solution {
    Verdict verdict = Verdict::Unknown;
    /// Says in a sentence or two what the verdict rests on.
    std::string message;
    /// Is the text of an input file that reaches the goal, or empty.
    std::string replay;
    std::size_t states = 0;
    std::vector<Softlock> softlocks;
    /// Lists what no play ever uses.
    std::vector<EntityOnMap> missed;
    std::vector<std::string> assumed;
    /// Is an SVG of what unlocks what, if one was asked for and the goal was reached.
    std::string story;
};

/// Finds out whether a game can be finished, from everywhere that a player can get. Returns nothing if it reported an
/// error, as for a game with no goal.
[[nodiscard]] std::optional<Solution> solveGame(const std::shared_ptr<const GameDefinition>& game,
                                                const SolveOptions& options, Diagnostics& diagnostics);

} // namespace diorama
