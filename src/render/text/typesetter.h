#pragma once

#include "render/text/fonts.h"

namespace diorama {

/// The part of `Fonts` that a platform provides: FreeType and HarfBuzz on the desktop, and the browser on the web.
class Typesetter {
public:
    virtual ~Typesetter() = default;

    /// Orders, shapes and wraps the paragraph from byte `begin` up to `end`, and adds at least one row. It reads in the
    /// direction of its first letter, except that in a language that is written from the right, any letter of such a
    /// script decides it.
    virtual void layOut(const StyledText& text, std::size_t begin, std::size_t end, const std::string& language,
                        std::vector<TextLayout::Row>& rows) = 0;
    [[nodiscard]] virtual TextImage draw(std::span<const Glyph> glyphs, const TextStyle& style, int mostWidth) = 0;
    virtual void endFrame() {}
};

[[nodiscard]] std::unique_ptr<Typesetter> makeTypesetter(std::vector<FontFile> files, Diagnostics& faults,
                                                         FontSearch installed);

} // namespace diorama
