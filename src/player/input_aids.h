#pragma once

#include "game/game_state.h"

namespace diorama {

/// Changes a player's input as their settings ask, and repeats a direction that is held in a list. All this happens
/// before the input is recorded, so a replay needs no settings.
class InputAids {
public:
    [[nodiscard]] Input applied(Input input, const Settings& settings, const GameState& state);

private:
    void steerCamera(Input& input, const Settings& settings);
    void toggleHolds(Input& input, const World& world);
    void repeatInLists(Input& input, const GameState& state);

    /// What a slower drag has left over, in hundredths of a pixel.
    std::array<int, 2> dragLeft_{};
    ActionSet heldBefore_;
    /// These were pressed to end an ability, and count as let go until they are.
    ActionSet ending_;
    /// The directions that are held, and for how many ticks they have been.
    std::array<int, 2> direction_{};
    int ticksHeld_ = 0;
};

} // namespace diorama
