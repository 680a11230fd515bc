#pragma once

#include "content/gltf/document.h"
#include "content/gltf/hierarchy.h"
#include "content/model.h"

#include <set>

namespace diorama::gltf {

/// The nodes of the file whose morph weights some animation changes.
[[nodiscard]] std::set<std::size_t> findMorphedNodes(const Document& document);

/// Adds the channels that move or morph nodes of the scene. Animations of one name play as one; one without a name is
/// known by its index.
void readAnimations(Document& document, const Hierarchy& hierarchy, Model& model);

} // namespace diorama::gltf
