#pragma once

#include "base/color.h"
#include "platform/pixels.h"

/// Work on pictures in memory, before they become textures.
namespace diorama {

/// Multiplies colours by alpha, so that filtering never mixes in the colour of what is transparent.
void premultiply(Pixels& pixels);

/// A rectangle of `source` inside a transparent margin. What lies outside `source` is transparent too.
[[nodiscard]] Pixels cropped(const Pixels& source, int left, int top, int width, int height, int margin);

/// Lays one premultiplied picture over another.
void layOver(Pixels& under, const Pixels& over, int left, int top);

/// Whether some of it is translucent, beyond the smoothing of its edges.
[[nodiscard]] bool isSeeThrough(const Pixels& pixels);

struct PixelRect {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
};

/// What is not transparent, with a margin round it.
[[nodiscard]] PixelRect paintedPart(const Pixels& pixels, int margin);

/// An odd side is rounded down, as OpenGL wants, and stretched so that nothing shifts.
[[nodiscard]] Pixels halved(const Pixels& source);

/// The picture halved again and again down to one pixel, leaving out the sizes at which a side exceeds `mostSide`.
[[nodiscard]] std::vector<Pixels> withMipmaps(Pixels pixels, int mostSide);

/// Lays an edge `width` pixels wide under a premultiplied picture, round its shape. Pixel art wants it not `smooth`.
void addOutline(Pixels& pixels, double width, Color color, bool smooth);

} // namespace diorama
