#pragma once

#include "platform/pixels.h"

#include <expected>
#include <string>
#include <string_view>

namespace diorama::svg {

/// Draws an SVG document with librsvg, stretched to that many pixels, with straight alpha. The document can reach no
/// file and no network, but nothing bounds its time or memory: see `rasterizeApart`. The error is a cause.
[[nodiscard]] std::expected<Pixels, std::string> rasterize(std::string_view document, int width, int height);

} // namespace diorama::svg
