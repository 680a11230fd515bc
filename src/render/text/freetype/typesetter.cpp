#include "render/text/typesetter.h"

#include "render/images/recent_cache.h"
#include "render/text/freetype/paragraphs.h"

#include <algorithm>
#include <climits>
#include <cmath>

namespace diorama {
namespace {

constexpr std::size_t mostGlyphBytes = std::size_t{8} << 20U;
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

class FreeTypesetter final : public Typesetter {
public:
    FreeTypesetter(std::vector<FontFile> files, Diagnostics& faults, FontSearch installed)
        : faces_(std::move(installed)) {
        for (FontFile& file : files) {
            if (!faces_.addOwn(std::move(file.bytes))) {
                faults.error({.file = file.name}, "not a scalable TrueType or OpenType font");
            }
        }
    }

    void layOut(const StyledText& text, std::size_t begin, std::size_t end, const std::string& language,
                std::vector<TextLayout::Row>& rows) override {
        layOutParagraph(text, begin, end, language, faces_, rows);
    }

    TextImage draw(std::span<const Glyph> glyphs, const TextStyle& style, int mostWidth) override {
        std::vector<PlacedImage> placed;
        TextImage line{.left = INT_MAX, .top = INT_MIN};
        int right = INT_MIN;
        int bottom = INT_MAX;
        for (const Glyph& glyph : glyphs) {
            if (std::abs(glyph.x) * style.size >= mostWidth || std::abs(glyph.y) > highestMark) {
                continue;
            }
            if (const PlacedImage next = place(glyph, style); !next.image->coverage.empty()) {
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

    void endFrame() override { images_.endFrame(); }

private:
    PlacedImage place(const Glyph& glyph, const TextStyle& style) {
        const double x = std::round(glyph.x * style.size * shiftsPerPixel) / shiftsPerPixel;
        const double shift = x - std::floor(x);
        const GlyphImage& image = images_.get(
            {glyph.face, glyph.index, style.size, static_cast<int>(shift * shiftsPerPixel), style.bold, style.italic},
            [&] { return faces_[glyph.face].draw(glyph.index, style.size, shift, style.bold, style.italic); });
        return {&image, static_cast<int>(std::floor(x)) + image.left,
                static_cast<int>(std::lround(glyph.y * style.size)) + image.top};
    }

    FaceFinder faces_;
    /// By face, index, size, shift, boldness and slant.
    RecentCache<std::tuple<std::uint32_t, std::uint32_t, double, int, bool, bool>, GlyphImage> images_{mostGlyphBytes};
};

} // namespace

std::unique_ptr<Typesetter> makeTypesetter(std::vector<FontFile> files, Diagnostics& faults, FontSearch installed) {
    return std::make_unique<FreeTypesetter>(std::move(files), faults, std::move(installed));
}

} // namespace diorama
