#include "game/battles.h"

#include "base/text.h"
#include "world/music.h"
#include "world/npc/enemies.h"
#include "world/presence.h"
#include "world/step.h"

namespace diorama {

std::shared_ptr<const Battle> Battles::start(Battle battle) {
    World& world = scripts_.world;
    takeLock(world, Lock::Battle);
    world.reports.log(HappeningKind::Battle, battle.enemy ? world.entities[*battle.enemy].definition->id : "");
    world.reports.sound("battle_start");
    musicBefore_ = world.music;
    current_ = std::make_shared<Battle>(std::move(battle));
    return current_;
}

void Battles::step() {
    ticksSinceLast_ = std::min(ticksSinceLast_ + 1, Battle::transitionTicks);
    if (!current_ || ++current_->ticks < Battle::transitionTicks) {
        return;
    }
    if (const std::optional<BattleResult> result =
            hostHandler_ ? hostHandler_(current_->encounter, current_->firstStrike, scripts_.controls)
                         : stepHandler()) {
        finish(*result);
    }
}

/// A handler that is missing or fails counts as fleeing, which gives the player time to walk away.
std::optional<BattleResult> Battles::stepHandler() {
    World& world = scripts_.world;
    if (!handler_) {
        const lua::Ref function = scripts_.machine.global("battle.handler");
        if (!function.isFunction()) {
            world.reports.fault(
                {Severity::Error, current_->where, "a battle has begun, but no script defines battle.handler"});
            return BattleResult::Fled;
        }
        const std::array<dialogue::Value, 3> strikers{dialogue::Value(), "player", "enemy"};
        const dialogue::Value& encounter = current_->encounter;
        handler_ = scripts_.machine.start(function, {encounter.isNull() ? dialogue::Array{} : encounter,
                                                     strikers[static_cast<std::size_t>(current_->firstStrike)]});
    }
    scripts_.caller = Scripts::Caller::BattleHandler;
    const lua::Task::Status status = handler_->resume();
    scripts_.caller = Scripts::Caller::Other;
    if (status == lua::Task::Status::Running) {
        return std::nullopt;
    }
    if (status == lua::Task::Status::Failed) {
        recoverFromError(world, handler_->error());
        return BattleResult::Fled;
    }

    constexpr auto names = namesOf(BattleResult{});
    const std::string given =
        handler_->results().empty() ? "nil" : toText(handler_->results()[0].toValue().value_or("?"));
    if (const auto* found = std::ranges::find(names, given); found != names.end()) {
        return static_cast<BattleResult>(found - names.begin());
    }
    world.reports.fault({Severity::Error, current_->where,
                         R"(battle.handler must return "won", "fled" or "lost", not )" + inQuotes(given)});
    return BattleResult::Fled;
}

void Battles::finish(BattleResult result) {
    World& world = scripts_.world;
    const std::shared_ptr<Battle> battle = std::exchange(current_, nullptr);
    battle->result = result;
    handler_.reset();
    ticksSinceLast_ = 0;
    world.locks.release(Lock::Battle);
    if (world.music.playing() != musicBefore_.playing()) {
        playMusic(world, musicBefore_.track);
        playJukebox(world, musicBefore_.jukebox);
    }

    if (result != BattleResult::Won) {
        grantGrace(world);
    } else if (battle->enemy) {
        world.show(Effect::Kind::Puff, world.entities[*battle->enemy].body.capsule.centre());
        removeEntity(world, *battle->enemy);
    }
    if (result == BattleResult::Lost) {
        scripts_.runHooks(Hook::Defeated, {battle->encounter});
    }
}

} // namespace diorama
