// How long a route takes to find, and the most that one tick spends on routes. Each figure is processor time, and the
// least of five identical runs, which leaves out what the machine did meanwhile.

#include "check/houses.h"
#include "course.h"
#include "terrain.h"
#include "world/motion.h"
#include "world/placement.h"
#include "world/routes/planner.h"
#include "world/solids.h"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <numeric>

namespace diorama {
namespace {

constexpr int runs = 5;

struct Errand {
    Vec3 from;
    Vec3 to;
};

std::string walkersText(std::size_t count) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) {
        text += fmt::format("[[entity]]\nid = 'walker{}'\ntype = 'npc'\nposition = [{}, 0, {}]\n", i, i % 40, i / 40);
    }
    return text;
}

World load(const std::string& text, std::uint32_t terrainCells = 0) {
    const TempFolder folder;
    folder.write("game.toml", housesGameText());
    folder.write("maps/main.toml", text);
    if (terrainCells > 0) {
        writeTerrain(folder, 126, terrainCells);
    }
    Diagnostics diagnostics;
    const auto game = loadGame(folder.path(), diagnostics);
    const auto map = game ? loadMap(*game, {"main"}, {}, diagnostics) : nullptr;
    if (!map) {
        throw std::runtime_error(diagnostics.text());
    }
    return makeWorld({game, map, Progress::atStart(*game, 0)}, **map->findSpawn(""));
}

struct Timing {
    /// Milliseconds of each tick, until every walker has its answer.
    std::vector<double> ticks;
    int found = 0;
};

/// The last of the map's entities set out together.
Timing plan(const World& start, std::span<const Errand> errands) {
    Timing timing;
    for (int run = 0; run < runs; ++run) {
        World world = start;
        const std::span walkers = std::span(world.entities).first(world.firstFollower()).last(errands.size());
        for (std::size_t i = 0; i < errands.size(); ++i) {
            teleport(world, walkers[i], errands[i].from);
            startWalk(world, walkers[i], errands[i].to);
        }
        const auto count = [&](Itinerary::Answer answer) {
            return std::ranges::count_if(
                walkers, [&](const Entity& it) { return it.itinerary.answer == answer && it.body.footing; });
        };
        for (std::size_t tick = 0; count(Itinerary::Answer::Awaited) > 0; ++tick) {
            const std::clock_t before = std::clock();
            planRoutes(world);
            const double spent = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
            timing.ticks.resize(std::max(timing.ticks.size(), tick + 1), Bounds::endless);
            timing.ticks[tick] = std::min(timing.ticks[tick], spent);
        }
        timing.found = static_cast<int>(count(Itinerary::Answer::Found));
    }
    return timing;
}

/// Plans the errands in groups, and prints the time for a group.
void report(std::string_view name, const World& world, std::span<const Errand> errands, std::size_t together) {
    std::vector<double> totals;
    double worstTick = 0;
    std::size_t mostTicks = 0;
    int found = 0;
    for (std::size_t first = 0; first < errands.size(); first += together) {
        const Timing timing = plan(world, errands.subspan(first, together));
        totals.push_back(std::accumulate(timing.ticks.begin(), timing.ticks.end(), 0.0));
        worstTick = std::accumulate(timing.ticks.begin(), timing.ticks.end(), worstTick, std::ranges::max);
        mostTicks = std::max(mostTicks, timing.ticks.size());
        found += timing.found;
    }
    std::ranges::sort(totals);
    fmt::print("{:<44}{:>4} of {:<5}{:>10.2f}{:>10.2f}{:>10.2f}{:>12.2f}{:>12}\n", name, found, errands.size(),
               totals[totals.size() / 2], totals[totals.size() * 9 / 10], totals.back(), worstTick, mostTicks);
}

/// From anywhere along one side of a square 60 m wide to anywhere along the other.
std::vector<Errand> crossings(const World& world, std::size_t count, double (*heightAt)(double, double)) {
    Random random{2};
    std::vector<Errand> errands;
    while (errands.size() < count) {
        const double heading = 90 * random.below(4);
        const auto onSide = [&](double side) {
            const Vec3 point = turned({side, 0, random.between(-28, 28)}, heading);
            return point + up * heightAt(point.x, point.z);
        };
        const Vec3 from = onSide(-27.9);
        const Vec3 to = onSide(27.9);
        if (isClear(world, {from + up / 2}) && isClear(world, {to + up / 2})) {
            errands.push_back({from, to});
        }
    }
    return errands;
}

std::string hillsText() {
    Random random{3};
    std::string text = "[[scenery]]\nmodel = 'ground.gltf'\n[[entity]]\nid = 'start'\ntype = 'spawn'\n";
    for (int i = 0; i < 40; ++i) {
        const double x = random.between(-24, 24);
        text += fmt::format("[[scenery]]\nposition = [{}, -4, {}]\nsize = [3, 9, 3]\n", x, random.between(-24, 24));
    }
    return text;
}

} // namespace
} // namespace diorama

int main() try {
    using namespace diorama;
    fmt::print("{:<44}{:<13}{:>10}{:>10}{:>10}{:>12}{:>12}\n", "", "   found", "median ms", "9 in 10", "most ms",
               "worst tick", "most ticks");
    const auto level = [](double, double) { return 0.0; };
    const World village = load(villageText(60) + walkersText(200));
    report("across a 60 m village, one at a time", village, crossings(village, 200, level), 1);
    report("the same, 200 at once", village, crossings(village, 200, level), 200);
    const World hills = load(hillsText() + walkersText(1), 500);
    report("60 m over 31 triangles a square metre", hills, crossings(hills, 20, course::groundHeight), 1);
    const std::string wall = "[[scenery]]\nposition = [0, 0, 0]\nsize = [1, 3, 400]\n";
    report("no way, on a floor of 400 m", load(groundText(400, false) + wall + walkersText(1)),
           std::array{Errand{{-5, 0, 0}, {5, 0, 0}}}, 1);
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
