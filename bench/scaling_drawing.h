#pragma once

#include "game/playthrough.h"

namespace diorama {

/// The CPU seconds, on all threads, of a map's first frames at 1280 by 720, with its preparation.
[[nodiscard]] double timeFirstFrames(Playthrough& playthrough);

} // namespace diorama
