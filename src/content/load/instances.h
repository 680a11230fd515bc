#pragma once

#include "content/load/model_layout.h"

namespace diorama {

/// Gives each instance of a Blender collection entities, points and insides of its own, which still refer to each
/// other.
void separateInstances(const Model& model, ModelLayout& layout);

} // namespace diorama
