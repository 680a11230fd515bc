#include "cli/run_command.h"

#include "cli/screenshot.h"
#include "game/state_json.h"

#include <fstream>
#include <iostream>

namespace diorama {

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
    const auto observe = [&] {
        for (const Diagnostic& diagnostic : playthrough->takeDiagnostics()) {
            messages.report(diagnostic);
            if (diagnostic.severity == Severity::Error) {
                view.showError(diagnostic);
            }
        }
        if (options.screenshot) {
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
    }
    if (options.trace && !trace.flush()) {
        messages.report(
            {Severity::Error, {*options.trace}, "cannot write the trace: " + std::generic_category().message(errno)});
        return exitGameFault;
    }

    if (options.screenshot) {
        takeScreenshot(*playthrough, view, *options.screenshot, messages);
    }
    std::cout << stateJson(*playthrough, log) << '\n';
    return messages.exitStatus();
}

} // namespace diorama
