#pragma once

#include "base/bounds.h"

#include <span>
#include <vector>

namespace diorama {

/// The indices of translucent things, each after those that it may cover. No one distance tells that: a lake's centre
/// may be nearer than the mist that hangs over it. Where the boxes do not decide, or are very many, their order stays.
[[nodiscard]] std::vector<std::size_t> paintingOrder(std::span<const Bounds> boxes, Vec3 eye);

} // namespace diorama
