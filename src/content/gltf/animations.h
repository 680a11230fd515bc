#pragma once

#include "content/gltf/document.h"
#include "content/gltf/hierarchy.h"
#include "content/model.h"

namespace diorama::gltf {

/// Adds the channels that move nodes of the scene. Animations of one name play as one; one without a name is known by
/// its index.
void readAnimations(Document& document, const Hierarchy& hierarchy, Model& model);

} // namespace diorama::gltf
