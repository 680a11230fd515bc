#include "game/battles.h"

#include "base/text.h"
#include "game/menus/screens.h"
#include "game/runtime.h"
#include "world/music.h"
#include "world/npc/enemies.h"
#include "world/presence.h"
#include "world/step.h"

namespace diorama {
namespace {

/// A handler that is missing or fails counts as fleeing, which gives the player time to walk away.
std::optional<BattleResult> resumeHandler(Scripts& scripts, Battle& battle) {
    World& world = scripts.world;
    if (battle.handler == lua::TaskId::None) {
        const lua::Ref function = scripts.machine.global("battle.handler");
        if (!function.isFunction()) {
            world.reports.fault(
                {Severity::Error, battle.where, "a battle has begun, but no script defines battle.handler"});
            return BattleResult::Fled;
        }
        const std::array<Value, 3> strikers{Value(), "player", "enemy"};
        battle.handler = scripts.machine.start(function, {battle.encounter.isNull() ? Array{} : battle.encounter,
                                                          strikers[static_cast<std::size_t>(battle.firstStrike)]});
    }
    scripts.caller = Scripts::Caller::BattleHandler;
    const lua::Turn turn = scripts.machine.resume(battle.handler);
    scripts.caller = Scripts::Caller::Other;
    if (turn.isRunning()) {
        return std::nullopt;
    }
    if (turn.hasFailed()) {
        recoverFromError(world, turn.error);
        return BattleResult::Fled;
    }

    constexpr auto names = namesOf(BattleResult{});
    const std::string given = turn.results.empty() ? "nil" : toText(turn.results[0].toValue().value_or("?"));
    if (const auto found = std::ranges::find(names, given); found != names.end()) {
        return static_cast<BattleResult>(found - names.begin());
    }
    world.reports.fault({Severity::Error, battle.where,
                         R"(battle.handler must return "won", "fled" or "lost", not )" + inQuotes(given)});
    return BattleResult::Fled;
}

void finishBattle(Runtime& runtime, BattleResult result) {
    World& world = runtime.state.world;
    const Battle battle = *std::exchange(runtime.state.battles.current, std::nullopt);
    runtime.scripts.machine.answer(battle.waiter, std::string(nameOf(result)));
    runtime.state.battles.ticksSinceLast = 0;
    world.locks.release(Lock::Battle);
    if (world.music.playing() != battle.musicBefore.playing()) {
        playMusic(world, battle.musicBefore.track);
        playJukebox(world, battle.musicBefore.jukebox);
    }

    if (result != BattleResult::Won) {
        grantGrace(world);
    } else if (battle.enemy) {
        world.show(Effect::Kind::Puff, world.entities[*battle.enemy].body.capsule.centre());
        removeEntity(world, *battle.enemy);
    }
    if (result == BattleResult::Lost) {
        runtime.scripts.runHooks(Hook::Defeated, {battle.encounter});
        noteDefeat(runtime, battle.encounter);
    }
}

} // namespace

void startBattle(Runtime& runtime, Battle battle) {
    World& world = runtime.state.world;
    takeLock(world, Lock::Battle);
    world.reports.log(HappeningKind::Battle, battle.enemy ? world.entities[*battle.enemy].definition->id : "");
    world.reports.sound("battle_start");
    battle.musicBefore = world.music;
    runtime.state.battles.current = std::move(battle);
    for (PendingSave& save : runtime.state.saving.pending) {
        save.isFinal = true;
    }
}

void stepBattle(Runtime& runtime) {
    Battles& battles = runtime.state.battles;
    battles.ticksSinceLast = std::min(battles.ticksSinceLast + 1, Battle::transitionTicks);
    if (!battles.current || ++battles.current->ticks < Battle::transitionTicks) {
        return;
    }
    Battle& battle = *battles.current;
    const HostBattleHandler& hostHandler = runtime.host.battle;
    if (const std::optional<BattleResult> result =
            hostHandler ? hostHandler(battle.encounter, battle.firstStrike, runtime.state.scripts.controls)
                        : resumeHandler(runtime.scripts, battle)) {
        finishBattle(runtime, *result);
    }
}

} // namespace diorama
