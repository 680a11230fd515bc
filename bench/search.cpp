// How long `diorama check` takes on villages of growing size, and on a bare floor.

#include "check/check_game.h"
#include "check/houses.h"
#include "support/temp_folder.h"

#include <fmt/core.h>

#include <chrono>
#include <ctime>

using namespace diorama;

namespace {

constexpr int plotSide = 20;
constexpr int treesOnPlot = 8;

/// On each plot a sealed house, with a crate beside it or a crack in its wall, and trees along two sides.
std::string village(int side) {
    Random random{1};
    std::string map = groundText(side, true);
    const int plots = side / plotSide;
    for (int plot = 0; plot < plots * plots; ++plot) {
        const int row = plot / plots;
        const Vec3 centre = Vec3{plot % plots + 0.5, 0, row + 0.5} * plotSide - Vec3{1, 0, 1} * (side / 2.0);
        const Flaw flaw = std::array{Flaw::Gap, Flaw::Crate, Flaw::Tunnel}[static_cast<std::size_t>(plot % 3)];
        map += houseText({fmt::format("house{}", plot), centre, flaw}, random);
        for (int tree = 0; tree < treesOnPlot; ++tree) {
            const double along = random.between(-8, 8);
            map += fmt::format("[[scenery]]\nshape = \"cylinder\"\nposition = [{}, 0, {}]\nsize = [0.8, 4, 0.8]\n",
                               centre.x + (tree % 2 == 0 ? along : -9), centre.z + (tree % 2 == 0 ? -9 : along));
        }
    }
    return map;
}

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
        measure("village", side, village(side));
    }
    measure("bare floor", 200, groundText(200, false));
}
