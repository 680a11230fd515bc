// How fast a whole play-through runs with no window, loading included. A playtest finds the input, which is then
// replayed; the best of several runs counts. Then it is replayed again, to time snapshots all along it.
// Usage: chapter GAME PLAYTEST    such as: chapter examples/lantern-hollow chapter

#include "base/ticks.h"
#include "check/playtest/playtests.h"
#include "game/input_file.h"
#include "support/temp_folder.h"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <ctime>

namespace diorama {
namespace {

constexpr int runs = 5;
constexpr const char* replayName = "replay.input";

bool writeReplay(const std::filesystem::path& game, const std::string& playtest, const TempFolder& folder) {
    Diagnostics diagnostics;
    const auto definition = loadGame(game, diagnostics);
    if (!definition) {
        fmt::print(stderr, "{}", diagnostics.text());
        return false;
    }
    const TestResult result = runPlaytest(definition, playtest);
    if (result.failure || !result.start) {
        fmt::print(stderr, "{}\n", result.failure ? toString(*result.failure) : "the playtest plays nothing");
        return false;
    }
    folder.write(replayName, result.replay());
    return true;
}

/// In another process, so that the playtest's search for routes does not count as the game's memory.
std::optional<std::string> replayOf(const std::filesystem::path& game, const std::string& playtest) {
    const TempFolder folder;
    const pid_t child = fork();
    if (child == 0) {
        _exit(writeReplay(game, playtest, folder) ? 0 : 1);
    }
    int status = 1;
    const bool isWritten = child > 0 && waitpid(child, &status, 0) == child && status == 0;
    return isWritten ? std::optional(folder.read(replayName)) : std::nullopt;
}

struct Run {
    std::int64_t ticks = 0;
    double seconds = 0;
    double cpuSeconds = 0;
};

std::optional<Run> play(const std::filesystem::path& game, const std::string& replay) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t clockAtStart = std::clock();
    Diagnostics diagnostics;
    const std::optional<InputFile> input = parseInputFile(replay, replayName, diagnostics);
    const auto definition = input ? loadGame(game, diagnostics) : nullptr;
    auto playthrough = definition ? Playthrough::start(definition, input->options, diagnostics) : std::nullopt;
    if (!playthrough) {
        fmt::print(stderr, "{}", diagnostics.text());
        return std::nullopt;
    }
    for (InputPlayer player(input->spans); !player.isOver();) {
        playthrough->step(player.next());
    }
    if (!replay.contains(playthrough->hash())) {
        fmt::print(stderr, "the replay does not end as the playtest did\n");
        return std::nullopt;
    }
    return Run{playthrough->tick(), std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
               static_cast<double>(std::clock() - clockAtStart) / CLOCKS_PER_SEC};
}

template <class Work>
double microsecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

/// Holds them all, so that each needs fresh memory, and goes back to one from some seconds before.
void timeSnapshots(const std::filesystem::path& game, const std::string& replay) {
    constexpr std::size_t backBy = 20;
    constexpr int ticksApart = 10;
    Diagnostics diagnostics;
    const InputFile input = parseInputFile(replay, replayName, diagnostics).value();
    Playthrough playthrough = Playthrough::start(loadGame(game, diagnostics), input.options, diagnostics).value();
    std::deque<Playthrough::Snapshot> snapshots;
    ById<std::vector<double>> samples;
    for (InputPlayer player(input.spans); !player.isOver();) {
        playthrough.step(player.next());
        if (playthrough.tick() % ticksApart != 0) {
            continue;
        }
        samples["snapshot, µs"].push_back(microsecondsOf([&] { snapshots.push_back(playthrough.snapshot()); }));
        const Playthrough::Snapshot& former = snapshots[snapshots.size() - std::min(backBy, snapshots.size())];
        samples["restore, µs"].push_back(microsecondsOf([&] { playthrough.restore(former); }));
        samples["Lua, kB"].push_back(static_cast<double>(snapshots.back().luaBytes()) / 1024);
        playthrough.restore(snapshots.back());
    }
    fmt::print("\n{:<14}{:>9}{:>17}\n", "", "median", "99th percentile");
    for (auto& [name, values] : samples) {
        std::ranges::sort(values);
        fmt::print("{:<14}{:>9.0f}{:>17.0f}\n", name, values[values.size() / 2], values[values.size() * 99 / 100]);
    }
}

int measure(const std::filesystem::path& game, const std::string& playtest) {
    const std::optional<std::string> replay = replayOf(game, playtest);
    Run best{0, Bounds::endless, Bounds::endless};
    for (int i = 0; i < runs; ++i) {
        const std::optional<Run> run = replay ? play(game, *replay) : std::nullopt;
        if (!run) {
            return 1;
        }
        best = {run->ticks, std::min(best.seconds, run->seconds), std::min(best.cpuSeconds, run->cpuSeconds)};
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const double played = static_cast<double>(best.ticks) * tickSeconds;
    fmt::print("  ticks  seconds  times real time  CPU seconds  times real time  peak MB\n");
    fmt::print("{:>7}{:>9.3f}{:>17.0f}{:>13.3f}{:>17.0f}{:>9.1f}\n", best.ticks, best.seconds, played / best.seconds,
               best.cpuSeconds, played / best.cpuSeconds, static_cast<double>(usage.ru_maxrss) / 1024);
    timeSnapshots(game, *replay);
    return 0;
}

} // namespace
} // namespace diorama

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::fputs("usage: chapter GAME PLAYTEST\n", stderr);
        return 2;
    }
    return diorama::measure(argv[1], argv[2]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
