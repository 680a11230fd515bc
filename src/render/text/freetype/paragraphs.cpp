#include "render/text/freetype/paragraphs.h"

#include "base/languages.h"
#include "base/utf8.h"
#include "dialogue/graphemes.h"
#include "render/text/freetype/wrap.h"

#include <fribidi.h>
#include <hb.h>

#include <algorithm>
#include <numeric>

namespace diorama {
namespace {

/// Unicode's stand-in for a picture in a line.
constexpr char32_t objectCharacter = 0xFFFC;
/// A longer run is shaped in pieces, since a pile of marks takes time by the square of its height.
constexpr std::size_t longestRun = 1024;

bool isUnprintable(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029;
}

bool isOwnScript(hb_script_t script) {
    return script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED && script != HB_SCRIPT_UNKNOWN;
}

/// The text between two line breaks.
class Paragraph {
public:
    Paragraph(const StyledText& source, std::size_t begin, std::size_t end, const std::string& language,
              FaceFinder& faces)
        : source_(source), end_(end), language_(language), faces_(faces) {
        readLetters(begin);
        findScripts();
        findDirections();
        for (std::size_t first = 0, next = 1; first < letters_.size(); first = next++) {
            while (next < letters_.size() && next - first < longestRun && runOf(next) == runOf(first)) {
                ++next;
            }
            shape(first, next);
        }
    }

    void addRows(std::vector<TextLayout::Row>& rows) const {
        for (const RowRange range : source_.mostWidth ? wrapRows(codes_, widths_, *source_.mostWidth, language_)
                                                      : std::vector{RowRange{0, codes_.size()}}) {
            rows.push_back(rowOf(range));
        }
    }

private:
    /// What is known of one code point.
    struct Letter {
        std::size_t offset = 0;
        std::size_t span = 0;
        /// None for a gap.
        std::optional<std::uint32_t> face;
        hb_script_t script = HB_SCRIPT_COMMON;
        /// Only the first letter of a cluster has glyphs.
        std::size_t firstGlyph = 0;
        std::size_t glyphCount = 0;
    };

    void addLetter(char32_t code, const Letter& letter, double width) {
        codes_ += isUnprintable(code) ? U' ' : code;
        letters_.push_back(letter);
        widths_.push_back(width);
    }

    void readLetters(std::size_t at) {
        while (at < end_) {
            const auto span = std::ranges::upper_bound(source_.spans, at, {}, &StyledText::Span::end);
            const auto number = static_cast<std::size_t>(span - source_.spans.begin());
            std::string_view rest = std::string_view(source_.text).substr(at, std::min(span->end, end_) - at);
            if (span->gap) {
                addLetter(objectCharacter, {at, number}, *span->gap);
                at += rest.size();
                continue;
            }
            rest = rest.substr(0, dialogue::firstGraphemeSize(rest));
            const std::optional<std::uint32_t> face = faces_.find(rest, {span->bold, span->italic, language_});
            for (at += rest.size(); !rest.empty();) {
                const std::size_t offset = at - rest.size();
                addLetter(takeCodePoint(rest), {offset, number, face}, 0);
            }
        }
    }

    /// Spaces, punctuation and accents take the script of the letter before them.
    void findScripts() {
        hb_script_t last = HB_SCRIPT_COMMON;
        for (std::size_t at = 0; at < letters_.size(); ++at) {
            const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), codes_[at]);
            letters_[at].script = last = isOwnScript(script) ? script : last;
        }
    }

    void findDirections() {
        const std::vector<FriBidiChar> codes(codes_.begin(), codes_.end());
        const auto count = static_cast<FriBidiStrIndex>(codes.size());
        std::vector<FriBidiBracketType> brackets(codes.size());
        types_.resize(codes.size());
        levels_.resize(codes.size());
        fribidi_get_bidi_types(codes.data(), count, types_.data());
        fribidi_get_bracket_types(codes.data(), count, types_.data(), brackets.data());
        const auto readsFromRight = [](FriBidiCharType type) {
            return type == FRIBIDI_TYPE_RTL || type == FRIBIDI_TYPE_AL;
        };
        if (std::ranges::any_of(types_, readsFromRight) && isWrittenRightToLeft(language_)) {
            direction_ = FRIBIDI_PAR_RTL;
        }
        std::ignore =
            fribidi_get_par_embedding_levels_ex(types_.data(), brackets.data(), count, &direction_, levels_.data());
    }

