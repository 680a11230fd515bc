// Steps a whole world for 20 s in which N guards patrol among crates, as densely whatever N is, and the leader walks
// about in their midst.
// Usage: guards [N]

#include "base/files.h"
#include "base/text.h"
#include "world/placement.h"
#include "world/step.h"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>

namespace diorama {
namespace {

constexpr int ticks = 1200;
/// Metres between guards.
constexpr double spacing = 6;

/// Each guard circles a crate of its own without pausing, and every other one crosses a kerb on the way.
std::string mapText(int count) {
    const auto side = static_cast<int>(std::ceil(std::sqrt(count)));
    std::string text = fmt::format("[[scenery]]\nposition = [0, -1, 0]\nsize = [{0}, 1, {0}]\n"
                                   "[[entity]]\nid = 'start'\ntype = 'spawn'\nposition = [3, 0, 3]\n",
                                   side * spacing + 60);
    Random random;
    for (int i = 0; i < count; ++i) {
        const int row = i / side - side / 2;
        const int column = i % side - side / 2;
        const Vec3 crate = Vec3{1.0 * column, 0, 1.0 * row} * spacing;
        const auto near = [&](double x, double z) { return fmt::format("[{}, 0, {}]", crate.x + x, crate.z + z); };
        text += fmt::format("[[scenery]]\nposition = {}\nsize = [1.5, 2, 1.5]\n", near(0, 0));
        if (i % 2 == 0) {
            text += fmt::format("[[scenery]]\nposition = {}\nsize = [1, 0.25, 2]\n", near(0, 2));
        }
        text += fmt::format("[[entity]]\nid = 'guard{}'\ntype = 'npc'\nbehavior = 'guard'\non_spot = 'caught'\n"
                            "pause = 0\nspeed = {:.2f}\nposition = {}\npath = [{}, {}, {}, {}]\n",
                            i, random.between(3, 5), near(-2, -2), near(2, -2), near(2, 2), near(-2, 2), near(-2, -2));
    }
    return text;
}

std::optional<World> makeFort(int count) {
    std::string folder = std::filesystem::temp_directory_path() / "diorama-bench-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) {
        std::fputs("cannot make a temporary folder\n", stderr);
        return std::nullopt;
    }
    std::filesystem::create_directory(folder + "/maps");
    Diagnostics diagnostics;
    const bool isWritten = writeFile(folder + "/game.toml", "start = { map = 'fort' }") &&
                           writeFile(folder + "/maps/fort.toml", mapText(count));
    const auto game = isWritten ? loadGame(folder, diagnostics) : nullptr;
    const auto map = game ? loadMap(*game, {"fort"}, {}, diagnostics) : nullptr;
    std::filesystem::remove_all(folder);
    if (!map) {
        fmt::print(stderr, "cannot make the map\n{}", diagnostics.text());
        return std::nullopt;
    }
    return makeWorld({game, map, Progress::atStart(*game, 0)}, **map->findSpawn(""));
}

void run(World& world, int count) {
    std::chrono::duration<double, std::micro> spent{};
    std::size_t spottings = 0;
    std::ptrdiff_t stuck = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        const Controls controls{{.move = {tick / 100 % 2 == 0 ? Stick::full : -Stick::full, 0}}};
        // Without its grace period, so that every guard near the leader keeps on looking.
        world.spottingGrace = 0;
        const auto start = std::chrono::steady_clock::now();
        step(world, controls);
        spent += std::chrono::steady_clock::now() - start;
        const Reports reports = std::exchange(world.reports, {});
        spottings += reports.requests.size();
        stuck += std::ranges::count(reports.happenings, HappeningKind::Stuck, &Happening::kind);
    }
    fmt::print("diorama N={} us/guard/tick={:.2f} spottings={} stuck={}\n", count, spent.count() / count / ticks,
               spottings, stuck);
}

} // namespace
} // namespace diorama

int main(int argc, char** argv) {
    const std::int64_t count = argc > 1 ? diorama::parseInteger(argv[1]).value_or(0) : 1000;
    if (count < 1 || count > 40'000) {
        std::fputs("usage: guards [GUARDS, from 1 to 40000]\n", stderr);
        return 2;
    }
    std::optional<diorama::World> world = diorama::makeFort(static_cast<int>(count));
    if (!world) {
        return 1;
    }
    diorama::run(*world, static_cast<int>(count));
}
