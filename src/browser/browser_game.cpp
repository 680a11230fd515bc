#include "browser/browser_game.h"

#include "base/files.h"
#include "base/web/page.h"
#include "base/web/spare_time.h"
#include "player/game_fonts.h"
#include "render/images/decode.h"
#include "world/types/entity_types.h"

namespace diorama {
namespace {

// The page puts the files here; see game_files.js and storage.js.
constexpr const char* gameFolder = "/game";
constexpr const char* savesFolder = "/saves";

bool hasMap(const std::string& id) {
    return page("files").call<bool>("hasMap", id);
}

std::expected<Pixels, std::string> drawSvg(std::string_view document, int width, int height) {
    const auto drawn = page("pictures").call<emscripten::val>("drawSvg", std::string(document), width, height);
    if (drawn.isNull()) {
        return std::unexpected("this browser cannot read it");
    }
    Pixels pixels = Pixels::blank(width, height);
    copyFromPage(drawn, std::as_writable_bytes(std::span(pixels.data)));
    return pixels;
}

} // namespace

std::string BrowserGame::start() {
    useSvgRasterizer(drawSvg);
    auto window = Window::open({});
    if (!window) {
        return window.error();
    }
    window_ = std::move(*window);
    Diagnostics diagnostics;
    definition_ = loadGame(std::filesystem::path(gameFolder), diagnostics);
    messages_.report(diagnostics);
    if (definition_) {
        renderer_ = makeRenderer(*definition_, messages_);
    }
    if (renderer_) {
        Launch launch{definition_, {.saves = savesFolder}, InputPlayer({})};
        launch.host.hasMap = hasMap;
        launch.host.canQuit = launch.host.canSetVsync = false;
        game_ =
            startWindowedGame(std::move(launch), false, nullptr, *window_, *renderer_, jobsForSpareTime(), messages_);
    }
    return game_ ? "" : toString(messages_.lastError());
}

void BrowserGame::frame(double seconds) {
    hasMapsOfSaves_ = hasMapsOfSaves_ || sendForMapsOfSaves();
    if (hasMapsOfSaves_) {
        game_->frame(seconds);
    }
}

/// A load takes no ticks, so the game cannot wait for its map as it does on travelling.
bool BrowserGame::sendForMapsOfSaves() const {
    const std::vector<std::string>& all = definition_->mapIds;
    const auto isGone = [&](const std::string& id) { return !std::ranges::binary_search(all, id); };
    const SaveStore saves{savesFolder};
    std::set<std::string> needed;
    for (const std::string& slot : saves.slots()) {
        for (const auto& save : {saves.read(slot), saves.read(slot + ".bak")}) {
            // A map that is gone is looked for under the names of the others.
            if (save && save->provenance && std::ranges::any_of(save->provenance->maps, isGone)) {
                needed.insert(all.begin(), all.end());
            } else if (save) {
                needed.insert(save->map);
            }
        }
    }
    return std::ranges::count_if(needed, hasMap) == std::ssize(needed);
}

void BrowserGame::loseContext() {
    // Its objects must go before there are new ones, which the driver may give the same numbers.
    const Renderer lost = std::move(*renderer_);
}

std::string BrowserGame::regainContext() {
    std::optional<Renderer> renderer = makeRenderer(*definition_, messages_);
    if (!renderer) {
        return toString(messages_.lastError());
    }
    *renderer_ = std::move(*renderer);
    return "";
}

std::string BrowserGame::faultOfSave(const std::string& bytes) const {
    const auto text = decodeText(bytes, "");
    const auto save = decodeSave(text.value_or(""));
    if (!save) {
        return save.error().cause;
    }
    const auto isOurs = [&](const std::string& id) { return std::ranges::binary_search(definition_->mapIds, id); };
    const bool isOfThisGame =
        isOurs(save->map) || (save->provenance && std::ranges::any_of(save->provenance->maps, isOurs));
    return isOfThisGame ? "" : "it is a save of another game";
}

} // namespace diorama
