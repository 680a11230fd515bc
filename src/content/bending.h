#pragma once

#include "base/transform.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace diorama {

/// How joints and morph targets move the vertices of one primitive.
struct Bending {
    /// A stretch of one of the lists below.
    struct Range {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    struct Vertex {
        /// Before any morph target or joint has moved it.
        std::array<float, 3> position{};
        std::array<float, 3> normal{};
        Range influences;
        Range shifts;
    };

    /// A vertex's weights add up to 1, and none is 0.
    struct Influence {
        /// One of its mesh's.
        std::uint32_t joint = 0;
        float weight = 0;
    };

    /// What one morph target adds to one vertex at a weight of 1.
    struct Shift {
        std::uint32_t target = 0;
        std::array<float, 3> position{};
        std::array<float, 3> normal{};
    };

    /// The renderer keeps the influences and the shifts in one texture, and WebGL2 promises room for this many of them.
    static constexpr std::size_t mostEntries = 2'000'000;

    /// One for each of the primitive's, or none if nothing can bend it.
    std::vector<Vertex> vertices;
    std::vector<Influence> influences;
    std::vector<Shift> shifts;

    [[nodiscard]] std::span<const Influence> influencesOf(const Vertex& vertex) const {
        return {influences.data() + vertex.influences.first, vertex.influences.count};
    }
    [[nodiscard]] std::span<const Shift> shiftsOf(const Vertex& vertex) const {
        return {shifts.data() + vertex.shifts.first, vertex.shifts.count};
    }
};

/// The joints and the morph targets of one mesh. Both are empty unless an animation could move them.
struct Rig {
    struct Joint {
        /// None if it is not in the scene, and so never moves.
        std::optional<std::size_t> node;
        /// From the space of the unbent vertices to the node's, or to the model's if there is no node.
        Transform inverseBind;
        /// Of the unbent vertices that it pulls.
        Bounds reach;
    };

    struct Target {
        double restWeight = 0;
        /// The most that it moves a vertex along each axis.
        Vec3 reach;
    };

    /// Only those that pull a vertex.
    std::vector<Joint> joints;
    std::vector<Target> targets;
    /// Of the unbent vertices that no joint pulls.
    Bounds unjointed;

    [[nodiscard]] bool empty() const { return joints.empty() && targets.empty(); }
};

} // namespace diorama
