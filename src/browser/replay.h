#pragma once

#include "player/launch.h"

namespace diorama {

/// Plays an input file from a new game, as `diorama run` does, but a little at a time so that the page stays alive.
class Replay {
public:
    Replay(const std::shared_ptr<const GameDefinition>& game, const std::string& text);

    /// Why it cannot be played; empty if it can.
    [[nodiscard]] std::string fault() const { return playthrough_ ? "" : toString(messages_.lastError()); }
    /// Returns whether the input is over.
    bool play(int mostTicks);
    [[nodiscard]] std::string state() const;

private:
    Messages messages_;
    std::optional<InputPlayer> input_;
    std::optional<Playthrough> playthrough_;
    std::vector<LogEntry> log_;
};

} // namespace diorama
