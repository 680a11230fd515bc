#include "cli/fight_command.h"

#include "base/terminal_text.h"
#include "check/fights.h"
#include "cli/output.h"
#include "content/load/encounter.h"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

namespace diorama {
namespace {

constexpr std::array shownResults{BattleResult::Won, BattleResult::Lost, BattleResult::Fled};

void printTally(const FightTally& tally, std::int64_t runs, bool asJson) {
    nlohmann::ordered_json json;
    std::string text;
    for (const BattleResult result : shownResults) {
        const std::int64_t count = tally.results[static_cast<std::size_t>(result)];
        json[std::string(nameOf(result))] = count;
        const double share = static_cast<double>(count) / static_cast<double>(std::max<std::int64_t>(runs, 1));
        text += fmt::format("{:<5} {:>7} {:>6.1f}%\n", nameOf(result), count, 100 * share);
    }
    for (const auto& [key, mean] : tally.means) {
        json.emplace(key, mean);
        std::string name = forTerminal(key);
        std::ranges::replace(name, '_', ' ');
        text += fmt::format("{}: {:.2f} on average\n", name, mean);
    }
    std::cout << (asJson ? jsonLine(json) : text);
}

} // namespace

int runFights(const FightCommand& command) {
    Messages messages;
    const std::optional<Launch> launch = prepareStudy(command.launch, messages);
    std::optional<Playthrough> game = launch ? startPlaythrough(*launch, launch->start, messages) : std::nullopt;
    if (!game) {
        return statusOfFailedStart(command.launch, messages);
    }
    Diagnostics diagnostics;
    const std::optional<Value> encounter = readEncounter(*launch->game, *command.encounter, "--encounter", diagnostics);
    messages.report(diagnostics);
    if (!encounter) {
        return exitBadCommandLine;
    }
    const std::int64_t runs = command.runs.value_or(1000);
    if (const auto tally = tallyFights(*game, *encounter, runs, command.skill)) {
        printTally(*tally, runs, command.printsJson);
    } else {
        messages.report(tally.error());
    }
    return messages.exitStatus();
}

} // namespace diorama
