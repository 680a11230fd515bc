#pragma once

#include "render/overlay.h"
#include "render/text/fonts.h"

namespace diorama {

/// The interface is cut from cream paper and lettered in brown ink.
namespace palette {
inline constexpr Color paper = Color::hex(0xfffaf0);
inline constexpr Color ink = Color::hex(0x3b2a20);
inline constexpr Color faintInk = Color::hex(0x8a7463);
inline constexpr Color highlight = Color::hex(0xffdf8a);
inline constexpr Color accent = Color::hex(0xc8553d);
inline constexpr Color shadow{0.1F, 0.06F, 0.03F, 0.3F};
} // namespace palette

/// An overlay being drawn, with the strokes that the whole interface shares.
struct Page {
    static constexpr double edge = 3;

    Overlay& overlay;
    Fonts& fonts;
    double width;

    /// A piece of paper with an inked edge and a shadow.
    void card(const Rect& rect, Color fill = palette::paper, double cornerRadius = 18) const;
    /// One line; `alignment` is the share of its width that lies left of `at`. Returns that width.
    double write(std::string text, Vec2 at, const TextStyle& style, Color color = palette::ink,
                 double alignment = 0) const;
    /// Wrapped at `lineWidth`.
    void writeLines(std::string_view text, Vec2 at, double lineWidth, const TextStyle& style, Color color,
                    double alignment = 0) const;
    /// The bar and pointer behind the selected row of a list.
    void markSelected(const Rect& row) const;
    /// A sprite's first frame, as large as fits in `rect`.
    void icon(const Sprite& sprite, const Rect& rect) const;
};

} // namespace diorama
