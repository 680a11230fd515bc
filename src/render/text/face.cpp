#include "render/text/face.h"

#include <cmath>
#include <utility>

namespace diorama {
namespace {

constexpr int measuringSize = 256;
/// SDL_ttf takes whole points, so a low resolution is the way to sizes between whole pixels.
constexpr int stepsPerPixel = 8;
constexpr unsigned dotsPerInch = 72 / stepsPerPixel;

} // namespace

void Face::Closer::operator()(TTF_Font* font) const {
    TTF_CloseFont(font);
    TTF_Quit();
}

Face::Font Face::openFont(SDL_RWops* source, int index) {
    if (source == nullptr || TTF_Init() != 0) {
        return nullptr;
    }
    Font font(TTF_OpenFontIndexRW(source, 1, measuringSize, index));
    if (font) {
        // Glyphs then advance by fractions of a pixel, and text keeps its proportions at every size.
        TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    } else {
        TTF_Quit();
    }
    return font;
}

std::unique_ptr<Face> Face::open(const std::string& path, int index) {
    auto face = std::make_unique<Face>();
    const auto font = [&] { return openFont(SDL_RWFromFile(path.c_str(), "rb"), index); };
    return face->adopt(font(), font()) ? std::move(face) : nullptr;
}

std::unique_ptr<Face> Face::open(FontFile file) {
    auto face = std::make_unique<Face>();
    face->bytes_ = std::move(file.bytes);
    const auto font = [&bytes = face->bytes_] {
        return openFont(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 0);
    };
    return face->adopt(font(), font()) ? std::move(face) : nullptr;
}

bool Face::adopt(Font measuring, Font drawing) {
    measuring_ = std::move(measuring);
    drawing_ = std::move(drawing);
    // A bitmap font opens at whatever size it has.
    if (!measuring_ || !drawing_ || TTF_FontHeight(measuring_.get()) < measuringSize * 0.7) {
        return false;
    }
    style_ = TTF_GetFontStyle(measuring_.get());
    return true;
}

bool Face::has(char32_t codePoint) const {
    return TTF_GlyphIsProvided32(measuring_.get(), codePoint) != 0;
}

std::string Face::family() const {
    const char* name = TTF_FontFaceFamilyName(measuring_.get());
    return name != nullptr ? name : "";
}

void Face::prepare(TTF_Font* font, const ScriptRun& run, const TextStyle& style) const {
    const int wanted = style_ | (style.bold ? TTF_STYLE_BOLD : 0) | (style.italic ? TTF_STYLE_ITALIC : 0);
    if (TTF_GetFontStyle(font) != wanted) {
        TTF_SetFontStyle(font, wanted);
    }
    TTF_SetFontScriptName(font, run.script.data());
    TTF_SetFontDirection(font, run.rightToLeft ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
}

double Face::measure(const ScriptRun& run, const TextStyle& style) {
    prepare(measuring_.get(), run, style);
    int width = 0;
    TTF_SizeUTF8(measuring_.get(), run.text.c_str(), &width, nullptr);
    return style.size * width / measuringSize;
}

TextImage Face::draw(const ScriptRun& run, const TextStyle& style) {
    TTF_Font* font = drawing_.get();
    const int size = static_cast<int>(std::lround(std::max(style.size, 1.0) * stepsPerPixel));
    if (std::exchange(drawingSize_, size) != size) {
        TTF_SetFontSizeDPI(font, size, dotsPerInch, dotsPerInch);
    }
    prepare(font, run, style);
    return {Pixels::taking(TTF_RenderUTF8_Blended(font, run.text.c_str(), {255, 255, 255, 255})), TTF_FontAscent(font)};
}

} // namespace diorama
