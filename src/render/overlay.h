#pragma once

#include "base/color.h"
#include "base/vec.h"
#include "content/sprite.h"

#include <array>
#include <string>
#include <variant>
#include <vector>

/// The flat layer over the world. Its space has (0, 0) at the top left of the screen and +y down; it is always
/// `overlayHeight` units high, and as wide as the screen's shape makes it.
namespace diorama {

inline constexpr double overlayHeight = 720;

[[nodiscard]] inline double overlayWidth(int pixelsWide, int pixelsHigh) {
    return overlayHeight * pixelsWide / std::max(pixelsHigh, 1);
}

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

/// A border lies inside its shape.
struct Border {
    double width = 0;
    Color color;
};

struct OverlayBox {
    Rect rect;
    Color fill;
    double cornerRadius = 0;
    Border border;
};

struct OverlayTriangle {
    std::array<Vec2, 3> corners;
    Color fill;
    Border border;
};

/// An image or a sprite's frame, stretched over `rect`.
struct OverlayImage {
    Rect rect;
    /// With a width of 0 it stands for the whole of its image.
    SpriteFrame frame;
    Color tint;
    TextureFilter filter = TextureFilter::Linear;
    bool mirrored = false;
    /// It is a part of a panel, which loses nothing by being stretched along its length, so an SVG is drawn no finer.
    bool isSlice = false;
};

struct TextStyle {
    /// The font's em, in overlay units.
    double size = 28;
    bool bold = false;
    bool italic = false;

    [[nodiscard]] double lineHeight() const { return size * 1.25; }
};

/// One shape of one of the faces that a `Fonts` has opened.
struct Glyph {
    std::uint32_t face = 0;
    std::uint32_t index = 0;
    /// In ems from the left end of its line's baseline; +y is up.
    float x = 0;
    float y = 0;

    auto operator<=>(const Glyph&) const = default;
};

/// One line of UTF-8 in one style, or a part of a line.
struct OverlayText {
    /// The top left of a box as high as `style.lineHeight()` and as wide as `Fonts::measure` says.
    Vec2 position;
    std::string text;
    TextStyle style;
    Color color;
    /// For a part of a line that has been laid out whole. These are drawn in place of `text`, and `position` is the
    /// whole line's.
    std::vector<Glyph> glyphs;
};

using OverlayItem = std::variant<OverlayBox, OverlayTriangle, OverlayImage, OverlayText>;

/// Drawn in order, the last on top.
using Overlay = std::vector<OverlayItem>;

} // namespace diorama
