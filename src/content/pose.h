#pragma once

#include "content/model.h"

#include <vector>

namespace diorama {

/// For each node, whether the animation targets it or one of its ancestors.
[[nodiscard]] std::vector<bool> movedNodes(const Model& model, const Animation& animation);

/// For each node that an animation moves, the transform from its space to the model's.
using Pose = std::map<std::size_t, Transform>;

[[nodiscard]] Pose pose(const Model& model, const Animation& animation, double seconds);

/// From the mesh's space to the model's.
[[nodiscard]] Transform posed(const MeshInstance& instance, const Pose& pose);

} // namespace diorama
