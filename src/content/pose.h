#pragma once

#include "content/model.h"

#include <vector>

namespace diorama {

/// For each node, whether the animation targets it or one of its ancestors.
[[nodiscard]] std::vector<bool> movedNodes(const Model& model, const Animation& animation);

/// For each node, the transform in the model's space that takes it from its rest to its place at that time: a mesh is
/// then at `pose[instance.node] * instance.transform`. The identity for a node that is not moved, or is flat at rest.
[[nodiscard]] std::vector<Transform> pose(const Model& model, const Animation& animation, double seconds);

} // namespace diorama
