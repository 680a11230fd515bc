// How long it is from saving each kind of file to the first frame that shows it.
// Usage: reload GAME [MAP]    It works on a copy of the game, and needs no display.

#include "base/files.h"
#include "content/keys/reader.h"
#include "dev/live_game.h"
#include "game/playthrough.h"
#include "platform/window.h"
#include "player/game_fonts.h"
#include "ui/scene_view.h"

#include <fmt/core.h>

#include <ctime>
#include <thread>

using namespace diorama;
namespace fs = std::filesystem;

namespace {

constexpr int repeats = 5;

struct Time {
    double wall = 0;
    double cpu = 0;

    static Time now() {
        const std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now().time_since_epoch();
        return {wall.count(), 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC};
    }
    Time operator-(Time other) const { return {wall - other.wall, cpu - other.cpu}; }
};

/// Other bytes, with the same meaning.
std::string edited(std::string bytes) {
    constexpr std::string_view key = R"("generator":")";
    if (const std::size_t at = bytes.find(key); bytes.starts_with("glTF") && at != std::string::npos) {
        char& letter = bytes[at + key.size()];
        letter = letter == 'a' ? 'b' : 'a';
        return bytes;
    }
    return bytes + '\n';
}

/// For each kind, the largest file that the map uses, or else that the game has.
std::vector<std::pair<const char*, std::string>> chooseFiles(const Playthrough& playthrough) {
    const GameState& state = playthrough.state();
    const GameDefinition& game = *state.world.game;
    const auto largest = [&](const std::vector<std::string>& names) {
        const auto size = [&](const std::string& name) { return game.folder.readBytes(name).value_or("").size(); };
        return names.empty() ? "" : game.folder.find(std::ranges::max(names, {}, size)).value_or("");
    };
    AssetCache assets;
    Diagnostics diagnostics;
    std::ignore = loadMap(game, {state.world.map->id}, playthrough.extensions(), diagnostics, &assets);
    const SpriteRef& leader = game.characters.at(state.world.progress.party.front()).sprite;
    return {{"map", "maps/" + state.world.map->id + ".toml"},
            {"model", largest(idsOf(assets.models))},
            {"image", largest(idsOf(assets.images))},
            {"sprite", leader ? leader->clips.at("idle").frames.front().image->name : ""},
            {"script", largest(game.folder.filesUnder("scripts", ".lua"))},
            {"dialogue", largest(game.folder.filesUnder("", ".dialogue"))},
            {"translation", largest(game.folder.filesUnder("locale", ".po"))},
            {"game", "game.toml"}};
}

/// Like a window, it keeps its view for as long as the map is the same.
struct Easel {
    Renderer& renderer;
    SceneView view;
    std::shared_ptr<const MapDefinition> map;

    /// Reading the picture back makes sure that it has been drawn.
    void draw(const Playthrough& playthrough) {
        if (std::exchange(map, playthrough.world().map) != playthrough.world().map) {
            view = {};
        }
        const auto [width, height] = WindowSettings{}.size;
        view.observe(playthrough);
        std::ignore =
            renderer.screenshot(view.frame(playthrough, 1, width, height, renderer.fonts(), {}), width, height);
    }
};

/// Holds the times to take a file in, to draw the first frame with it, and to draw the next.
using Steps = std::array<Time, 3>;

/// Nothing if the file was not taken in.
std::optional<Steps> timeSave(const fs::path& game, const std::string& name, LiveGame& live, Easel& easel) {
    FolderWatcher watcher(game);
    const std::string bytes = edited(readFile(game / name, limits::modelBytes).value());
    // The game runs on between an author's saves.
    live.step({});
    writeFile(game / name, bytes).value();
    const Time start = Time::now();
    FileNames changed;
    while ((changed = watcher.takeChanges()).empty()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(16));
    }
    if (live.reload(changed).empty()) {
        return std::nullopt;
    }
    const Time taken = Time::now();
    easel.draw(live.playthrough());
    const Time shown = Time::now();
    easel.draw(live.playthrough());
    return Steps{taken - start, shown - taken, Time::now() - shown};
}

int fail(const LiveGame& live) {
    for (const Diagnostic& fault : live.faults()) {
        printLine(toString(fault));
    }
    return exitGameFault;
}

} // namespace

int main(int argc, char** argv) try {
    if (argc < 2) {
        printLine("usage: reload GAME [MAP]");
        return exitBadCommandLine;
    }
    const FolderCopy::Made copy = FolderCopy::of(argv[1]);
    const auto window = Window::openHidden();
    if (!copy || !window) {
        printLine(copy ? window.error() : copy.error());
        return exitGameFault;
    }
    const LiveOptions options{.game = (*copy)->root(),
                              .start = {.map = argc > 2 ? std::optional<std::string>(argv[2]) : std::nullopt}};
    LiveGame survey(options);
    Messages messages;
    std::optional<Renderer> renderer = survey.isRunning() ? makeRenderer(*survey.game(), messages) : std::nullopt;
    if (!renderer) {
        return fail(survey);
    }

    Easel easel{*renderer};
    fmt::print("Milliseconds, and in brackets those of CPU time, as the median of {} saves.\n", repeats);
    fmt::print("{:<12} {:>14} {:>14} {:>14}  {}\n", "", "taken in", "first frame", "next frame", "file");
    for (const auto& [kind, name] : chooseFiles(survey.playthrough())) {
        if (name.empty()) {
            continue;
        }
        LiveGame live(options);
        easel.draw(live.playthrough());
        std::vector<Steps> saves;
        for (int save = 0; save < repeats; ++save) {
            const std::optional<Steps> steps = timeSave(options.game, name, live, easel);
            if (!steps) {
                return fail(live);
            }
            saves.push_back(*steps);
        }
        fmt::print("{:<12}", kind);
        for (std::size_t step = 0; step < Steps().size(); ++step) {
            const auto median = [&](double Time::* part) {
                std::ranges::sort(saves, {}, [&](const Steps& steps) { return steps[step].*part; });
                return saves[repeats / 2][step].*part;
            };
            fmt::print(" {:7.0f} ({:4.0f})", median(&Time::wall), median(&Time::cpu));
        }
        fmt::print("  {}\n", name);
    }
    return exitDone;
} catch (...) {
    std::fputs("the benchmark failed\n", stderr);
    return 1;
}
