#pragma once

#include "diorama/game.h"
#include "game/playthrough.h"
#include "script/scripts.h"

namespace diorama::core {

struct Snapshot::Contents {
    Playthrough::Snapshot game;
    /// Is the same object as its game's.
    std::shared_ptr<const void> owner;
};

struct Game::State {
    Host host;
    /// Always there once the game has started.
    std::optional<Playthrough> playthrough;
    bool isStepping = false;
    /// Tells this game's snapshots from all others, even those of a game that once stood at the same address.
    std::shared_ptr<const void> identity = std::make_shared<char>();

    [[nodiscard]] World& world() { return playthrough->world(); }
};

} // namespace diorama::core
