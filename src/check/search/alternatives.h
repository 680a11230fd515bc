#pragma once

#include "check/search/stage.h"

/// Taking conditions both ways. Each function tries out flags and items on the world, and leaves it as it was.
namespace diorama {

/// What gives a condition its other value. Nothing if it is a constant.
[[nodiscard]] std::optional<Needs> needsToFlip(World& world, const Condition& condition);

/// For each `when` and `locked_when`, the map with that one flipped, and with it all that hang on the same flags.
[[nodiscard]] std::vector<Variant> variantsOf(World& world);

} // namespace diorama
