#pragma once

#include "content/translation/catalog.h"
#include "platform/controls.h"
#include "render/overlay.h"
#include "render/text/fonts.h"

namespace diorama {

/// The interface is cut from cream paper and lettered in brown ink.
namespace palette {
inline constexpr Color paper = Color::hex(0xfff6e0);
inline constexpr Color cutEdge = Color::hex(0xffffff);
inline constexpr Color shadedPaper = Color::hex(0xecdab4);
inline constexpr Color ink = Color::hex(0x33231a);
inline constexpr Color faintInk = Color::hex(0x7a6250);
inline constexpr Color highlight = Color::hex(0xffd873);
inline constexpr Color accent = Color::hex(0xc4473a);
inline constexpr Color shadedAccent = Color::hex(0x96302c);
inline constexpr Color shadow{0.1F, 0.05F, 0.08F, 0.32F};
} // namespace palette

/// From 0 to 1 as `share` goes from 0 to 1, overshooting a little, as a card does that is flicked into place.
[[nodiscard]] double flicked(double share);

/// A sheet being drawn on, with the strokes that the whole interface shares. It has the screen's shape, and its
/// shorter side is always `shortSide` units, so that one layout suits wide and tall windows.
struct Page {
    static constexpr double shortSide = overlayHeight;
    static constexpr double edge = 3;
    static constexpr double cutEdge = 4;

    Overlay& overlay;
    Fonts& fonts;
    const ControlsInUse& controls;
    /// For the words on keys.
    const Catalog& catalog;
    double width;
    double height;
    /// Drives whatever bobs, waves or shakes.
    double seconds;
    /// For dialogue.
    TextStyle speech;
    /// Whether the game's language is read from the right. Lists and tabs then start from that side.
    bool isRightToLeft = false;

    /// A part of `whole`, laid out for readers from the left, moved to where this page's readers expect it.
    [[nodiscard]] Rect mirrored(const Rect& part, const Rect& whole) const;

    /// Moves what has been drawn to the end of a frame's overlay, in that overlay's units.
    void handOver(Overlay& into) const;

    void box(const Rect& rect, Color fill, double cornerRadius = 0, Border border = {}) const;
    /// A piece of paper with an inked line, a white cut edge and a shadow.
    void card(const Rect& rect, Color fill = palette::paper, double cornerRadius = 18) const;
    /// A name on the top edge of a card.
    void tab(const std::string& name, const Rect& card) const;
    /// A heading on a band with forked ends. Shrinks one that is too long for the page.
    void ribbon(const std::string& text, Vec2 centre, double size) const;
    /// A small triangle that points along `direction`, a unit vector.
    void arrow(Vec2 centre, Vec2 direction, double size, Color color) const;
    /// One line; `alignment` is the share of its width that lies left of `at`. Returns that width.
    double write(std::string text, Vec2 at, const TextStyle& style, Color color = palette::ink,
                 double alignment = 0) const;
    /// `style`, made smaller if that is what it takes for `text` to fit in `mostWidth`.
    [[nodiscard]] TextStyle fitted(std::string_view text, TextStyle style, double mostWidth) const;
    /// The bar and pointer behind the selected row of a list.
    void markSelected(const Rect& row) const;
    /// As large as fits in `rect`.
    void picture(const SpriteFrame& frame, const Rect& rect, TextureFilter filter = TextureFilter::Linear) const;
    /// A sprite's first frame, as large as fits in `rect`.
    void icon(const Sprite& sprite, const Rect& rect) const;
};

} // namespace diorama
