#pragma once

#include "support/temp_folder.h"

#include <cstdint>

namespace diorama {

/// Writes ground.gltf: the course's rolling ground, `side` metres square round the origin, with two triangles to each
/// of `cells` by `cells` squares.
void writeTerrain(const TempFolder& folder, double side, std::uint32_t cells);

} // namespace diorama
