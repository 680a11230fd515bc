// Steps a whole world for 20 s in which N guards patrol and watch, while the leader walks about in their midst. The map
// is like the mover's benchmark: 80,000 triangles of rolling ground and 500 boxes, half of them low enough to step on.
// Usage: guards [N]

#include "base/text.h"
#include "course.h"
#include "terrain.h"
#include "world/placement.h"
#include "world/step.h"

#include <fmt/core.h>

#include <chrono>
#include <ctime>

namespace diorama {
namespace {

constexpr int ticks = 1200;

Vec3 onGround(double x, double z) {
    return {x, course::groundHeight(x, z), z};
}

std::string spelledPoint(Vec3 point) {
    return fmt::format("[{:.2f}, {:.2f}, {:.2f}]", point.x, point.y, point.z);
}

std::string mapText(int count) {
    Random random;
    const auto somewhereNear = [&](Vec3 centre, double reach) {
        const double x = centre.x + random.between(-reach, reach);
        return onGround(x, centre.z + random.between(-reach, reach));
    };
    std::string text = "[[scenery]]\nmodel = 'ground.gltf'\n[[entity]]\nid = 'start'\ntype = 'spawn'\n";
    for (int i = 0; i < 500; ++i) {
        const Vec3 top = somewhereNear({}, 90) + up * (i % 2 == 0 ? 0.25 : 3);
        const Vec3 size{random.between(1, 3), 4, random.between(1, 3)};
        text +=
            fmt::format("[[scenery]]\nposition = {}\nsize = {}\n", spelledPoint(top - up * size.y), spelledPoint(size));
    }
    for (int i = 0; i < count; ++i) {
        const Vec3 post = somewhereNear({}, 85);
        text += fmt::format("[[entity]]\nid = 'guard{}'\ntype = 'npc'\nbehavior = 'guard'\non_spot = 'caught'\n"
                            "pause = 0\nspeed = 4\nposition = {}\npath = [",
                            i, spelledPoint(post));
        for (int point = 0; point < 4; ++point) {
            text += spelledPoint(somewhereNear(post, 8)) + (point < 3 ? ", " : "]\n");
        }
    }
    return text;
}

std::optional<World> makeFort(int count) {
    const TempFolder folder;
    folder.write("game.toml", "start = { map = 'fort' }");
    folder.write("maps/fort.toml", mapText(count));
    writeTerrain(folder, 200, 200);
    Diagnostics diagnostics;
    const auto game = loadGame(folder.path(), diagnostics);
    const auto map = game ? loadMap(*game, {"fort"}, {}, diagnostics) : nullptr;
    if (!map) {
        fmt::print(stderr, "cannot make the map\n{}", diagnostics.text());
        return std::nullopt;
    }
    return makeWorld({game, map, Progress::atStart(*game, 0)}, **map->findSpawn(""));
}

void run(World& world, int count) {
    std::chrono::duration<double, std::micro> spent{};
    std::size_t spottings = 0;
    double covered = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        const Controls controls{{.move = {tick / 100 % 2 == 0 ? Stick::full : -Stick::full, 0}}};
        // Without its grace period, so that every guard near the leader keeps on looking.
        world.spottingGrace = 0;
        const std::clock_t start = std::clock();
        step(world, controls);
        spent += std::chrono::duration<double>(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        spottings += std::exchange(world.reports, {}).requests.size();
        for (const EntityIndex guard : world.roster->guards) {
            covered += length(flat(world.entities[guard].motion));
        }
    }
    fmt::print("diorama N={} us/guard/tick={:.2f} spottings={} mean speed={:.2f} m/s\n", count,
               spent.count() / count / ticks, spottings, covered / count / ticks);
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
