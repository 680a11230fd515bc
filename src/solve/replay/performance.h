#pragma once

#include "solve/search/planner.h"

namespace diorama::solver {

/// A new game that is played by real input alone. After each hop it looks at what has really happened, and asks the
/// model for the way on from there.
class Performance {
public:
    /// The options must be ones with which the game starts.
    Performance(Model& model, const std::shared_ptr<const GameDefinition>& game, const StartOptions& options);

    /// Plays the steps of a plan. With a planner, it stops at the goal, and makes a new plan if the old one fails.
    bool play(std::span<const Hop> plan, Planner* planner = nullptr);
    /// Plays one hop, which may be a passage.
    bool playOnly(const Hop& hop);

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const std::vector<Input>& inputs() const { return player_.inputs; }

    [[nodiscard]] std::string hash() const { return game_.hash(); }

    /// Is the hop that could not be played, if that is why it failed.
    std::optional<Hop> failure;
    /// Holds the playtests whose input it has played.
    std::set<std::string> stretchesPlayed;

private:
    enum class Outcome { Done, NotOffered, Failed };

    Outcome playStep(const Hop& step);
    bool playFirmly(const Hop& hop);
    bool playAnyStretch();
    void observe();

    Model& model_;
    Playthrough game_;
    const Locals locals_;
    /// Keeps the game that is played alive, also once it has gone to its title.
    const Playthrough::Snapshot start_;
    Player player_;
    State state_;
    bool stopsAtGoal_ = false;
};

/// Plays input from scratch, as an input file would. Returns that file's text, up to the last tick at which `isShown`
/// is true, or nothing if there is none.
[[nodiscard]] std::optional<std::string> replayOf(const std::shared_ptr<const GameDefinition>& game,
                                                  const StartOptions& options, std::span<const Input> inputs,
                                                  const std::function<bool(Player&, bool isLastTick)>& isShown);

} // namespace diorama::solver
