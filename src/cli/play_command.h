#pragma once

#include "desktop/play.h"

namespace diorama {

/// `diorama play --dev`. Returns the exit status.
[[nodiscard]] int playWithTools(const PlayOptions& options);

} // namespace diorama
