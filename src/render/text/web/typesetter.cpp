#include "render/text/typesetter.h"

#include "base/languages.h"
#include "base/web/page.h"
#include "dialogue/graphemes.h"
#include "render/images/raster.h"

#include <algorithm>

namespace diorama {
namespace {

using emscripten::val;

/// The page's text.js does the work. A glyph's `face` is its number for a piece of text that must be drawn in one go,
/// and `index` is one grapheme of that piece.
class BrowserTypesetter final : public Typesetter {
public:
    void layOut(const StyledText& text, std::size_t begin, std::size_t end, const std::string& language,
                std::vector<TextLayout::Row>& rows) override {
        std::vector<TextLayout::Cluster> clusters;
        const val letters = val::array();
        for (std::size_t at = begin; at < end; at = clusters.back().end) {
            const auto span = std::ranges::upper_bound(text.spans, at, {}, &StyledText::Span::end);
            const std::string_view rest = std::string_view(text.text).substr(at, std::min(span->end, end) - at);
            const std::size_t size = span->gap ? rest.size() : dialogue::firstGraphemeSize(rest);
            clusters.push_back({at, at + size, static_cast<std::size_t>(span - text.spans.begin())});
            letters.call<void>("push", pageObject("text", std::string(rest.substr(0, size)), "bold", span->bold,
                                                  "italic", span->italic, "gap", span->gap.value_or(-1)));
        }
        const val laidOut = page("text").call<val>("layOut", letters, text.mostWidth.value_or(-1), language,
                                                   isWrittenRightToLeft(language));
        for (const val& row : laidOut) {
            rows.push_back(rowOf(row, clusters));
        }
    }

    TextImage draw(std::span<const Glyph> glyphs, const TextStyle& style, int mostWidth) override {
        const val parts = val::array();
        for (const Glyph& glyph : glyphs) {
            parts.call<void>("push", pageObject("piece", glyph.face, "place", glyph.index, "x", glyph.x));
        }
        const val drawn = page("text").call<val>("draw", parts, style.size, mostWidth);
        const val image = drawn["image"];
        Pixels whole = Pixels::blank(image["width"].as<int>(), image["height"].as<int>());
        copyFromPage(image["data"], std::as_writable_bytes(std::span(whole.data)));
        const PixelRect kept = paintedPart(whole, 0);
        return {cropped(whole, kept.left, kept.top, kept.width, kept.height, 0), drawn["left"].as<int>() + kept.left,
                drawn["top"].as<int>() - kept.top};
    }

private:
    static TextLayout::Row rowOf(const val& laidOut, std::span<const TextLayout::Cluster> clusters) {
        TextLayout::Row row{.width = laidOut["width"].as<double>(),
                            .isRightToLeft = laidOut["isRightToLeft"].as<bool>()};
        for (const val& letter : laidOut["letters"]) {
            TextLayout::Cluster& cluster = row.clusters.emplace_back(clusters[letter["number"].as<std::size_t>()]);
            cluster.x = letter["x"].as<double>();
            cluster.firstGlyph = row.glyphs.size();
            if (const int piece = letter["piece"].as<int>(); piece >= 0) {
                row.glyphs.push_back({static_cast<std::uint32_t>(piece), letter["place"].as<std::uint32_t>(),
                                      static_cast<float>(cluster.x)});
            }
            cluster.endGlyph = row.glyphs.size();
        }
        return row;
    }
};

} // namespace

/// The page has given the game's fonts to the browser already, since that cannot be done without waiting.
// NOLINTBEGIN(performance-unnecessary-value-param): the desktop's keeps them.
std::unique_ptr<Typesetter> makeTypesetter(std::vector<FontFile> /*files*/, Diagnostics& /*faults*/,
                                           FontSearch /*installed*/) {
    return std::make_unique<BrowserTypesetter>();
}
// NOLINTEND(performance-unnecessary-value-param)

} // namespace diorama
