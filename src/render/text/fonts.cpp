#include "render/text/fonts.h"

#include "render/images/recent_cache.h"
#include "render/text/typesetter.h"

#include <algorithm>

namespace diorama {

struct Fonts::State {
    using Layouts = RecentCache<StyledText, TextLayout>;

    static constexpr std::size_t mostKeptBytes = std::size_t{8} << 20U;

    std::unique_ptr<Typesetter> typesetter;
    std::string language = "en";
    Layouts layouts{mostKeptBytes};
};

Fonts::Fonts() {
    Diagnostics none;
    state_ = std::make_unique<State>(State{makeTypesetter({}, none, installedFonts())});
}

Fonts::Fonts(std::vector<FontFile> files, Diagnostics& faults, FontSearch installed)
    : state_(std::make_unique<State>(State{makeTypesetter(std::move(files), faults, std::move(installed))})) {}

Fonts::Fonts(Fonts&& other) noexcept = default;
Fonts& Fonts::operator=(Fonts&& other) noexcept = default;
Fonts::~Fonts() = default;

void Fonts::setLanguage(const std::string& language) {
    if (language != state_->language) {
        state_->language = language;
        state_->layouts = State::Layouts(State::mostKeptBytes);
    }
}

const TextLayout& Fonts::layOut(const StyledText& text) {
    return state_->layouts.get(text, [&] {
        TextLayout layout;
        for (std::size_t begin = 0; begin <= text.text.size();) {
            const std::size_t end =
                text.mostWidth ? std::min(text.text.find('\n', begin), text.text.size()) : text.text.size();
            state_->typesetter->layOut(text, begin, end, state_->language, layout.rows);
            begin = end + 1;
        }
        layout.width = std::ranges::max_element(layout.rows, {}, &TextLayout::Row::width)->width;
        return layout;
    });
}

const TextLayout::Row& Fonts::layOutLine(std::string_view text, const TextStyle& style) {
    return layOut({std::string(text), {{text.size(), style.bold, style.italic}}}).rows.front();
}

double Fonts::measure(std::string_view text, const TextStyle& style) {
    return layOutLine(text, style).width * style.size;
}

TextImage Fonts::draw(std::span<const Glyph> glyphs, const TextStyle& style, int mostWidth) {
    return state_->typesetter->draw(glyphs, style, mostWidth);
}

void Fonts::endFrame() {
    state_->layouts.endFrame();
    state_->typesetter->endFrame();
}

} // namespace diorama
