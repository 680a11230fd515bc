#pragma once

#include "dev/timeline.h"

namespace diorama {

/// Plays a scene again at once, under edited files, by the moves that played it before. It stops at the first text box
/// whose words have changed, or where the scene now ends, or else where the author was. `afterStep` follows each step.
void retake(Timeline& timeline, std::span<const PlayedTick> moves, const std::function<void()>& afterStep);

} // namespace diorama
