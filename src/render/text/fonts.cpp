#include "render/text/fonts.h"

#include "base/text.h"
#include "render/text/code_points.h"
#include "render/text/face_finder.h"
#include "render/text/wrap.h"

#include <hb.h>

#include <algorithm>

namespace diorama {
namespace {

/// Text of one face and one script.
struct Piece {
    Face* face = nullptr;
    hb_script_t script = HB_SCRIPT_COMMON;
    ScriptRun run;
};

/// Longer pieces are cut, which bounds the size of any one image.
constexpr std::size_t mostPieceBytes = 512;

bool runsRightToLeft(hb_script_t script) {
    return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
}

/// The script of each character. Spaces and punctuation take that of the text before them, unless they lie between
/// the two directions, where they go with the line's first word.
std::vector<hb_script_t> scriptsOf(const std::vector<CodePoint>& points) {
    std::vector<hb_script_t> scripts;
    hb_script_t first = HB_SCRIPT_COMMON;
    hb_script_t last = HB_SCRIPT_COMMON;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), points[i].value);
        if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN) {
            continue;
        }
        if (first == HB_SCRIPT_COMMON) {
            first = last = script;
        }
        scripts.resize(i, runsRightToLeft(last) == runsRightToLeft(script) ? last : first);
        scripts.push_back(last = script);
    }
    scripts.resize(points.size(), runsRightToLeft(last) == runsRightToLeft(first) ? last : first);
    return scripts;
}

/// Numbers run left to right in every script, with the marks between their digits.
bool isInNumber(const std::vector<CodePoint>& points, std::size_t index) {
    const auto isDigit = [&](std::size_t i) {
        return i < points.size() && hb_unicode_general_category(hb_unicode_funcs_get_default(), points[i].value) ==
                                        HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER;
    };
    const bool mark = std::u32string_view(U".,:/").contains(points[index].value);
    return isDigit(index) || (mark && index > 0 && isDigit(index - 1) && isDigit(index + 1));
}

/// From the order of reading to that of the screen.
void arrange(std::vector<Piece>& pieces) {
    const bool lineRunsBack = !pieces.empty() && runsRightToLeft(pieces.front().script);
    const auto against = [lineRunsBack](const Piece& piece) { return runsRightToLeft(piece.script) != lineRunsBack; };
    for (auto start = pieces.begin(); start != pieces.end();) {
        start = std::find_if(start, pieces.end(), against);
        const auto end = std::find_if_not(start, pieces.end(), against);
        std::reverse(start, end);
        start = end;
    }
    if (lineRunsBack) {
        std::ranges::reverse(pieces);
    }
}

void paste(const Pixels& source, Pixels& target, int left, int top) {
    for (int y = 0; y < source.height; ++y) {
        for (int x = 0; x < std::min(source.width, target.width - left); ++x) {
            Pixel& pixel = target.at(left + x, top + y);
            pixel = source.at(x, y)[3] > pixel[3] ? source.at(x, y) : pixel;
        }
    }
}

} // namespace

struct Fonts::State {
    FaceFinder faces;
    /// In ems, by boldness, slant and text: a layout asks the same every frame.
    std::map<std::tuple<bool, bool, std::string>, double> widths;

    /// From left to right.
    std::vector<Piece> piecesOf(std::string_view text, const TextStyle& style) {
        const std::vector<CodePoint> points = codePointsOf(text);
        const std::vector<hb_script_t> scripts = scriptsOf(points);
        std::vector<Piece> pieces;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const char32_t character = points[i].value < U' ' ? U' ' : points[i].value;
            Face* face =
                !pieces.empty() && clingsToPrevious(character) ? pieces.back().face : faces.find(character, style);
            if (face == nullptr) {
                continue;
            }
            const bool rightToLeft = runsRightToLeft(scripts[i]) && !isInNumber(points, i);
            if (pieces.empty() || pieces.back().run.rightToLeft != rightToLeft || pieces.back().face != face ||
                pieces.back().script != scripts[i] || pieces.back().run.text.size() >= mostPieceBytes) {
                pieces.push_back({face, scripts[i], {.rightToLeft = rightToLeft}});
                hb_tag_to_string(hb_script_to_iso15924_tag(scripts[i]), pieces.back().run.script.data());
            }
            appendUtf8(pieces.back().run.text, character);
        }
        arrange(pieces);
        return pieces;
    }
};

Fonts::Fonts() : state_(std::make_unique<State>()) {}

Fonts::Fonts(std::vector<FontFile> files, Diagnostics& faults) : Fonts() {
    for (FontFile& file : files) {
        const SourceLocation where{.file = file.name};
        if (auto face = Face::open(std::move(file))) {
            state_->faces.addOwn(std::move(face));
        } else {
            faults.error(where, "not a scalable TrueType or OpenType font");
        }
    }
}

Fonts::Fonts(Fonts&& other) noexcept = default;
Fonts& Fonts::operator=(Fonts&& other) noexcept = default;
Fonts::~Fonts() = default;

double Fonts::measure(std::string_view text, const TextStyle& style) {
    constexpr std::size_t mostRemembered = 8192;
    if (state_->widths.size() >= mostRemembered) {
        state_->widths.clear();
    }
    const auto [width, isNew] = state_->widths.try_emplace({style.bold, style.italic, std::string(text)});
    if (isNew) {
        for (const Piece& piece : state_->piecesOf(text, style)) {
            width->second += piece.face->measure(piece.run, {1, style.bold, style.italic});
        }
    }
    return width->second * style.size;
}

std::vector<std::string_view> Fonts::wrap(std::string_view text, const TextStyle& style, double width) {
    return wrapText(text, width, [&](std::string_view line) { return measure(line, style); });
}

TextImage Fonts::draw(std::string_view text, const TextStyle& style, int mostWidth) {
    std::vector<std::pair<int, TextImage>> drawn;
    double pen = 0;
    int width = 0;
    int ascent = 0;
    int descent = 0;
    for (const Piece& piece : state_->piecesOf(text, style)) {
        if (pen >= mostWidth) {
            break;
        }
        const auto& [left, image] = drawn.emplace_back(std::lround(pen), piece.face->draw(piece.run, style));
        width = std::max(width, left + image.pixels.width);
        ascent = std::max(ascent, image.ascent);
        descent = std::max(descent, image.pixels.height - image.ascent);
        pen += piece.face->measure(piece.run, style);
    }
    TextImage line{Pixels::blank(std::min(width, mostWidth), ascent + descent), ascent};
    for (const auto& [left, image] : drawn) {
        paste(image.pixels, line.pixels, left, ascent - image.ascent);
    }
    return line;
}

} // namespace diorama
