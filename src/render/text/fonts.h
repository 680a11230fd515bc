#pragma once

#include "base/diagnostics.h"
#include "platform/installed_fonts.h"
#include "platform/pixels.h"
#include "render/text/layout.h"

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// A game's own TrueType or OpenType font.
struct FontFile {
    /// For messages.
    std::string name;
    std::string bytes;
};

/// White text with straight alpha.
struct TextImage {
    Pixels pixels;
    /// Of its top left corner, in pixels right of the start of the baseline and above it.
    int left = 0;
    int top = 0;
};

/// Lays out and draws UTF-8. Each character comes from the first font that has it: the game's own in their
/// order (among files of one family, the one of the wanted style), then Comic Neue, then any that is installed. With no
/// font at all, text has no width and draws nothing. Needs no window.
class Fonts {
public:
    Fonts();
    /// A file that is not a font is reported and left out.
    Fonts(std::vector<FontFile> files, Diagnostics& faults, FontSearch installed = installedFonts());
    Fonts(Fonts&& other) noexcept;
    Fonts& operator=(Fonts&& other) noexcept;
    ~Fonts();

    /// The language of the text to come. It chooses among fonts, and can decide the direction of a paragraph.
    void setLanguage(const std::string& language);

    /// A layout is kept, since the interface asks for the same ones every frame. The reference holds until `endFrame`
    /// or a change of language.
    [[nodiscard]] const TextLayout& layOut(const StyledText& text);
    /// One row in one style, whose size is not used.
    [[nodiscard]] const TextLayout::Row& layOutLine(std::string_view text, const TextStyle& style);
    /// The width of one line, in the units of the style's size.
    [[nodiscard]] double measure(std::string_view text, const TextStyle& style);

    /// Takes the style's size as pixels, and leaves out what lies beyond `mostWidth` of them.
    [[nodiscard]] TextImage draw(std::span<const Glyph> glyphs, const TextStyle& style, int mostWidth);
    /// Forgets the oldest layouts and glyphs, if there are many.
    void endFrame();

private:
    struct State;

    std::unique_ptr<State> state_;
};

} // namespace diorama
