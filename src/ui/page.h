#pragma once

#include "content/palette.h"
#include "game/settings.h"
#include "game/texts.h"
#include "platform/controls.h"
#include "render/overlay.h"
#include "render/text/fonts.h"
#include "ui/hotspot.h"

namespace diorama {

/// From 0 to 1 as `share` goes from 0 to 1, overshooting a little, as a card does that is flicked into place.
[[nodiscard]] double flicked(double share);

/// A sheet being drawn on, with the strokes that the whole interface shares. They obey the game's theme and the
/// player's settings, so a view that uses only them and `palette` does too.
///
/// It has the screen's shape. Its shorter side is `shortSide` units at the usual text size and half as many at 200%,
/// so a view that keeps within `width` and `height` needs to know nothing of the text size.
struct Page {
    static constexpr double shortSide = overlayHeight;
    static constexpr double edge = 3;
    static constexpr double cutEdge = 4;
    static constexpr double cursorSize = 32;
    /// Capitals of this size are 9 pixels high at 1280 by 800.
    static constexpr double smallestReadable = 14;
    /// A width or a height that nothing reaches.
    static constexpr double endless = 1e9;

    /// The window that a page fills, and the time in it.
    struct Screen {
        int pixelsWide = 1280;
        int pixelsHigh = 720;
        double seconds = 0;
    };

    Page(Overlay& drawn, Fonts& faces, const ControlsInUse& inUse, const GameDefinition& game, const Texts& texts,
         const Settings& settings, const Screen& screen);

    Overlay& overlay;
    Fonts& fonts;
    const ControlsInUse& controls;
    /// For the words on keys.
    const Catalog& catalog;
    const Theme& theme;
    Palette palette;
    /// The theme's, or a plain one for high contrast. Without one, the interface is cut from paper.
    std::optional<PanelStyle> panel;
    /// How much larger than usual the player and the theme want text to be.
    double zoom;
    double pixelsPerUnit;
    double width;
    double height;
    /// Drives whatever bobs, waves or shakes.
    double seconds;
    /// For dialogue.
    TextStyle speech;
    /// Whether the game's language is read from the right. Lists and tabs then start from that side.
    bool isRightToLeft;
    bool isHighContrast;
    /// The player wants nothing to shake or flash.
    bool isCalm;
    /// Collects what can be clicked, if anything does.
    std::vector<Hotspot>* hotspots = nullptr;

    // Places

    [[nodiscard]] Rect whole() const { return {0, 0, width, height}; }
    /// A part of `whole`, laid out for readers from the left, moved to where this page's readers expect it.
    [[nodiscard]] Rect mirrored(const Rect& part, const Rect& whole) const;
    /// How far a card's rim reaches outside its rectangle.
    [[nodiscard]] double outset() const;
    /// The room to leave between a card's rectangle and the edge of the page.
    [[nodiscard]] double margin() const;
    /// From -1 to 1 and back, at so many radians a second. It is 0 when the player wants calm.
    [[nodiscard]] double bob(double speed) const;

    /// Moves what has been drawn to the end of a frame's overlay, in that overlay's units.
    void handOver(Overlay& into) const;
    /// These two change the overlay's items from `first` on. `scale` is about the page's top left.
    void rescale(std::size_t first, double scale) const;
    void fade(std::size_t first, double opacity) const;

    /// Makes a part of the page answer to the pointer, over whatever did before.
    void offer(const Rect& area, Pointing pointing, std::optional<Action> action = {}) const;

    // Panels

    void box(const Rect& rect, Color fill, double cornerRadius = 0, Border border = {}) const;
    /// The theme's panel. Text is clear of its rim from 12 units inside `rect`. Only cut paper heeds `cornerRadius`.
    void card(const Rect& rect, double cornerRadius = 18) const;
    /// A name on the top edge of a card. It reaches `tabRise()` above that.
    void tab(const std::string& name, const Rect& card) const;
    [[nodiscard]] double tabRise() const;
    /// A heading on a band. Shrinks one that is too long for the page.
    void ribbon(const std::string& text, Vec2 centre, double size) const;
    [[nodiscard]] Vec2 ribbonSize(const std::string& text, double size) const;
    /// Darkens all that lies behind a menu.
    void dim() const;
    /// A trough that is filled from the side where reading starts, by default with the accent.
    void bar(const Rect& rect, double share, std::optional<Color> color = {}) const;

    // The selection

    /// A small triangle that points along `direction`, a unit vector.
    void arrow(Vec2 centre, Vec2 direction, double size, Color color) const;
    /// The theme's cursor, in a square of `cursorSize`. It points the way that the language is read.
    void cursor(Vec2 centre) const;
    /// The bar behind something that is selected.
    void highlight(const Rect& rect) const;
    /// That bar, with the cursor in its first 36 units.
    void markSelected(const Rect& row) const;

    // Text

    /// No text is shrunk below this size.
    [[nodiscard]] double smallestText() const { return smallestReadable / zoom; }
    /// One line, by default in ink; `alignment` is the share of its width that lies left of `at`. Returns that width.
    double write(std::string text, Vec2 at, const TextStyle& style, std::optional<Color> color = {},
                 double alignment = 0) const;
    /// One line, halfway down `room`. One that is too long is shrunk, and if that is not enough, ends in "…".
    void writeWithin(const std::string& text, const Rect& room, const TextStyle& style, std::optional<Color> color = {},
                     double alignment = 0) const;
    /// `style`, made smaller if that is what it takes for `text` to fit in `mostWidth`, but still readable.
    [[nodiscard]] TextStyle fitted(std::string_view text, TextStyle style, double mostWidth) const;
    /// An author's colour for text on a panel, changed if the player wants high contrast and it has too little.
    [[nodiscard]] Color readable(Color color) const;

    // Pictures

    /// `asked` is what its sprite says.
    [[nodiscard]] TextureFilter filterFor(const SpriteFrame& frame, TextureFilter asked) const;
    /// As large as fits in `rect`. Each pixel of pixel art covers a whole number of the screen's.
    void picture(const SpriteFrame& frame, const Rect& rect, TextureFilter filter = TextureFilter::Linear,
                 Color tint = {}, bool isMirrored = false) const;
    /// A sprite's first frame, as large as fits in `rect`.
    void icon(const Sprite& sprite, const Rect& rect) const;
    /// Fills the page, and loses the sides or the top and bottom of a picture that has another shape.
    void cover(const SpriteFrame& frame, TextureFilter filter = TextureFilter::Linear) const;
};

/// The frame that a sprite's clip shows at that time; "idle" stands in for a clip that it lacks.
[[nodiscard]] const SpriteFrame& frameOf(const Sprite& sprite, std::string_view clip, double seconds);

} // namespace diorama
