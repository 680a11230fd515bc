#include "cli/test_command.h"

#include "base/paths.h"
#include "base/terminal_text.h"
#include "base/text.h"
#include "check/playtest/playtests.h"
#include "cli/output.h"
#include "cli/screenshot.h"
#include "scan/shipment.h"

#include <fmt/core.h>

#include <iostream>

namespace diorama {
namespace {

/// The picture comes from playing the input again, so that tests which pass never pay for drawing.
void leaveEvidence(const std::shared_ptr<const GameDefinition>& game, const TestResult& result,
                   const std::filesystem::path& folder, Messages& messages) {
    const std::filesystem::path replay = safePathIn(folder, result.name + ".input");
    auto trial = Trial::start(game, *result.start);
    if (!writeOutput(replay, result.replay(), messages) || !trial) {
        return;
    }
    std::cout << "        replay: " << forTerminal(replay.string()) << '\n';
    SceneView view;
    view.observe(trial->playthrough());
    for (const Input& input : result.inputs) {
        trial->step(input);
        view.observe(trial->playthrough());
    }
    const std::filesystem::path picture = safePathIn(folder, result.name + ".png");
    Messages drawing;
    if (ScreenshotWriter(*game, drawing).shoot(trial->playthrough(), view, picture)) {
        std::cout << "        screenshot: " << forTerminal(picture.string()) << '\n';
    }
}

/// Nothing if one is unknown. A name may also be the path of its file.
std::optional<std::vector<std::string>> chooseTests(const GameDefinition& game, const TestOptions& options,
                                                    Messages& messages) {
    const std::vector<std::string> known = playtestNames(game);
    std::vector<std::string> chosen;
    for (const std::string& given : options.names) {
        const std::string name = given.ends_with(".lua") ? std::filesystem::path(given).stem().string() : given;
        if (std::ranges::count(known, name) == 0) {
            messages.error("there is no test " + inQuotes(name) + suggestion(name, known));
            return std::nullopt;
        }
        if (std::ranges::count(chosen, name) == 0) {
            chosen.push_back(name);
        }
    }
    return chosen.empty() && !options.monkey ? known : chosen;
}

} // namespace

int runTests(const TestOptions& options) {
    Messages messages;
    const std::optional<Launch> launch = prepareLaunch({options.game}, messages);
    if (!launch) {
        return exitGameFault;
    }
    // A test must fail where the packed game would, for want of a file.
    Diagnostics faults;
    const auto game = loadGame(Shipment(launch->game->folder).asTested(), faults);
    if (hasStrayLink(launch->game->folder.root(), "tests")) {
        faults.error({"tests"}, launch->game->folder.find("tests").error());
    }
    if (faults.hasErrors()) {
        messages.report(faults);
        return exitGameFault;
    }
    const std::optional<std::vector<std::string>> names = chooseTests(*game, options, messages);
    if (!names) {
        return exitBadCommandLine;
    }

    const std::filesystem::path out = options.out.value_or("test-failures");
    std::vector<TestResult> results;
    std::size_t failures = 0;
    const auto report = [&](TestResult result) {
        std::cout << (result.failure ? "FAILED  " : "ok      ") << forTerminal(result.name) << '\n' << std::flush;
        if (result.failure) {
            ++failures;
            messages.report(*result.failure);
        }
        if (result.failure && result.start && (options.out || requireNoLink(out, "--out", messages))) {
            leaveEvidence(game, result, out, messages);
        }
        if (options.replays && result.start) {
            writeOutput(safePathIn(*options.replays, result.name + ".input"), result.replay(), messages);
        }
        results.push_back({std::move(result.name), std::move(result.failure)});
    };
    for (const std::string& name : *names) {
        report(runPlaytest(game, name, [](std::string_view line) { std::cerr << forTerminal(line) << '\n'; }));
    }
    for (std::size_t i = 0; options.monkey && i < game->mapIds.size(); ++i) {
        report(runMonkey(game, game->mapIds[i], *options.monkey, options.seed.value_or(0)));
    }
    if (options.junit) {
        writeOutput(*options.junit, junitXml(game->id, results), messages);
    }
    std::cout << fmt::format("{} passed, {} failed\n", results.size() - failures, failures);
    return messages.exitStatus();
}

} // namespace diorama
