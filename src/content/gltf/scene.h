#pragma once

#include "content/gltf/document.h"
#include "content/gltf/hierarchy.h"
#include "content/model.h"

namespace diorama::gltf {

/// The scene's nodes and the meshes that they show, within the limits on triangles and coordinates.
[[nodiscard]] Model readScene(Document& document, const Hierarchy& hierarchy);

} // namespace diorama::gltf
