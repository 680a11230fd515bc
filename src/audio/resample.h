#pragma once

#include "audio/clip.h"

namespace diorama::audio {

/// Takes frames that were recorded at `rate` a second to `framesPerSecond`, keeping their duration to within a frame.
[[nodiscard]] Clip resampled(Clip clip, int rate);

} // namespace diorama::audio
