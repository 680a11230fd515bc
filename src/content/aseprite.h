#pragma once

#include "base/diagnostics.h"
#include "base/game_folder.h"
#include "content/sprite.h"

#include <optional>
#include <string>

namespace diorama {

/// Reads the JSON that Aseprite exports with a sprite sheet. Its tags become clips, named in lower case, and a slice's
/// pivot places the feet. Trimming and splitting are undone. The file gives no scale, so `pixelsPerMetre` is the
/// caller's to set.
[[nodiscard]] std::optional<Sprite> readAseprite(const GameFolder& folder, const std::string& name,
                                                 Diagnostics& diagnostics);

} // namespace diorama
