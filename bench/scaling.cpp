// What ten times the size costs, in CPU time and in memory, for loading, ticking, drawing and checking. Each game is
// made at two sizes, and the best of several runs counts. Memory is the peak of what C++ holds, so it leaves out Lua's
// own and the graphics driver's.
// Usage: scaling [entities|triangles|maps|dialogue|save]    Exits with 1 if a ratio is over 12.

#include "check/check_game.h"
#include "game/playthrough.h"
#include "scaling_drawing.h"
#include "scaling_games.h"
#include "world/abilities/blows.h"

#include <fmt/core.h>
#include <malloc.h>

#include <atomic>
#include <ctime>

namespace {

std::atomic<bool> isCounting = false;
std::atomic<std::int64_t> heldBytes = 0;
std::atomic<std::int64_t> peakBytes = 0;

void count(void* memory, int sign) {
    if (isCounting.load(std::memory_order_relaxed)) {
        const std::int64_t held = heldBytes += sign * static_cast<std::int64_t>(malloc_usable_size(memory));
        peakBytes = std::max(peakBytes.load(), held);
    }
}

} // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* memory = std::malloc(size);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    count(memory, 1);
    return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    count(memory, -1);
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

namespace diorama {
namespace {

constexpr int factor = 10;
constexpr double mostRatio = 12;
constexpr int ticks = 600;

using Path = std::filesystem::path;

double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

Playthrough start(const Path& folder, const StartOptions& options) {
    Diagnostics diagnostics;
    const auto game = loadGame(folder, diagnostics);
    auto playthrough = game ? Playthrough::start(game, options, diagnostics) : std::nullopt;
    if (!playthrough) {
        throw std::runtime_error(diagnostics.text());
    }
    return std::move(*playthrough);
}

void step(Playthrough& playthrough, const Input& input) {
    playthrough.step(input);
    for (const Diagnostic& fault : playthrough.takeDiagnostics()) {
        throw std::runtime_error(toString(fault));
    }
}

/// Goes on from a save if there is one, and makes a tick, in which a dialogue is read.
Playthrough open(const Path& folder) {
    const bool hasSave = std::filesystem::exists(folder / "saves");
    Playthrough playthrough =
        start(folder, hasSave ? StartOptions{.load = "1", .saves = folder / "saves"} : StartOptions{});
    step(playthrough, {});
    return playthrough;
}

// Each returns the CPU seconds that count.

double timeLoading(const Path& folder) {
    const double before = cpuSeconds();
    const Playthrough playthrough = open(folder);
    for (const std::string& id : playthrough.world().game->mapIds) {
        if (Diagnostics ignored; id != playthrough.world().map->id) {
            std::ignore = loadMap(*playthrough.world().game, {id}, playthrough.extensions(), ignored);
        }
    }
    return cpuSeconds() - before;
}

/// Walks to and fro, reads on, and saves every two seconds; with every droplet frozen.
double timeTicking(const Path& folder) {
    Playthrough playthrough = open(folder);
    playthrough.host().saves = SaveStore();
    World& world = playthrough.world();
    for (const Entity& entity : world.entities) {
        if (entity.definition->type == "droplet") {
            hit(world, world.indexOf(entity), Blow::Freeze);
        }
    }
    const double before = cpuSeconds();
    for (int tick = 0; tick < ticks; ++tick) {
        Input input{.move = {tick / 30 % 2 == 0 ? Stick::full : -Stick::full, 0}};
        if (tick % 2 == 0 && world.locks.holds(Lock::Dialogue)) {
            input.held.add(Action::Interact);
        }
        if (tick % 120 == 0) {
            playthrough.state().saving.pending = {{"1"}};
        }
        step(playthrough, input);
    }
    return cpuSeconds() - before;
}

double timeDrawing(const Path& folder) {
    Playthrough playthrough = open(folder);
    return timeFirstFrames(playthrough);
}

double timeChecking(const Path& folder) {
    const double before = cpuSeconds();
    const CheckReport report = checkGame(folder, {.threads = 1});
    for (const Finding& finding : report.findings) {
        if (finding.severity == Severity::Error) {
            throw std::runtime_error("the check finds a fault: " + finding.message);
        }
    }
    return cpuSeconds() - before;
}

struct Job {
    std::string_view name;
    double (*time)(const Path&);
};
constexpr std::array jobs{Job{"loading", timeLoading}, Job{"ticking", timeTicking}, Job{"drawing", timeDrawing},
                          Job{"checking", timeChecking}};

double peakMegabytes(const Job& job, const Path& folder) {
    heldBytes = 0;
    peakBytes = 0;
    isCounting = true;
    job.time(folder);
    isCounting = false;
    return static_cast<double>(peakBytes) / 1e6;
}

/// From an empty heap, as when the program starts; or only the large game would pay for fresh pages.
double timeAfresh(const Job& job, const Path& folder) {
    malloc_trim(0);
    return job.time(folder);
}

/// Prints a row, and returns whether it is within the limit.
bool compare(std::string_view name, const Job& job, const Path& usual, const Path& large) {
    // What is set up once belongs to neither size.
    job.time(usual);
    const std::array megabytes{peakMegabytes(job, usual), peakMegabytes(job, large)};
    std::array seconds{Bounds::endless, Bounds::endless};
    const double deadline = cpuSeconds() + 1;
    // By turns, so that a busy moment of the machine slows both.
    for (int run = 0; run < 2 || (run < 15 && cpuSeconds() < deadline); ++run) {
        seconds = {std::min(seconds[0], timeAfresh(job, usual)), std::min(seconds[1], timeAfresh(job, large))};
    }
    const double timeRatio = seconds[1] / seconds[0];
    const double memoryRatio = megabytes[1] / megabytes[0];
    const bool isWithin = timeRatio <= mostRatio && memoryRatio <= mostRatio;
    fmt::print("{:<24}{:<10}{:>9.1f}{:>9.1f}{:>7.1f}{:>9.2f}{:>9.2f}{:>7.1f}{}\n", name, job.name, seconds[0] * 1e3,
               seconds[1] * 1e3, timeRatio, megabytes[0], megabytes[1], memoryRatio, isWithin ? "" : "  over");
    std::fflush(stdout);
    return isWithin;
}

void makeGame(const Growth& growth, int size, const TempFolder& folder) {
    growth.write(folder, size);
    if (growth.startsFromSave) {
        Playthrough playthrough = start(folder.path(), {.saves = folder.path() / "saves"});
        playthrough.state().saving.pending = {{"1"}};
        step(playthrough, {});
    }
}

int measure(std::string_view only) {
    if (!only.empty() && std::ranges::count(growths, only, &Growth::name) == 0) {
        std::fputs("usage: scaling [entities|triangles|maps|dialogue|save]\n", stderr);
        return 2;
    }
    fmt::print("{:<34}{:>9}{:>9}{:>7}{:>9}{:>9}{:>7}\n", "usual size", "ms", "at 10x", "ratio", "MB", "at 10x",
               "ratio");
    bool areAllWithin = true;
    for (const Growth& growth : growths) {
        if (!only.empty() && growth.name != only) {
            continue;
        }
        const TempFolder usual;
        const TempFolder large;
        makeGame(growth, growth.usualSize, usual);
        makeGame(growth, growth.usualSize * factor, large);
        for (const Job& job : jobs) {
            const std::string name = fmt::format("{} {}", growth.usualSize, growth.unit);
            areAllWithin = compare(name, job, usual.path(), large.path()) && areAllWithin;
        }
    }
    return areAllWithin ? 0 : 1;
}

} // namespace
} // namespace diorama

int main(int argc, char** argv) try {
    return diorama::measure(argc > 1 ? argv[1] : "");
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
