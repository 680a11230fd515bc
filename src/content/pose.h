#pragma once

#include "content/model.h"

#include <span>
#include <vector>

namespace diorama {

/// For each node, whether the animation moves it or one of its ancestors, or bends its mesh.
[[nodiscard]] std::vector<bool> movedNodes(const Model& model, const Animation& animation);

/// One animation at one moment.
struct PoseLayer {
    /// Null for the rest pose.
    const Animation* animation = nullptr;
    double seconds = 0;
    /// How far it has replaced the layers before it, from 0 to 1.
    double share = 1;
};

/// What animations have made of a model. It holds only the nodes that they move, and it is only ever drawn.
class Pose {
public:
    /// The rest pose.
    Pose() = default;
    Pose(const Model& model, std::span<const PoseLayer> layers);

    [[nodiscard]] bool empty() const { return slots_.empty(); }
    [[nodiscard]] bool contains(std::size_t node) const { return node < slots_.size() && slots_[node] != unmoved; }
    /// From the space of a node that it contains to the model's.
    [[nodiscard]] const Transform& at(std::size_t node) const { return transforms_.at(slots_.at(node)); }
    /// The weights of the morph targets of a node's mesh. Empty if they are at rest.
    [[nodiscard]] std::span<const double> weightsOf(std::size_t node) const;

private:
    static constexpr std::uint32_t unmoved = ~0U;

    /// Gives a transform to each animated node, and to each that one of those carries.
    void placeNodes(const Model& model, std::span<const Trs> placements);

    /// For each node, its place in `transforms_`.
    std::vector<std::uint32_t> slots_;
    std::vector<Transform> transforms_;
    std::map<std::size_t, std::vector<double>> weights_;
};

[[nodiscard]] Pose pose(const Model& model, const Animation& animation, double seconds);

/// From the mesh's space to the model's.
[[nodiscard]] Transform posed(const MeshInstance& instance, const Pose& pose);
[[nodiscard]] Lamp posed(Lamp lamp, const Pose& pose);

/// The shape that a pose gives to a mesh with a rig.
struct Bend {
    /// For each of the rig's joints, from the space of the unbent vertices to the mesh's.
    std::vector<Transform> joints;
    /// For each of the rig's targets.
    std::vector<double> weights;
    /// Holds every bent vertex.
    Bounds bounds;

    /// Where a vertex of one of the mesh's primitives is. The renderer's `bendShader` does the same.
    [[nodiscard]] Vec3 positionOf(const Bending& bending, std::size_t vertex) const;
};

/// Nothing if the mesh keeps its rest shape.
[[nodiscard]] std::optional<Bend> bendOf(const Model& model, const MeshInstance& instance, const Pose& pose);

} // namespace diorama
