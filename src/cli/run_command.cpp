#include "cli/run_command.h"

#include "cli/output.h"
#include "cli/screenshot.h"
#include "game/state_json.h"

#include <fmt/core.h>

#include <fstream>
#include <iostream>

namespace diorama {
namespace {

/// Where this tick's picture goes, if it has one.
std::optional<std::filesystem::path> filmFrameOf(const RunOptions& options, std::int64_t tick) {
    const std::int64_t elapsed = tick - std::max<std::int64_t>(options.filmFrom.value_or(1), 1);
    if (!options.film || elapsed < 0 || elapsed % 2 != 0) {
        return std::nullopt;
    }
    return safePathIn(*options.film, fmt::format("{:06}.png", elapsed / 2));
}

} // namespace

int runHeadless(const RunOptions& options) {
    Messages messages;
    std::optional<Launch> launch = prepareLaunch(options.launch, messages);
    std::optional<Playthrough> playthrough = launch ? startPlaythrough(*launch, launch->start, messages) : std::nullopt;
    if (!playthrough) {
        return statusOfFailedStart(options.launch, messages);
    }
    std::ofstream trace;
    if (options.trace) {
        trace.open(*options.trace);
    }

    SceneView view;
    std::optional<ScreenshotWriter> screenshots;
    const auto shoot = [&](const std::filesystem::path& path) {
        if (!screenshots) {
            screenshots.emplace(*launch->game, messages);
        }
        return screenshots->shoot(*playthrough, view, path);
    };
    const auto observe = [&] {
        for (const Diagnostic& diagnostic : playthrough->takeDiagnostics()) {
            messages.report(diagnostic);
            if (diagnostic.severity == Severity::Error) {
                view.showError(diagnostic);
            }
        }
        if (options.screenshot || options.film) {
            view.observe(*playthrough);
        }
    };
    observe();
    std::vector<LogEntry> log;
    while (trace && (options.ticks ? playthrough->tick() < *options.ticks : !launch->input.isOver())) {
        playthrough->step(launch->input.next());
        log.insert(log.end(), playthrough->log().begin(), playthrough->log().end());
        if (options.trace) {
            trace << stateJson(*playthrough, playthrough->log()) << '\n';
        }
        observe();
        if (const auto frame = filmFrameOf(options, playthrough->tick()); frame && !shoot(*frame)) {
            return exitGameFault;
        }
    }
    if (options.trace && !trace.flush()) {
        messages.report(
            {Severity::Error, {*options.trace}, "cannot write the trace: " + std::generic_category().message(errno)});
        return exitGameFault;
    }

    if (options.screenshot) {
        shoot(*options.screenshot);
    }
    std::cout << stateJson(*playthrough, log) << '\n';
    return messages.exitStatus();
}

} // namespace diorama
