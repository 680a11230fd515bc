#include "world/npc/enemies.h"

#include "base/ticks.h"
#include "world/contacts.h"
#include "world/npc/patrols.h"
#include "world/presence.h"

namespace diorama {
namespace {

constexpr int dizzyTicks = 3 * ticksPerSecond;
constexpr int frozenTicks = 5 * ticksPerSecond;
constexpr double enemyTouchingDistance = 0.05;

FirstStrike whoStrikesFirst(const World& world, const Entity& enemy) {
    const auto& state = enemy.state.get<ActorState>();
    const bool isStomped = world.leader().position().y > enemy.body.capsule.top().y && world.leader().motion.y < 0;
    if (state.dizzyTicks > 0 || isStomped || world.isCharging()) {
        return FirstStrike::Player;
    }
    const bool attacks = state.mood == ActorState::Mood::Chasing || state.mood == ActorState::Mood::Charging;
    return attacks ? FirstStrike::Enemy : FirstStrike::Nobody;
}

} // namespace

void stun(World& world, Entity& enemy, Blow blow) {
    auto& state = enemy.state.get<ActorState>();
    interrupt(enemy);
    state.mood = ActorState::Mood::Calm;
    if (blow == Blow::Freeze) {
        state.frozenTicks = frozenTicks;
        state.dizzyTicks = 0;
        world.show(Effect::Kind::Frost, enemy.body.capsule.centre());
    } else if (state.frozenTicks == 0) {
        state.dizzyTicks = dizzyTicks;
        world.reports.sound("dizzy");
        world.show(Effect::Kind::Sparks, enemy.body.capsule.top());
    }
}

void recover(World& world, Entity& enemy) {
    auto& state = enemy.state.get<ActorState>();
    if (world.locks.any()) {
        return;
    }
    state.dizzyTicks = std::max(0, state.dizzyTicks - 1);
    const bool thaws = state.frozenTicks == 1;
    state.frozenTicks = std::max(0, state.frozenTicks - 1);
    if (thaws) {
        world.reports.sound("shatter");
        world.show(Effect::Kind::Frost, enemy.body.capsule.centre());
    }
}

void startBattles(World& world) {
    if (world.battleGrace > 0 || world.isUnderground() || !mayFire(world)) {
        return;
    }
    for (const EntityIndex index : world.roster->fighters) {
        const Entity& enemy = world.entities[index];
        if (enemy.distanceTo(world.leader().body.capsule) < enemyTouchingDistance && index != world.leaderIndex &&
            enemy.state.get<ActorState>().frozenTicks == 0 && isRunning(world, enemy)) {
            world.reports.requests.emplace_back(BattleRequest{index, whoStrikesFirst(world, enemy)});
            return;
        }
    }
}

void grantGrace(World& world) {
    world.battleGrace = 2 * ticksPerSecond + 1;
}

} // namespace diorama
