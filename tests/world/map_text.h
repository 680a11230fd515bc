#pragma once

#include "base/random.h"
#include "support/scene.h"

#include <fmt/core.h>

#include <algorithm>

/// Short ways to write maps. Keys are parted by ";".
namespace diorama::map_text {

inline std::string lines(std::string keys) {
    std::ranges::replace(keys, ';', '\n');
    return keys + '\n';
}

inline std::string scenery(std::string_view position, std::string_view size, std::string_view keys = "") {
    return lines(fmt::format("[[scenery]]; position = [{}]; size = [{}]; {}", position, size, keys));
}

inline std::string entity(std::string_view id, std::string_view type, std::string_view position,
                          std::string_view keys = "") {
    return lines(fmt::format("[[entity]]; id = '{}'; type = '{}'; position = [{}]; {}", id, type, position, keys));
}

/// Ground 6 m square round the spawn "start", with nothing beyond it.
inline const std::string island = scenery("0, -1, 0", "6, 1, 6") + entity("start", "spawn", "0, 0, 0");

inline std::string randomTriple(Random& random, Vec3 least, Vec3 most) {
    const double x = random.between(least.x, most.x);
    const double y = random.between(least.y, most.y);
    return fmt::format("{}, {}, {}", x, y, random.between(least.z, most.z));
}

/// Shapes of every kind round the origin, some of them off the ground.
inline std::string clutter(Random& random, int count) {
    constexpr std::array shapes{"box", "ramp", "cylinder", "sphere", "cone"};
    std::string text;
    for (std::size_t i = 0; std::cmp_less(i, count); ++i) {
        const std::string position = randomTriple(random, {-9, -1, -9}, {9, i % 3 == 0 ? 3.0 : 0.0, 9});
        const std::string size = randomTriple(random, {0.2, 0.2, 0.2}, {5, 4, 5});
        text += scenery(position, size,
                        fmt::format("shape = '{}'; heading = {}", shapes[i % shapes.size()], random.below(360)));
    }
    return text;
}

/// Runs about, jumps and looks round.
inline std::string randomInput(Random& random, int spans) {
    std::string text;
    for (int i = 0; i < spans; ++i) {
        const auto axis = [&] { return (random.below(21) - 10) / 10.0; };
        const std::array axes{axis(), axis(), axis(), axis()};
        const int ticks = 1 + random.below(30);
        text += fmt::format("{} move={},{} look={},{} {};", ticks, axes[0], axes[1], axes[2], axes[3],
                            random.below(3) == 0 ? "jump" : "");
    }
    return text;
}

/// Whether a point is within the shape itself, whatever its triangles say.
inline bool isWithin(const Collider& collider, Vec3 point) {
    return collider.mesh->contains(collider.toMesh.point(point));
}

} // namespace diorama::map_text
