#pragma once

#include "editor/model/catalogue.h"

namespace diorama::editor {

/// Of its walls, on the outside.
inline constexpr Vec3 houseSize{8, 3.5, 6};

/// A house of shapes whose door faces south, towards the usual camera. Its inside is selected.
void addHouse(MapEdit& edit, const Site& site);

} // namespace diorama::editor
