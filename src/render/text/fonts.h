#pragma once

#include "base/diagnostics.h"
#include "platform/pixels.h"
#include "render/overlay.h"

#include <memory>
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
    /// Rows above the baseline.
    int ascent = 0;
};

/// Measures and draws lines of UTF-8. Each character comes from the first font that has it: the game's own in their
/// order (among files of one family, the one of the wanted style), then Comic Neue, then any that is installed. With no
/// font at all, text has no width and draws nothing. Needs no window.
class Fonts {
public:
    Fonts();
    /// A file that is not a font is reported and left out.
    Fonts(std::vector<FontFile> files, Diagnostics& faults);
    Fonts(Fonts&& other) noexcept;
    Fonts& operator=(Fonts&& other) noexcept;
    ~Fonts();

    /// The width of one line, in the units of the style's size.
    [[nodiscard]] double measure(std::string_view text, const TextStyle& style);
    /// `wrapText` for text in one style.
    [[nodiscard]] std::vector<std::string_view> wrap(std::string_view text, const TextStyle& style, double width);
    /// Takes the style's size as pixels, and leaves out what lies beyond `mostWidth` of them.
    [[nodiscard]] TextImage draw(std::string_view text, const TextStyle& style, int mostWidth);

private:
    struct State;

    std::unique_ptr<State> state_;
};

} // namespace diorama
