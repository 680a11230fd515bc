#pragma once

#include "diorama/game.h"
#include "game/session.h"

namespace diorama::core {

struct Game::State {
    Host host;
    /// Always there once the game has started.
    std::optional<Playthrough> playthrough;
    bool isStepping = false;

    [[nodiscard]] Session& session() { return playthrough->session(); }
    [[nodiscard]] World& world() { return playthrough->world(); }
};

} // namespace diorama::core
