#pragma once

#include "game/start_options.h"
#include "script/lua/task.h"
#include "world/world.h"

/// Battles are handed to the game's handler, or the host's, while the map stands still.
namespace diorama {

class Scripts;
struct GameState;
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
    /// How many maps were set aside as it began.
    std::size_t depth = 0;

    [[nodiscard]] auto fields() const { return std::tie(encounter, firstStrike, enemy, ticks); }
};

struct Battles {
    std::optional<Battle> current;
    /// How far the transition hides the screen, from 0 to `Battle::transitionTicks`.
    int closure = 0;

    [[nodiscard]] auto fields() const { return std::tie(current); }
};

/// There must be no current one.
void startBattle(Runtime& runtime, Battle battle);
void stepBattle(Runtime& runtime);
/// Returns whether the transition is on its way to hiding the screen, as a battle begins or changes its map.
[[nodiscard]] bool isBattleClosing(const GameState& state);

/// How `battle.auto` settled a battle.
struct AutoBattle {
    BattleResult result = BattleResult::Won;
    /// Is whatever it returned after the result, such as a table of the turns taken.
    Value figures;
};

/// Calls `battle.auto`. If `options` has a `result`, that is the outcome, and the function need not exist.
[[nodiscard]] std::expected<AutoBattle, Diagnostic> fightAtOnce(Scripts& scripts, const Value& encounter,
                                                                const Dictionary& options);

} // namespace diorama
