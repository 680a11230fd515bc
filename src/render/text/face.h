#pragma once

#include "platform/pixels.h"
#include "render/text/fonts.h"

#include <SDL_ttf.h>

#include <memory>
#include <string>

namespace diorama {

/// Text in one script, to be shaped as a whole.
struct ScriptRun {
    std::string text;
    /// An ISO 15924 tag.
    std::array<char, 5> script{"Latn"};
    bool rightToLeft = false;
};

/// One font file, at any size.
class Face {
public:
    /// Both give null for what is not a scalable font.
    [[nodiscard]] static std::unique_ptr<Face> open(const std::string& path, int index);
    [[nodiscard]] static std::unique_ptr<Face> open(FontFile file);

    [[nodiscard]] bool has(char32_t codePoint) const;
    [[nodiscard]] bool bold() const { return (style_ & TTF_STYLE_BOLD) != 0; }
    [[nodiscard]] bool italic() const { return (style_ & TTF_STYLE_ITALIC) != 0; }
    [[nodiscard]] std::string family() const;

    /// Both imitate a weight or a slant that the face lacks.
    [[nodiscard]] double measure(const ScriptRun& run, const TextStyle& style);
    [[nodiscard]] TextImage draw(const ScriptRun& run, const TextStyle& style);

private:
    struct Closer {
        void operator()(TTF_Font* font) const;
    };
    using Font = std::unique_ptr<TTF_Font, Closer>;

    [[nodiscard]] static Font openFont(SDL_RWops* source, int index);
    [[nodiscard]] bool adopt(Font measuring, Font drawing);
    void prepare(TTF_Font* font, const ScriptRun& run, const TextStyle& style) const;

    std::string bytes_;
    /// Stays at one large size, so that a layout is the same in every window.
    Font measuring_;
    Font drawing_;
    int drawingSize_ = 0;
    int style_ = TTF_STYLE_NORMAL;
};

} // namespace diorama
