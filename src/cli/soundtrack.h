#pragma once

#include "audio/mixer.h"
#include "cli/launch.h"

namespace diorama {

/// Plays what a play-through calls for: its music, its sounds, and a voice for typed text.
class Soundtrack {
public:
    Soundtrack(std::shared_ptr<const GameDefinition> game, Messages& messages);

    /// Call after each step.
    void observe(const Playthrough& playthrough);

private:
    void changeMusic(const std::string& track);

    std::shared_ptr<const GameDefinition> game_;
    Messages& messages_;
    audio::Mixer mixer_;
    std::string playing_;
    std::size_t typed_ = 0;
};

} // namespace diorama
