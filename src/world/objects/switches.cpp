#include "world/objects/switches.h"

#include "base/ticks.h"
#include "world/contacts.h"
#include "world/objects/ice.h"
#include "world/presence.h"

namespace diorama {
namespace {

/// A solid switch can only be come up against.
constexpr double switchTouchingDistance = 0.02;

bool answersTo(const Switch& definition, Blow blow) {
    return std::ranges::find(definition.hitBy, blow) != definition.hitBy.end();
}

bool isHeldOn(const World& world, const std::string& flag) {
    return std::ranges::any_of(world.roster->of<Switch>(), [&](EntityIndex index) {
        const Entity& entity = world.entities[index];
        const Switch& definition = *entity.definition->as<Switch>();
        return definition.mode == SwitchMode::Hold && definition.flag == flag && entity.isPresent() &&
               std::get<SwitchState>(entity.state).isPressed;
    });
}

void turn(World& world, Entity& entity, bool on) {
    const Switch& definition = *entity.definition->as<Switch>();
    std::get<SwitchState>(entity.state).on = on;
    if (!definition.flag.empty()) {
        world.progress.flags.at(definition.flag) = on || isHeldOn(world, definition.flag);
    }
    remember(world, entity, {.on = on});
    const char* onSound = definition.isPlate ? "plate" : "switch";
    world.reports.sound(on ? onSound : "switch_off");
    entity.bouncedAt = world.tick;
}

void trip(World& world, EntityIndex index) {
    Entity& entity = world.entities[index];
    const Switch& definition = *entity.definition->as<Switch>();
    auto& state = std::get<SwitchState>(entity.state);
    state.ticksSinceTripped = 0;
    if (state.on && definition.mode != SwitchMode::Toggle) {
        return;
    }
    turn(world, entity, !state.on);
    if (definition.event) {
        world.reports.requests.emplace_back(EventRequest{definition.event, index});
    }
}

bool isPressed(const World& world, const Entity& entity, const Switch& definition) {
    const auto presses = [&](const Entity& weight) {
        return distanceBetween(weight.body.capsule, entity.box()) < switchTouchingDistance;
    };
    const bool answersToLeader =
        answersTo(definition, Blow::Touch) || (answersTo(definition, Blow::Dash) && world.isUsing(Ability::Dash));
    if (answersToLeader && !world.jump && touchOfLeader(world, entity, switchTouchingDistance) >= Touch::Crossed) {
        return true;
    }
    return answersTo(definition, Blow::Ice) &&
           world.locator.droplets.any(roomyBoundsOf(entity), [&](EntityIndex index) {
               return isIce(world.entities[index]) && presses(world.entities[index]);
           });
}

} // namespace

void stepSwitches(World& world) {
    for (const EntityIndex index : world.roster->of<Switch>()) {
        Entity& entity = world.entities[index];
        const Switch& definition = *entity.definition->as<Switch>();
        auto& state = std::get<SwitchState>(entity.state);
        if (!isRunning(world, entity)) {
            continue;
        }
        // The flag is the truth, so that scripts and other switches can set this one. A held one goes by its weight.
        if (!definition.flag.empty() && (definition.mode != SwitchMode::Hold || world.tick == 1)) {
            state.on = isTruthy(world.progress.flags.at(definition.flag));
        }

        const bool wasPressed = std::exchange(state.isPressed, isPressed(world, entity, definition));
        // What was left standing on a toggle does not flip it again each time that the map is loaded.
        const bool wasLeftThere = world.tick == 1 && definition.mode == SwitchMode::Toggle;
        if (state.isPressed && !wasPressed && !wasLeftThere) {
            trip(world, index);
        }
        state.ticksSinceTripped = state.isPressed || !state.on ? 0 : state.ticksSinceTripped + 1;
        const bool turnsOff = definition.resetAfter || definition.mode == SwitchMode::Hold;
        if (turnsOff && state.ticksSinceTripped > toTicks(definition.resetAfter.value_or(0))) {
            turn(world, entity, false);
        }
    }
}

void hitSwitch(World& world, EntityIndex index, Blow blow) {
    if (answersTo(*world.entities[index].definition->as<Switch>(), blow)) {
        trip(world, index);
    }
}

} // namespace diorama
