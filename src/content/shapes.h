#pragma once

#include "content/model.h"

namespace diorama {

enum class Shape { Box, Ramp, Cylinder, Sphere, Cone };

/// One closed, convex, white mesh that fills x and z from -0.5 to 0.5 and y from 0 to 1. The ramp rises towards -Z.
[[nodiscard]] Model makeShape(Shape shape);

} // namespace diorama
