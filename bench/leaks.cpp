// How many planted leaks `diorama check` finds and confirms, and whether it ever accuses a sealed house.
// Usage: leaks [HOUSES [FIRST]]    Exits with 1 below 98%, or on any false alarm.

#include "base/text.h"
#include "check/check_game.h"
#include "check/houses.h"
#include "support/temp_folder.h"

#include <fmt/core.h>

#include <chrono>

using namespace diorama;

namespace {

struct Tally {
    int leaky = 0;
    int confirmed = 0;
    int sealed = 0;
    int accused = 0;
    /// Findings that no house has earned, such as an unconfirmed leak or a trap.
    int noise = 0;

    void add(const HousePlan& plan, const CheckReport& report) {
        (plan.leaks ? leaky : sealed) += 1;
        for (const Finding& finding : report.findings) {
            if (finding.code == "inside-leak" && finding.severity == Severity::Error) {
                (plan.leaks ? confirmed : accused) += 1;
            } else if (finding.code != "out-of-bounds") {
                ++noise;
            }
        }
    }

    void print(std::string_view name) const {
        fmt::print("{:<8}{:>7}{:>11}{:>8}{:>9}{:>16}\n", name, leaky, confirmed, sealed, accused, noise);
    }
};

int numberAt(std::span<char*> arguments, std::size_t index, int otherwise) {
    const std::int64_t number = index < arguments.size() ? parseInteger(arguments[index]).value_or(-1) : otherwise;
    return number >= 0 && number < 1'000'000 ? static_cast<int>(number) : -1;
}

} // namespace

int main(int count, char** words) try {
    const std::span arguments(words, static_cast<std::size_t>(count));
    const int houses = numberAt(arguments, 1, 400);
    const int first = numberAt(arguments, 2, 0);
    if (houses < 1 || first < 0) {
        fmt::print(stderr, "usage: leaks [HOUSES [FIRST]]\n");
        return 2;
    }

    const TempFolder folder;
    folder.write("game.toml", housesGameText());
    std::array<Tally, flawNames.size()> byFlaw;
    Tally all;
    const auto start = std::chrono::steady_clock::now();
    for (int number = first; number < first + houses; ++number) {
        folder.write("maps/main.toml", numberedMap(number));
        const HousePlan plan = numberedPlan(number);
        const CheckReport report = checkGame(folder.path());
        const int noiseBefore = all.noise;
        byFlaw[static_cast<std::size_t>(plan.flaw)].add(plan, report);
        all.add(plan, report);
        if (report.hasErrors() != plan.leaks || all.noise > noiseBefore) {
            fmt::print("house {} ({}):\n", number, plan.leaks ? "leaks" : "sealed");
            for (const Finding& finding : report.findings) {
                fmt::print("    {}: {}\n", finding.code, finding.message);
            }
        }
    }
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;

    fmt::print("flaw      leaky  confirmed  sealed  accused  other findings\n");
    for (std::size_t i = 0; i < byFlaw.size(); ++i) {
        byFlaw[i].print(flawNames[i]);
    }
    all.print("all");
    fmt::print("{:.1f}% of leaks confirmed; {:.2f} s a house\n", 100.0 * all.confirmed / std::max(1, all.leaky),
               seconds.count() / houses);
    return all.accused == 0 && all.confirmed * 100 >= all.leaky * 98 ? 0 : 1;
} catch (...) {
    std::fputs("cannot write the games to a temporary folder\n", stderr);
    return 1;
}
