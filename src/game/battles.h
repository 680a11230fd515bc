#pragma once

#include "game/host_hooks.h"
#include "script/scripts.h"

namespace diorama {

struct Battle {
    /// Ticks between the touch and the handler's first, which the transition fills.
    static constexpr int transitionTicks = 20;

    dialogue::Value encounter;
    FirstStrike firstStrike = FirstStrike::Nobody;
    /// The enemy that a win removes.
    std::optional<EntityIndex> enemy;
    /// What to blame if there is no handler.
    SourceLocation where;
    int ticks = 0;
    std::optional<BattleResult> result;

    [[nodiscard]] auto fields() const { return std::tie(encounter, firstStrike, enemy, ticks); }
};

/// Hands battles to the game's handler, or the host's, while the map stands still.
class Battles {
public:
    Battles(Scripts& scripts, HostBattleHandler hostHandler)
        : scripts_(scripts), hostHandler_(std::move(hostHandler)) {}

    /// Only while there is no current one.
    std::shared_ptr<const Battle> start(Battle battle);
    void step();

    [[nodiscard]] const Battle* current() const { return current_.get(); }
    /// For drawing the way back to the map; it stops counting at `Battle::transitionTicks`.
    [[nodiscard]] int ticksSinceLast() const { return ticksSinceLast_; }

private:
    [[nodiscard]] std::optional<BattleResult> stepHandler();
    void finish(BattleResult result);

    Scripts& scripts_;
    HostBattleHandler hostHandler_;
    std::shared_ptr<Battle> current_;
    std::optional<lua::Task> handler_;
    MusicState musicBefore_;
    int ticksSinceLast_ = Battle::transitionTicks;
};

} // namespace diorama
