// What the page may call; page/emscripten.d.ts says the same to its type checker.

#include "base/web/spare_time.h"
#include "browser/browser_game.h"

#include <emscripten/bind.h>

EMSCRIPTEN_BINDINGS(diorama) {
    using namespace diorama;

    emscripten::class_<BrowserGame>("BrowserGame")
        .constructor()
        .function("start", &BrowserGame::start)
        .function("frame", &BrowserGame::frame)
        .function("isLoading", &BrowserGame::isLoading)
        .function("isChoosing", &BrowserGame::isChoosing)
        .function("state", &BrowserGame::state)
        .function("loseContext", &BrowserGame::loseContext)
        .function("regainContext", &BrowserGame::regainContext)
        .function("faultOfSave", &BrowserGame::faultOfSave)
        .function("noticeNewSaves", &BrowserGame::noticeNewSaves)
        .function("refreshTitle", &BrowserGame::refreshTitle)
        .function("replay", &BrowserGame::replay, emscripten::return_value_policy::take_ownership());
    emscripten::class_<Replay>("Replay")
        .function("fault", &Replay::fault)
        .function("play", &Replay::play)
        .function("state", &Replay::state);
    emscripten::function("runOneJob", +[] { return jobsForSpareTime()->runOne(); });
}
