// Steps a whole world for 20 s in which N guards patrol and watch, while the leader walks about in their midst. The map
// is like the mover's benchmark: 80,000 triangles of rolling ground and 500 boxes, half of them low enough to step on.
// Usage: guards [N]

#include "base/files.h"
#include "base/text.h"
#include "course.h"
#include "world/placement.h"
#include "world/step.h"

#include <fmt/core.h>

#include <bit>
#include <chrono>
#include <cstdlib>

namespace diorama {
namespace {

constexpr int ticks = 1200;
constexpr std::uint32_t cells = 200;
constexpr std::uint32_t pointCount = (cells + 1) * (cells + 1);
constexpr std::uint32_t indexCount = 6 * cells * cells;

Vec3 onGround(double x, double z) {
    return {x, course::groundHeight(x, z), z};
}

std::string groundBuffer() {
    std::string bytes;
    const auto append = [&](const auto& values) {
        const auto raw = std::bit_cast<std::array<char, sizeof values>>(values);
        bytes.append(raw.data(), raw.size());
    };
    for (int z = -100; z <= 100; ++z) {
        for (int x = -100; x <= 100; ++x) {
            append(std::array{static_cast<float>(x), static_cast<float>(onGround(x, z).y), static_cast<float>(z)});
        }
    }
    for (std::uint32_t cell = 0; cell < cells * cells; ++cell) {
        const std::uint32_t near = cell + cell / cells;
        const std::uint32_t far = near + cells + 1;
        append(std::array{near, far, near + 1, near + 1, far, far + 1});
    }
    return bytes;
}

std::string groundModel() {
    return fmt::format(R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1}}]}}],
        "buffers": [{{"uri": "ground.bin", "byteLength": {0}}}], "bufferViews": [{{"buffer": 0, "byteLength": {0}}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": {1}}},
                      {{"bufferView": 0, "componentType": 5125, "type": "SCALAR", "count": {2}, "byteOffset": {3}}}]}})",
                       12 * pointCount + 4 * indexCount, pointCount, indexCount, 12 * pointCount);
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
    std::string folder = std::filesystem::temp_directory_path() / "diorama-bench-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) {
        std::fputs("cannot make a temporary folder\n", stderr);
        return std::nullopt;
    }
    std::filesystem::create_directory(folder + "/maps");
    Diagnostics diagnostics;
    const bool isWritten = writeFile(folder + "/game.toml", "start = { map = 'fort' }") &&
                           writeFile(folder + "/ground.bin", groundBuffer()) &&
                           writeFile(folder + "/ground.gltf", groundModel()) &&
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
    double covered = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        const Controls controls{{.move = {tick / 100 % 2 == 0 ? Stick::full : -Stick::full, 0}}};
        // Without its grace period, so that every guard near the leader keeps on looking.
        world.spottingGrace = 0;
        const auto start = std::chrono::steady_clock::now();
        step(world, controls);
        spent += std::chrono::steady_clock::now() - start;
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
