#pragma once

#include "content/pose.h"
#include "content/sprite.h"

namespace diorama {

/// The frame that shows so long after a clip began.
[[nodiscard]] const SpriteFrame& frameAt(const SpriteClip& clip, double seconds);

/// As `pose()`, for an animation that starts again at its end.
[[nodiscard]] Pose loopedPose(const Model& model, const Animation& animation, double seconds);

} // namespace diorama
