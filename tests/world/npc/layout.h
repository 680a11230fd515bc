#pragma once

#include "base/angles.h"
#include "support/scene.h"
#include "world/motion.h"
#include "world/party/trail.h"
#include "world/step.h"

#include <fmt/core.h>

/// Map text for scenes whose positions are worked out, and commands for their worlds.
namespace diorama::layout {

inline std::string point(Vec3 v) {
    return fmt::format("[{}, {}, {}]", v.x, v.y, v.z);
}

/// `keys` are lines of TOML.
inline std::string thing(std::string_view type, std::string_view id, Vec3 position, std::string_view keys = "") {
    return fmt::format("[[entity]]\ntype = '{}'\nid = '{}'\nposition = {}\n{}\n", type, id, point(position), keys);
}

inline std::string block(Vec3 position, Vec3 size, std::string_view keys = "") {
    return fmt::format("[[scenery]]\nposition = {}\nsize = {}\n{}\n", point(position), point(size), keys);
}

/// A floor whose top is y = 0, and a spawn at its centre.
inline std::string islandOf(double side) {
    return block({0, -1, 0}, {side, 1, side}) + thing("spawn", "start", {});
}

inline void putParty(Scene& scene, Vec3 position, double heading = 0) {
    scene.world().leader().heading = heading;
    teleport(scene.world(), scene.world().leader(), position);
    gatherChain(scene.world());
}

} // namespace diorama::layout
