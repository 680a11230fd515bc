#include "game/menus/lists.h"
#include "game/menus/screens.h"
#include "game/requests.h"
#include "game/runtime.h"
#include "game/saving.h"
#include "script/player_scripts.h"
#include "world/contacts.h"
#include "world/step.h"
#include "world/travel.h"

namespace diorama {
namespace {

/// What menus and choices take as newly pressed: a stick pushed well over counts as a direction.
ActionSet menuPresses(Runtime& runtime, const Input& input) {
    constexpr int push = 600;
    ActionSet held = input.held;
    for (const auto& [action, amount] :
         {std::pair(Action::Up, input.move.y), std::pair(Action::Down, -input.move.y),
          std::pair(Action::Right, input.move.x), std::pair(Action::Left, -input.move.x)}) {
        if (amount >= push) {
            held.add(action);
        }
    }
    return held.without(std::exchange(runtime.state.heldInMenus, held));
}

/// Presses go to the list on top, or else to the text box. Returns whether they are used up.
bool offerPresses(Runtime& runtime, ActionSet pressed, const Pointing& pointing) {
    if (runtime.state.menu.activeList() != nullptr) {
        return steerList(runtime, pressed, pointing);
    }
    pointAtChoice(runtime.state, pointing);
    return stepConversation(runtime, pressed);
}

/// Behind a screen, nothing runs but what that screen has begun, and likewise beneath a battle's stage.
lua::TaskId firstRunningTask(const GameState& state) {
    if (state.menu.screen) {
        return state.menu.screen->task;
    }
    return state.world.locks.isStage && state.battles.current ? state.battles.current->handler : lua::TaskId::None;
}

void resumeScripts(Runtime& runtime, bool opensPause) {
    const Menu& menu = runtime.state.menu;
    stepLists(runtime);
    if (opensPause) {
        openPause(runtime);
    } else if (menu.screen) {
        resumeScreen(runtime);
    }
    if (!menu.screen) {
        stepBattle(runtime);
    }
    failConversations(runtime.state.conversations, runtime.scripts.resume(firstRunningTask(runtime.state)));
    settleLists(runtime);
}

void loadNextMap(Runtime& runtime) {
    const GameState& state = runtime.state;
    if (state.shift && state.shift->map) {
        runtime.loader.sendFor(runtime, state.shift->map);
    } else if (state.world.departure) {
        runtime.loader.sendFor(runtime, state.world.departure->map);
    }
}

void swapMaps(Runtime& runtime) {
    World& world = runtime.state.world;
    const auto [map, spawn] = runtime.loader.take(runtime, world.departure->map, world.departure->spawn, false);
    if (!map) {
        turnBack(world);
        return;
    }
    runtime.scripts.leaveMap();
    arrive(world, map, *spawn, &runtime.scripts, world.map->area);
    greetMap(runtime, spawn->id);
}

} // namespace

void greetMap(Runtime& runtime, const std::string& spawnId) {
    runtime.state.saving.isGreeting = true;
    runtime.scripts.runHooks(Hook::MapChanged, {runtime.state.world.map->id, spawnId});
    runtime.state.saving.isGreeting = false;
    if (const Reference& event = runtime.state.world.map->onEnter) {
        runtime.scripts.queueEvent(event, std::nullopt);
    }
}

void step(Runtime& runtime, const Input& input) {
    World& world = runtime.state.world;
    Scripts& scripts = runtime.scripts;
    const ActionSet pressed = menuPresses(runtime, input);
    runtime.state.saving.playTicks += runtime.state.isAtTitle ? 0 : 1;
    scripts.machine.beginTick();
    scripts.state.canvas.clear();
    scripts.state.raysCast = 0;
    scripts.state.controls = {input, input.held.without(std::exchange(runtime.state.held, input.held))};

    // The world goes first, so the press that closes a box or the menu finds it still locked, and starts nothing.
    const bool shifts = isShiftDue(runtime.state);
    step(world, scripts.state.controls, &scripts);
    stepMapStack(runtime, shifts);
    if (isReadyToSwap(world)) {
        answerRequests(runtime);
        swapMaps(runtime);
    }
    announceActions(scripts);
    const bool isUsed = offerPresses(runtime, pressed, input.pointing);
    const bool opensPause = !isUsed && pressed.has(Action::Menu) && mayFire(world) && world.menuDelay == 0;
    if (isUsed || opensPause) {
        scripts.state.controls.pressed = {};
    }
    resumeScripts(runtime, opensPause);
    // Twice, so that what a new event or conversation sets off at once leaves no tick without a lock.
    for (int round = 0; round < 2; ++round) {
        answerRequests(runtime);
        openGameOverIfDue(runtime);
        scripts.state.events.startWaiting(scripts.machine, world);
        settleConversations(runtime);
    }
    settleLists(runtime);
    if (!runtime.state.isAtTitle) {
        scripts.caller = Scripts::Caller::DrawHook;
        scripts.runHooks(Hook::Draw);
        scripts.caller = Scripts::Caller::Other;
    }
    drawBehindLists(runtime);

    loadNextMap(runtime);
    writeDueSaves(runtime);
}

} // namespace diorama
