#include "game/menus/pages.h"
#include "game/requests.h"
#include "game/saving.h"
#include "game/session.h"
#include "world/contacts.h"
#include "world/step.h"
#include "world/travel.h"

namespace diorama {
namespace {

/// What menus and choices take as newly pressed: a stick pushed well over counts as a direction.
ActionSet menuPresses(Session& session, const Input& input) {
    constexpr int push = 600;
    ActionSet held = input.held;
    for (const auto& [action, amount] :
         {std::pair(Action::Up, input.move.y), std::pair(Action::Down, -input.move.y),
          std::pair(Action::Right, input.move.x), std::pair(Action::Left, -input.move.x)}) {
        if (amount >= push) {
            held.add(action);
        }
    }
    return held.without(std::exchange(session.heldInMenus, held));
}

void stepMenu(Session& session, ActionSet pressed) {
    World& world = session.world;
    if (session.menu.isOpen()) {
        session.menu.step(pressed, true, world.reports);
        if (!session.menu.isOpen()) {
            world.locks.release(Lock::Menu);
        }
    } else if (pressed.has(Action::Menu) && mayFire(world) && world.menuDelay == 0) {
        takeLock(world, Lock::Menu);
        world.reports.sound("menu_open");
        session.menuEntries.clear();
        session.scripts.runHooks(Hook::Menu);
        session.menu.open([&session] { return pausePage(session); });
    }
}

void swapMaps(Session& session) {
    World& world = session.world;
    const LoadedMap loaded = session.loader.take();
    world.reports.forward(loaded.diagnostics);
    const auto spawn = loaded.map ? loaded.map->findSpawn(world.departure->spawn.name) : nullptr;
    if (!spawn) {
        world.reports.fault({Severity::Error, world.departure->spawn.where, spawn.error()});
    }
    if (!loaded.map || !spawn) {
        turnBack(world);
        return;
    }
    session.scripts.leaveMap();
    arrive(world, loaded.map, **spawn);
    greetMap(session, (*spawn)->id);
}

} // namespace

void greetMap(Session& session, const std::string& spawnId) {
    session.scripts.runHooks(Hook::MapChanged, {session.world.map->id, spawnId});
    if (const Reference& event = session.world.map->onEnter) {
        session.scripts.queueEvent(event, std::nullopt);
    }
}

void stepSession(Session& session, const Input& input) {
    World& world = session.world;
    Scripts& scripts = session.scripts;
    const ActionSet pressed = menuPresses(session, input);
    if (session.isAtTitle) {
        session.menu.step(pressed, false, world.reports);
        return;
    }
    scripts.machine.beginTick();
    scripts.canvas.items.clear();
    scripts.controls = {input, input.held.without(std::exchange(session.held, input.held))};

    // The world goes first, so the press that closes a box or the menu finds it still locked, and starts nothing.
    step(world, scripts.controls);
    if (isReadyToSwap(world)) {
        answerRequests(session);
        swapMaps(session);
    }
    const bool hasBoxTakenInput =
        !session.menu.isOpen() && session.conversations.step(pressed, session.settings.textSpeed);
    if (hasBoxTakenInput) {
        scripts.controls.pressed = {};
    } else {
        stepMenu(session, pressed);
    }
    if (!session.menu.isOpen()) {
        session.battles.step();
        scripts.resume();
    }
    // Twice, so that what a new event or conversation sets off at once leaves no tick without a lock.
    for (int round = 0; round < 2; ++round) {
        answerRequests(session);
        scripts.events.startWaiting();
        session.conversations.settle();
    }
    scripts.runHooks(Hook::Draw);

    if (world.departure && !session.loader.hasBegun()) {
        session.loader.begin(world.game, world.departure->map, session.extensions, session.hooks.beforeMapLoad);
    }
    writeDueSaves(session);
}

} // namespace diorama
