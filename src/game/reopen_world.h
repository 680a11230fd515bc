#pragma once

#include "game/open_game.h"

namespace diorama {

struct AssetCache;

/// Does what `openWorld` does, for a host that has read the game before. It uses `assets` as `loadMap` does.
[[nodiscard]] bool reopenWorld(Runtime& runtime, const StartOptions& options, AssetCache* assets,
                               Diagnostics& diagnostics);

} // namespace diorama
