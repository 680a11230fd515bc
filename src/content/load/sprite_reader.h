#pragma once

#include "content/keys/key.h"
#include "content/load/assets.h"

namespace diorama {

/// Reads an image, a sheet description or Aseprite's JSON. Its `pixelsPerMetre` is 0 unless a description gives it.
[[nodiscard]] std::optional<Sprite> readSprite(Assets& assets, const std::string& name, const SourceLocation& where,
                                               Diagnostics& diagnostics);

[[nodiscard]] const KeyTable& spriteKeys();

} // namespace diorama
