#include "cli/solve_command.h"

#include "base/terminal_text.h"
#include "base/text.h"
#include "cli/output.h"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

namespace diorama {
namespace {

constexpr std::size_t mostMissedShown = 20;

/// Returns the file's path, or null if none was asked for or there is nothing to write.
nlohmann::ordered_json writeReplay(const SolveCommand& command, const std::string& name, const std::string& text,
                                   Messages& messages) {
    if (!command.replays || text.empty()) {
        return {};
    }
    const std::string path = safePathIn(*command.replays, name);
    return writeOutput(path, text, messages) ? nlohmann::ordered_json(path) : nlohmann::ordered_json();
}

std::string adviceOn(const nlohmann::ordered_json& replay) {
    return replay.is_null() ? " --replays DIR writes an input file that shows it."
                            : " To watch it, play with --input " + replay.get<std::string>();
}

void printSolution(const Solution& solution, const nlohmann::ordered_json& replay) {
    std::string text;
    for (const EntityOnMap& missed :
         std::span(solution.missed).first(std::min(solution.missed.size(), mostMissedShown))) {
        text += fmt::format("never used: {} in {}\n", inQuotes(missed.id), inQuotes(missed.map));
    }
    if (solution.missed.size() > mostMissedShown) {
        text += fmt::format("never used: {} more, which --json lists\n", solution.missed.size() - mostMissedShown);
    }
    for (const std::string& assumption : solution.assumed) {
        text += "assumed: " + assumption + '\n';
    }
    std::cout << text
              << fmt::format("{}, after {} states. {}{}\n", nameOf(solution.verdict), solution.states, solution.message,
                             replay.is_null() ? "" : forTerminal(adviceOn(replay)));
}

} // namespace

int runSolve(const SolveCommand& command) {
    Messages messages;
    const std::optional<Launch> launch = prepareStudy(command.launch, messages);
    if (!launch) {
        return statusOfFailedStart(command.launch, messages);
    }
    ProgressBar bar;
    SolveOptions options = command.options;
    options.start = launch->start;
    options.drawsStory = command.graph || command.replays;
    options.onProgress = [&bar](std::string_view task, double share) {
        bar.show(task, share);
        return true;
    };
    Diagnostics diagnostics;
    const std::optional<Solution> solution = solveGame(launch->game, options, diagnostics);
    bar.clear();
    messages.report(diagnostics);
    if (!solution) {
        const bool blamesOption = std::ranges::any_of(
            diagnostics.all(), [](const Diagnostic& it) { return it.where.file.starts_with("--"); });
        return blamesOption ? exitBadCommandLine : statusOfFailedStart(command.launch, messages);
    }

    using Json = nlohmann::ordered_json;
    Json json{{"verdict", nameOf(solution->verdict)},
              {"message", solution->message},
              {"replay", writeReplay(command, "finish.input", solution->replay, messages)},
              {"states", solution->states},
              {"softlocks", Json::array()},
              {"missed", Json::array()},
              {"assumed", solution->assumed}};
    for (const Softlock& softlock : solution->softlocks) {
        const Json replay = writeReplay(command, fmt::format("softlock-{}.input", json["softlocks"].size() + 1),
                                        softlock.replay, messages);
        json["softlocks"].push_back({{"map", softlock.step.map},
                                     {"id", softlock.step.id.empty() ? Json() : Json(softlock.step.id)},
                                     {"message", softlock.message},
                                     {"replay", replay}});
        messages.report({Severity::Error, softlock.step.where, softlock.message + adviceOn(replay)});
    }
    for (const EntityOnMap& missed : solution->missed) {
        json["missed"].push_back({{"map", missed.map}, {"id", missed.id}});
    }
    if (!solution->story.empty()) {
        writeOutput(command.graph ? *command.graph : safePathIn(*command.replays, "story.svg"), solution->story,
                    messages);
    }
    if (command.printsJson) {
        std::cout << jsonLine(json);
    } else {
        printSolution(*solution, json["replay"]);
    }
    return solution->verdict == Verdict::Finishable ? messages.exitStatus() : 1;
}

} // namespace diorama
