#include "game/menus/screens.h"

#include "base/text.h"
#include "game/menus/lists.h"
#include "game/menus/settings_list.h"
#include "game/runtime.h"
#include "world/music.h"
#include "world/step.h"

namespace diorama {
namespace {

using ScreenKind = OpenScreen::Kind;

/// Where `Runtime::keptForMenus` has what the hook `menu` added. The engine's screens are there under their names.
constexpr const char* menuEntriesKey = "entries";

lua::Ref usualScreen(const Runtime& runtime, ScreenKind kind) {
    return runtime.keptForMenus.get(std::string(nameOf(kind)));
}

lua::Ref gamesScreen(const Runtime& runtime, ScreenKind kind) {
    const lua::Ref function = runtime.scripts.machine.global("screens").get(std::string(nameOf(kind)));
    return function.isFunction() ? function : usualScreen(runtime, kind);
}

void startScreen(Runtime& runtime, ScreenKind kind, const lua::Ref& function, const std::vector<lua::Any>& with = {}) {
    if (!runtime.state.menu.screen) {
        takeLock(runtime.state.world, Lock::Menu);
    }
    runtime.state.menu.screen = {kind, runtime.scripts.machine.start(function, with)};
    noteStillMap(runtime);
}

/// There is nothing behind the title to return to, so only another game ends it.
void showTitleAgain(Runtime& runtime, const lua::Turn& last) {
    HostRequests& requests = runtime.state.hostRequests;
    if (!last.hasFailed() && !runtime.state.menu.screen->hasWaited && !requests.start && !requests.quit) {
        requests.start = NextStart{};
    }
    startScreen(runtime, ScreenKind::Title,
                last.hasFailed() ? usualScreen(runtime, ScreenKind::Title) : gamesScreen(runtime, ScreenKind::Title));
}

void addMenuEntry(Runtime& runtime, lua::Call& call) {
    const lua::Ref entry = runtime.scripts.machine.make(Dictionary{{"text", call.text(1)}});
    if (call.type(2) == "function") {
        entry.set("run", call.ref(2));
    } else if (const auto event = runtime.scripts.findEvent(call.text(2)); !event) {
        call.fail(event.error());
    } else {
        entry.set("event", call.text(2));
    }
    if (!runtime.state.menu.isPaused()) {
        call.fail("entries are added as the menu opens; call this from the hook \"menu\"");
    }
    const lua::Ref entries = runtime.keptForMenus.get(menuEntriesKey);
    entries.set(entries.length() + 1, entry);
}

} // namespace

std::string_view engineScreens() {
    return
#include "screens_lua.h"
        ;
}

void bindScreens(Runtime& runtime) {
    Scripts& scripts = runtime.scripts;
    GameState& state = runtime.state;
    bindLists(runtime);
    scripts.define("ui.settings", [&runtime](lua::Call& call) { awaitList(runtime, call, settingsList(), false); });
    scripts.define("ui.add_menu_entry", [&runtime](lua::Call& call) { addMenuEntry(runtime, call); });
    scripts.define("ui.menu_entries",
                   [&runtime](lua::Call& call) { call.give(runtime.keptForMenus.get(menuEntriesKey)); });
    scripts.define("game.new", [&state](lua::Call&) { state.hostRequests.start = NextStart{}; });
    scripts.define("game.to_title", [&state](lua::Call&) { state.hostRequests.start = NextStart{.isTitle = true}; });
    scripts.define("game.over", [&state](lua::Call& call) { state.menu.gameOver = call.value(1); });
    scripts.define("game.quit", [&runtime](lua::Call&) { runtime.state.hostRequests.quit |= runtime.host.canQuit; });
    scripts.machine.define("game.can_quit", [&runtime](lua::Call& call) { call.give(runtime.host.canQuit); });

    runtime.keptForMenus.set(menuEntriesKey, Array{});
    scripts.machine.setGlobal("screens", Array{});
    scripts.machine.load("(engine)/screens.lua", engineScreens()).value();
    for (const std::string_view name : namesOf(ScreenKind{})) {
        runtime.keptForMenus.set(std::string(name), scripts.machine.global("screens").get(std::string(name)));
    }
}

void checkScreenNames(const Runtime& runtime, Diagnostics& diagnostics) {
    constexpr auto names = namesOf(ScreenKind{});
    const std::vector<std::string> known(names.begin(), names.end());
    for (const std::string& name : namesIn(runtime.scripts.machine.global("screens"))) {
        if (const std::optional<std::string> meant = likelyMeant(name, known); meant && *meant != name) {
            diagnostics.warning({}, "the engine never shows the screen " + inQuotes(name) + suggestion(name, known));
        }
    }
}

void openTitle(Runtime& runtime) {
    World& world = runtime.state.world;
    runtime.state.isAtTitle = true;
    if (!world.game->titleScreen.music.empty()) {
        playMusic(world, world.game->titleScreen.music);
    }
    startScreen(runtime, ScreenKind::Title, gamesScreen(runtime, ScreenKind::Title));
    resumeScreen(runtime);
}

void openPause(Runtime& runtime) {
    runtime.state.world.reports.sound("menu_open");
    startScreen(runtime, ScreenKind::Pause, gamesScreen(runtime, ScreenKind::Pause));
    gatherMenuEntries(runtime);
    resumeScreen(runtime);
}

void openGameOverIfDue(Runtime& runtime) {
    Menu& menu = runtime.state.menu;
    if (menu.gameOver && !runtime.state.world.locks.any()) {
        startScreen(runtime, ScreenKind::GameOver, gamesScreen(runtime, ScreenKind::GameOver),
                    {*std::exchange(menu.gameOver, std::nullopt)});
        resumeScreen(runtime);
    }
}

void noteDefeat(Runtime& runtime, const Value& encounter) {
    if (gamesScreen(runtime, ScreenKind::GameOver) != usualScreen(runtime, ScreenKind::GameOver)) {
        runtime.state.menu.gameOver = encounter;
    }
}

void resumeScreen(Runtime& runtime) {
    std::optional<OpenScreen>& screen = runtime.state.menu.screen;
    const lua::Turn turn = runtime.scripts.machine.resume(screen->task);
    if (turn.isRunning()) {
        screen->hasWaited = true;
        return;
    }
    if (turn.hasFailed()) {
        recoverFromError(runtime.state.world, turn.error);
    }
    if (screen->kind == ScreenKind::Title) {
        showTitleAgain(runtime, turn);
    } else {
        screen.reset();
        runtime.state.world.locks.release(Lock::Menu);
    }
    settleLists(runtime);
}

void gatherMenuEntries(Runtime& runtime) {
    runtime.keptForMenus.set(menuEntriesKey, Array{});
    runtime.scripts.runHooks(Hook::Menu);
}

} // namespace diorama
