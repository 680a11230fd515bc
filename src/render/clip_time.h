#pragma once

#include "content/sprite.h"

namespace diorama {

/// The frame that shows so long after a clip began.
[[nodiscard]] const SpriteFrame& frameAt(const SpriteClip& clip, double seconds);

} // namespace diorama
