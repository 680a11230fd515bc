#pragma once

#include "script/lua/task.h"
#include "world/world.h"

/// Battles are handed to the game's handler, or the host's, while the map stands still.
namespace diorama {

struct Runtime;

struct Battle {
    /// Ticks between the touch and the handler's first, which the transition fills.
    static constexpr int transitionTicks = 20;

    Value encounter;
    FirstStrike firstStrike = FirstStrike::Nobody;
    /// The enemy that a win removes.
    std::optional<EntityIndex> enemy;
    /// What to blame if there is no handler.
    SourceLocation where;
    /// The script that waits for the result, if one began the battle.
    lua::TaskId waiter = lua::TaskId::None;
    lua::TaskId handler = lua::TaskId::None;
    int ticks = 0;
    MusicState musicBefore;

    [[nodiscard]] auto fields() const { return std::tie(encounter, firstStrike, enemy, ticks); }
};

struct Battles {
    std::optional<Battle> current;
    /// Is for drawing the way back to the map, and stops counting at `Battle::transitionTicks`.
    int ticksSinceLast = Battle::transitionTicks;

    [[nodiscard]] auto fields() const { return std::tie(current); }
};

/// There must be no current one.
void startBattle(Runtime& runtime, Battle battle);
void stepBattle(Runtime& runtime);

} // namespace diorama
