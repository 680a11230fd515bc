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

Value strikerOf(const Battle& battle) {
    const std::array<Value, 3> strikers{Value(), "player", "enemy"};
    return strikers[static_cast<std::size_t>(battle.firstStrike)];
}

/// The error is a whole message.
std::expected<BattleResult, std::string> resultAmong(std::span<const lua::Ref> results, std::string_view function) {
    const std::string given = results.empty() ? "nil" : toText(results[0].toValue().value_or("?"));
    if (const std::optional<BattleResult> result = battleResultCalled(given)) {
        return *result;
    }
    return std::unexpected(std::string(function) + R"( must return "won", "fled" or "lost", not )" + inQuotes(given));
}

BattleResult settleAs(BattleResult result, Scripts& scripts, const Battle& battle) {
    Dictionary options{{"result", std::string(nameOf(result))}, {"skill", 1.0}};
    if (battle.firstStrike != FirstStrike::Nobody) {
        options.emplace_back("first_strike", strikerOf(battle));
    }
    if (const auto fought = fightAtOnce(scripts, battle.encounter, options); !fought) {
        scripts.world.reports.fault(fought.error());
    }
    return result;
}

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
        battle.handler = scripts.machine.start(
            function, {battle.encounter.isNull() ? Array{} : battle.encounter, strikerOf(battle)});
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

    const auto result = resultAmong(turn.results, "battle.handler");
    if (!result) {
        world.reports.fault({Severity::Error, battle.where, result.error()});
    }
    return result.value_or(BattleResult::Fled);
}

void finishBattle(Runtime& runtime, BattleResult result) {
    World& world = runtime.state.world;
    const Battle battle = *std::exchange(runtime.state.battles.current, std::nullopt);
    unwindMaps(runtime, battle.depth);
    runtime.scripts.machine.answer(battle.waiter, std::string(nameOf(result)));
    runtime.state.battles.closure = runtime.options.battles ? 0 : Battle::transitionTicks;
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
    battle.depth = runtime.state.suspended.size();
    runtime.state.battles.current = std::move(battle);
    for (PendingSave& save : runtime.state.saving.pending) {
        save.isFinal = true;
    }
}

bool isBattleClosing(const GameState& state) {
    return state.battles.current && (state.battles.current->ticks < Battle::transitionTicks || state.shift);
}

void stepBattle(Runtime& runtime) {
    Battles& battles = runtime.state.battles;
    battles.closure =
        std::clamp(battles.closure + (isBattleClosing(runtime.state) ? 1 : -1), 0, Battle::transitionTicks);
    if (battles.current && runtime.options.battles) {
        finishBattle(runtime, settleAs(*runtime.options.battles, runtime.scripts, *battles.current));
    }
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

std::expected<AutoBattle, Diagnostic> fightAtOnce(Scripts& scripts, const Value& encounter, const Dictionary& options) {
    const Value* wanted = lookUp(options, "result");
    const std::optional<BattleResult> forced = wanted != nullptr ? battleResultCalled(toText(*wanted)) : std::nullopt;
    const lua::Ref function = scripts.machine.global("battle.auto");
    if (!function.isFunction()) {
        return forced ? std::expected<AutoBattle, Diagnostic>(AutoBattle{*forced})
                      : std::unexpected(Diagnostic{Severity::Error, {}, "no script defines battle.auto"});
    }
    const auto results = scripts.machine.call(function, {encounter.isNull() ? Array{} : encounter, options});
    if (!results) {
        return std::unexpected(results.error());
    }
    const auto result = forced ? *forced : resultAmong(*results, "battle.auto");
    if (!result) {
        return std::unexpected(Diagnostic{Severity::Error, {}, result.error()});
    }
    return AutoBattle{*result, results->size() > 1 ? (*results)[1].toValue().value_or(Value()) : Value()};
}

} // namespace diorama
