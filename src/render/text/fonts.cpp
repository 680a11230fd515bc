#include "render/text/fonts.h"

#include "render/images/recent_cache.h"
#include "render/text/face_finder.h"

#include <algorithm>
#include <climits>
#include <cmath>

namespace diorama {
namespace {

constexpr std::size_t mostKeptBytes = std::size_t{8} << 20U;
/// A glyph is drawn at this many places within a pixel.
constexpr int shiftsPerPixel = 4;
/// A pile of marks is cut off this many ems from the baseline.
constexpr float highestMark = 2;

struct PlacedImage {
    const GlyphImage* image = nullptr;
    /// Of its top left corner; +y is up.
    int left = 0;
    int top = 0;
};

/// Adds up, so that two joined letters that each cover half of a pixel leave no seam.
void addCoverage(const PlacedImage& placed, TextImage& line) {
    const GlyphImage& image = *placed.image;
    const int left = placed.left - line.left;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < std::min(image.width, line.pixels.width - left); ++x) {
            Pixel& pixel = line.pixels.at(left + x, line.top - placed.top + y);
            const int sum = pixel[3] + image.coverage[static_cast<std::size_t>(y) * image.width + x];
            pixel = {255, 255, 255, static_cast<std::uint8_t>(std::min(sum, 255))};
        }
    }
}

} // namespace

struct Fonts::State {
    using Layouts = RecentCache<StyledText, TextLayout>;

    FaceFinder faces;
    std::string language = "en";
    Layouts layouts{mostKeptBytes};
    /// By face, index, size, shift, boldness and slant.
    RecentCache<std::tuple<std::uint32_t, std::uint32_t, double, int, bool, bool>, GlyphImage> images{mostKeptBytes};

    PlacedImage place(const Glyph& glyph, const TextStyle& style) {
        const double x = std::round(glyph.x * style.size * shiftsPerPixel) / shiftsPerPixel;
        const double shift = x - std::floor(x);
        const GlyphImage& image = images.get(
            {glyph.face, glyph.index, style.size, static_cast<int>(shift * shiftsPerPixel), style.bold, style.italic},
            [&] { return faces[glyph.face].draw(glyph.index, style.size, shift, style.bold, style.italic); });
        return {&image, static_cast<int>(std::floor(x)) + image.left,
                static_cast<int>(std::lround(glyph.y * style.size)) + image.top};
    }
};

Fonts::Fonts() : state_(std::make_unique<State>(State{FaceFinder(installedFonts())})) {}

Fonts::Fonts(std::vector<FontFile> files, Diagnostics& faults, FontSearch installed)
    : state_(std::make_unique<State>(State{FaceFinder(std::move(installed))})) {
    for (FontFile& file : files) {
        if (!state_->faces.addOwn(std::move(file.bytes))) {
            faults.error({.file = file.name}, "not a scalable TrueType or OpenType font");
        }
    }
}

Fonts::Fonts(Fonts&& other) noexcept = default;
Fonts& Fonts::operator=(Fonts&& other) noexcept = default;
Fonts::~Fonts() = default;

void Fonts::setLanguage(const std::string& language) {
    if (language != state_->language) {
        state_->language = language;
        state_->layouts = State::Layouts(mostKeptBytes);
    }
}

const TextLayout& Fonts::layOut(const StyledText& text) {
    return state_->layouts.get(text, [&] { return layOutText(text, state_->language, state_->faces); });
}

const TextLayout::Row& Fonts::layOutLine(std::string_view text, const TextStyle& style) {
    return layOut({std::string(text), {{text.size(), style.bold, style.italic}}}).rows.front();
}

double Fonts::measure(std::string_view text, const TextStyle& style) {
    return layOutLine(text, style).width * style.size;
}

TextImage Fonts::draw(std::span<const Glyph> glyphs, const TextStyle& style, int mostWidth) {
    std::vector<PlacedImage> placed;
    TextImage line{.left = INT_MAX, .top = INT_MIN};
    int right = INT_MIN;
    int bottom = INT_MAX;
    for (const Glyph& glyph : glyphs) {
        if (std::abs(glyph.x) * style.size >= mostWidth || std::abs(glyph.y) > highestMark) {
            continue;
        }
        if (const PlacedImage next = state_->place(glyph, style); !next.image->coverage.empty()) {
            placed.push_back(next);
            line.left = std::min(line.left, next.left);
            line.top = std::max(line.top, next.top);
            right = std::max(right, next.left + next.image->width);
            bottom = std::min(bottom, next.top - next.image->height);
        }
    }
    if (placed.empty()) {
        return {Pixels::blank(1, 1)};
    }
    line.pixels = Pixels::blank(std::min(right - line.left, mostWidth), line.top - bottom);
    for (const PlacedImage& each : placed) {
        addCoverage(each, line);
    }
    return line;
}

void Fonts::endFrame() {
    state_->layouts.endFrame();
    state_->images.endFrame();
}

} // namespace diorama
