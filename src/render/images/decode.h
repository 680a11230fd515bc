#pragma once

#include "base/diagnostics.h"
#include "content/image_file.h"
#include "platform/pixels.h"

#include <string_view>

namespace diorama {

/// Draws an SVG document at that many pixels, with straight alpha, on any thread. The error is a cause.
using SvgRasterizer = std::expected<Pixels, std::string> (*)(std::string_view document, int width, int height);

/// The tools call this once, before anything is drawn. A packed game has no SVGs, so its program has no rasteriser.
void useSvgRasterizer(SvgRasterizer rasterizer);

enum class Alpha { Straight, Premultiplied };

/// A scalable image comes at `scale` times its declared size, or as near as it can. An image that will not decode is
/// reported, and comes back as a chequerboard.
[[nodiscard]] Pixels decodeImage(const ImageFile& image, double scale, Alpha alpha, Diagnostics& faults);

/// Comes with straight alpha, and no larger than an icon needs to be.
[[nodiscard]] Pixels decodeIcon(const ImageFile& image, Diagnostics& faults);

} // namespace diorama
