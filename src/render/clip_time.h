#pragma once

#include "content/pose.h"
#include "content/sprite.h"

namespace diorama {

/// The frame that shows so long after a clip began.
[[nodiscard]] const SpriteFrame& frameAt(const SpriteClip& clip, double seconds);

/// Where an animation that starts again at its end has got to.
[[nodiscard]] double timeInLoop(const Animation& animation, double seconds);
/// As `pose()`, for such an animation.
[[nodiscard]] Pose loopedPose(const Model& model, const Animation& animation, double seconds);

} // namespace diorama
