#include "script/player_scripts.h"

#include "base/text.h"
#include "world/contacts.h"

#include <algorithm>

namespace diorama {
namespace {

/// The world ends an ability when anything takes control, and knows nothing of its task.
void cancelIfEnded(Scripts& scripts) {
    World& world = scripts.world;
    std::optional<RunningAbility>& running = scripts.state.ability;
    if (!running || (world.ability && world.ability->hasTask)) {
        return;
    }
    if (running->hasTakenLock) {
        world.ability = running->use;
        return;
    }
    const RunningAbility ended = *std::exchange(running, std::nullopt);
    scripts.machine.cancel(ended.task);
    scripts.runHooks(Hook::AbilityCancelled, {ended.use.name});
}

} // namespace

void checkAbilityNames(const Scripts& scripts, Diagnostics& diagnostics) {
    constexpr auto builtIn = namesOf(Ability{});
    std::vector<std::string> known = scripts.abilityNames();
    known.insert(known.begin(), builtIn.begin(), builtIn.end());
    for (const auto& [id, character] : scripts.world.game->characters) {
        for (const AbilitySlot& slot : character.abilities) {
            if (const std::string& name = slot.name.name; std::ranges::count(known, name) == 0) {
                diagnostics.error(slot.name.where, "unknown ability " + inQuotes(name) + suggestion(name, known));
            }
        }
    }
}

void announceActions(Scripts& scripts) {
    const World& world = scripts.world;
    for (const auto& [id, own] : world.game->ownActions) {
        if (scripts.state.controls.pressed.has(own.action) && world.isFree() && mayFire(world)) {
            scripts.runHooks(Hook::Action, {id});
        }
    }
}

void resumeAbility(Scripts& scripts) {
    World& world = scripts.world;
    std::optional<RunningAbility>& running = scripts.state.ability;
    cancelIfEnded(scripts);
    if (!running && world.isUsing(Ability::Scripted)) {
        world.ability->hasTask = true;
        running = {scripts.machine.start(scripts.abilities.get(world.ability->name),
                                         {scripts.handles.handleOf(world.leaderIndex)}),
                   *world.ability};
    }
    if (!running || (world.locks.holds(Lock::Menu) && !running->hasTakenLock)) {
        return;
    }
    const lua::Turn turn = scripts.machine.resume(running->task);
    if (turn.isRunning()) {
        // Whatever it has just done, such as moving the leader, has not cancelled it.
        world.ability = running->use;
        running->hasTakenLock = world.locks.any();
        return;
    }
    running.reset();
    world.ability.reset();
    if (turn.hasFailed()) {
        recoverFromError(world, turn.error);
    }
}

} // namespace diorama