    /// Neighbours that agree in these are shaped together, whatever their colours.
    [[nodiscard]] std::tuple<std::optional<std::uint32_t>, hb_script_t, FriBidiLevel, bool>
    runOf(std::size_t at) const {
        return {letters_[at].face, letters_[at].script, levels_[at], source_.spans[letters_[at].span].bold};
    }

    void shape(std::size_t begin, std::size_t end) {
        const Letter& first = letters_[begin];
        if (!first.face) {
            return;
        }
        const Face& face = faces_[*first.face];
        const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer(hb_buffer_create(), hb_buffer_destroy);
        // It is given the whole paragraph, so that Arabic letters join across a change of style.
        hb_buffer_add_utf32(buffer.get(), reinterpret_cast<const std::uint32_t*>(codes_.data()),
                            static_cast<int>(codes_.size()), static_cast<unsigned>(begin),
                            static_cast<int>(end - begin));
        hb_buffer_set_direction(buffer.get(), levels_[begin] % 2 == 1 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_script(buffer.get(), first.script);
        hb_buffer_set_language(buffer.get(), hb_language_from_string(language_.c_str(), -1));
        hb_shape(face.shaper(), buffer.get(), nullptr, 0);

        const hb_glyph_info_t* shapes = hb_buffer_get_glyph_infos(buffer.get(), nullptr);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
        const double thickening = face.thickening(source_.spans[first.span].bold);
        constexpr double em = Face::unitsPerEm;
        for (unsigned at = 0; at < hb_buffer_get_length(buffer.get()); ++at) {
            Letter& letter = letters_[shapes[at].cluster];
            double& width = widths_[shapes[at].cluster];
            letter.firstGlyph = letter.glyphCount++ == 0 ? glyphs_.size() : letter.firstGlyph;
            glyphs_.push_back({*first.face, shapes[at].codepoint, static_cast<float>(width + places[at].x_offset / em),
                               static_cast<float>(places[at].y_offset / em)});
            width += places[at].x_advance / em + (places[at].x_advance != 0 ? thickening : 0);
        }
    }

    [[nodiscard]] bool startsCluster(std::size_t at) const {
        return letters_[at].glyphCount > 0 || source_.spans[letters_[at].span].gap;
    }

    /// The letters of a row from left to right.
    [[nodiscard]] std::vector<FriBidiStrIndex> visualOrder(RowRange range) const {
        const std::span levelsInRow = std::span(levels_).subspan(range.begin, range.end - range.begin);
        std::vector<FriBidiLevel> levels(levelsInRow.begin(), levelsInRow.end());
        std::vector<FriBidiStrIndex> order(levels.size());
        std::iota(order.begin(), order.end(), static_cast<FriBidiStrIndex>(range.begin));
        std::ignore = fribidi_reorder_line(0, types_.data() + range.begin, static_cast<FriBidiStrIndex>(order.size()),
                                           0, direction_, levels.data(), nullptr, order.data());
        return order;
    }

    [[nodiscard]] TextLayout::Row rowOf(RowRange range) const {
        TextLayout::Row row{.isRightToLeft = direction_ == FRIBIDI_PAR_RTL};
        for (const std::size_t at : visualOrder(range)) {
            if (!startsCluster(at)) {
                continue;
            }
            std::size_t next = at + 1;
            while (next < letters_.size() && !startsCluster(next)) {
                ++next;
            }
            const Letter& letter = letters_[at];
            row.clusters.push_back({letter.offset, next < letters_.size() ? letters_[next].offset : end_, letter.span,
                                    row.width, row.glyphs.size(), row.glyphs.size() + letter.glyphCount});
            for (const Glyph& glyph : std::span(glyphs_).subspan(letter.firstGlyph, letter.glyphCount)) {
                row.glyphs.emplace_back(glyph).x += static_cast<float>(row.width);
            }
            row.width += widths_[at];
        }
        return row;
    }

    const StyledText& source_;
    std::size_t end_;
    const std::string& language_;
    FaceFinder& faces_;
    FriBidiParType direction_ = FRIBIDI_PAR_ON;
    /// These five have an element for each code point. A cluster's width is all its first letter's.
    std::u32string codes_;
    std::vector<Letter> letters_;
    std::vector<double> widths_;
    std::vector<FriBidiCharType> types_;
    std::vector<FriBidiLevel> levels_;
    /// Each is placed from the left edge of its cluster.
    std::vector<Glyph> glyphs_;
};

} // namespace

void layOutParagraph(const StyledText& text, std::size_t begin, std::size_t end, const std::string& language,
                     FaceFinder& faces, std::vector<TextLayout::Row>& rows) {
    Paragraph(text, begin, end, language, faces).addRows(rows);
}

} // namespace diorama
