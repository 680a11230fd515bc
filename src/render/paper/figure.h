#pragma once

#include "content/sprite.h"

namespace diorama {

/// The stand-in for a character without art: a smiling bean that fills its capsule and looks to the right.
[[nodiscard]] Sprite makeFigure(Color color, double radius, double height, bool scowls);

} // namespace diorama
