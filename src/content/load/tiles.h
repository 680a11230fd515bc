#pragma once

#include "content/load/scenery_loader.h"

namespace diorama {

/// Returns every piece in the legend of a `[[tiles]]` entry, and reports nothing.
[[nodiscard]] std::vector<const Node*> legendPiecesOf(const Node& entry);

/// Adds the pieces of one `[[tiles]]` entry. Boxes that fill their cells are joined into as few as will cover them.
void addTiles(const Node& entry, SceneryLoader& loader, Reader& reader, GeometryStore& geometry, Contents& into);

} // namespace diorama
