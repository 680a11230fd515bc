#pragma once

#include "audio/mixer.h"
#include "game/playthrough.h"
#include "player/messages.h"
#include "ui/footsteps.h"

namespace diorama {

/// Plays what a play-through calls for: its music, its sounds, and a voice for typed text.
class Soundtrack {
public:
    Soundtrack(std::shared_ptr<const GameDefinition> game, std::shared_ptr<Jobs> jobs, Messages& messages);

    /// Goes on with another version of the game. Only what is in the `changed` files, or newly named, is read.
    void changeGame(std::shared_ptr<const GameDefinition> game, const std::set<std::string>& changed);

    /// Call after each step.
    void observe(const Playthrough& playthrough);

private:
    void playTyping(const GameState& state, const std::string& speaker);
    void changeMusic(const std::string& track);

    std::shared_ptr<const GameDefinition> game_;
    Messages& messages_;
    audio::Mixer mixer_;
    Footsteps footsteps_;
    std::string playing_;
    std::size_t typed_ = 0;
    /// The tick on which the theme's sound of typing last played.
    std::int64_t lastTyped_ = 0;
};

} // namespace diorama
