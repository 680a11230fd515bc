#pragma once

#include "base/color.h"
#include "base/diagnostics.h"
#include "content/image_file.h"
#include "platform/pixels.h"

/// Work on pictures in memory, before they become textures.
namespace diorama {

/// Call once before decoding on several threads.
void prepareDecoders();

/// With straight alpha. An SVG is drawn at `svgScale` times its declared size. An image that will not decode is
/// reported, and comes back as a chequerboard.
[[nodiscard]] Pixels decodeImage(const ImageFile& image, double svgScale, Diagnostics& faults);

/// Multiplies colours by alpha, so that filtering never mixes in the colour of what is transparent.
void premultiply(Pixels& pixels);

/// A rectangle of `source` inside a transparent margin. What lies outside `source` is transparent too.
[[nodiscard]] Pixels cropped(const Pixels& source, int left, int top, int width, int height, int margin);

struct PixelRect {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
};

/// What is not transparent, with a margin round it.
[[nodiscard]] PixelRect paintedPart(const Pixels& pixels, int margin);

/// The picture halved again and again down to one pixel, leaving out the sizes at which a side exceeds `mostSide`.
[[nodiscard]] std::vector<Pixels> withMipmaps(Pixels pixels, int mostSide);

/// Lays an edge `width` pixels wide under a premultiplied picture, round its shape. Pixel art wants it not `smooth`.
void addOutline(Pixels& pixels, double width, Color color, bool smooth);

} // namespace diorama
