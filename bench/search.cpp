// How long `diorama check` takes on villages of growing size, and on a bare floor.

#include "check/check_game.h"
#include "check/houses.h"
#include "support/temp_folder.h"

#include <fmt/core.h>

#include <chrono>
#include <ctime>

using namespace diorama;

namespace {

void measure(std::string_view name, int side, const std::string& map) {
    const TempFolder folder;
    folder.write("game.toml", housesGameText());
    folder.write("maps/main.toml", map);
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t clockAtStart = std::clock();
    const CheckReport report = checkGame(folder.path(), {.threads = 2});
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    fmt::print("{:<12}{:>5} m{:>10.2f}{:>13.2f}{:>11}{:>10}\n", name, side, seconds.count(),
               static_cast<double>(std::clock() - clockAtStart) / CLOCKS_PER_SEC, report.maps.at(0).steps,
               report.findings.size());
}

} // namespace

int main() {
    fmt::print("map            side   seconds  CPU seconds      steps  findings\n");
    for (const int side : {60, 120, 180}) {
        measure("village", side, villageText(side));
    }
    measure("bare floor", 200, groundText(200, false));
}
