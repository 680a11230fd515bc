#pragma once

#include "diorama/input.h"
#include "diorama/state.h"

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace diorama::core {

class Game;

struct Message {
    enum class Kind { Error, Warning, Print };

    Kind kind = Kind::Error;
    /// A fault reads as the program prints it: `maps/village.toml:12:3: error: unknown key "postion"`.
    std::string text;
};

struct Battle {
    enum class FirstStrike { Nobody, Player, Enemy };
    enum class Result { Won, Fled, Lost };

    Value encounter;
    FirstStrike firstStrike = FirstStrike::Nobody;
    /// 0 on the first call for each battle.
    int tick = 0;
    Actions held;
    /// Those that were not held on the tick before.
    Actions pressed;
};

/// What a program adds to the game that it runs. Each function is called on the caller's thread, from within the
/// game's own; a handler may use all of the game but `step`. A `std::exception` from a handler is reported as an error.
struct Host {
    /// By name, for `interact = { kind = "NAME" }`, in place of a script's kind of that name. Runs at once when the
    /// player uses the entity; `params` is that whole table.
    std::map<std::string, std::function<void(Game& game, const Entity& entity, const Value& params)>> interactions;
    /// Fights every battle in place of the scripts' `battle.handler`. It is called once a tick, while the map stands
    /// still, until it gives a result. One that throws counts as fleeing.
    std::function<std::optional<Battle::Result>(Game& game, const Battle& battle)> battle;
    /// Takes faults, and what scripts print; it must not throw. Default: standard error.
    std::function<void(const Message& message)> report;
};

} // namespace diorama::core
