#pragma once

#include "render/frame.h"

namespace diorama {

/// Returns whether drawing `known` would give the picture that `wanted` asks for.
[[nodiscard]] bool canStandFor(const Backdrop& known, const Backdrop& wanted);

} // namespace diorama
