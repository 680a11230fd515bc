#include "render/text/wrap.h"

#include "base/text.h"
#include "render/text/code_points.h"

#include <algorithm>
#include <array>

namespace diorama {
namespace {

constexpr char32_t zeroWidthSpace = U'\u200B';
constexpr char32_t zeroWidthJoiner = U'\u200D';
constexpr std::u32string_view neverFirst =
    U"!),.:;?]}’”…‥、。々〉》」』】〕〜ぁぃぅぇぉっゃゅょゎゝゞァィゥェォッャュョヮヵヶ・ーヽヾ"
    U"！），．：；？］｝～ะาำๆฯ";
constexpr std::u32string_view neverLast = U"([{‘“〈《「『【〔（［｛เแโใไ";
constexpr std::u32string_view dashes = U"-–—/";

bool writtenWithoutSpaces(char32_t c) {
    constexpr std::array<std::pair<char32_t, char32_t>, 8> blocks{{
        {0x0E00, 0x0FFF},   // Thai, Lao, Tibetan
        {0x1000, 0x109F},   // Myanmar
        {0x1780, 0x17FF},   // Khmer
        {0x2E80, 0x312F},   // Radicals, punctuation, kana, bopomofo
        {0x3190, 0xA4CF},   // Han, Yi
        {0xF900, 0xFAFF},   // Han compatibility forms
        {0xFF00, 0xFF9F},   // Full and half widths
        {0x20000, 0x3FFFF}, // Rare Han
    }};
    return std::ranges::any_of(blocks, [c](auto block) { return c >= block.first && c <= block.second; });
}

bool isSpace(char32_t c) {
    return c == U' ' || c == U'\t';
}

bool sameCharacter(char32_t before, char32_t after) {
    return clingsToPrevious(after) || before == zeroWidthJoiner;
}

bool mayBreakBetween(char32_t before, char32_t after) {
    if (isSpace(after) || sameCharacter(before, after) || neverFirst.contains(after) || neverLast.contains(before)) {
        return false;
    }
    const bool digit = after >= U'0' && after <= U'9';
    return isSpace(before) || before == zeroWidthSpace || (dashes.contains(before) && !digit) ||
           writtenWithoutSpaces(before) || writtenWithoutSpaces(after);
}

/// Byte offsets in a paragraph at which a line may end, rising; the last is its end.
struct Breaks {
    std::vector<std::size_t> good;
    std::vector<std::size_t> betweenCharacters;

    explicit Breaks(std::string_view paragraph) {
        const std::vector<CodePoint> points = codePointsOf(paragraph);
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (mayBreakBetween(points[i - 1].value, points[i].value)) {
                good.push_back(points[i].offset);
            }
            if (!sameCharacter(points[i - 1].value, points[i].value) && !isSpace(points[i].value)) {
                betweenCharacters.push_back(points[i].offset);
            }
        }
        good.push_back(paragraph.size());
        betweenCharacters.push_back(paragraph.size());
    }
};

std::string_view lineOf(std::string_view paragraph, std::size_t start, std::size_t end) {
    const std::string_view line = paragraph.substr(start, end - start);
    return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

} // namespace

std::vector<std::string_view> wrapText(std::string_view text, double width,
                                       const std::function<double(std::string_view)>& measure) {
    // No real line is this long, and measuring the rest of an endless word for every line would take for ever.
    constexpr std::size_t mostBytes = 4096;
    std::vector<std::string_view> lines;
    for (const std::string_view paragraph : split(text, '\n')) {
        const Breaks breaks(paragraph);
        std::size_t start = 0;
        const auto lastThatFits = [&](const std::vector<std::size_t>& ends) {
            std::size_t best = start;
            for (auto end = std::ranges::upper_bound(ends, start); end != ends.end(); ++end) {
                const std::string_view line = lineOf(paragraph, start, *end);
                if (line.size() > mostBytes || measure(line) > width) {
                    break;
                }
                best = *end;
            }
            return best;
        };
        do {
            std::size_t end = lastThatFits(breaks.good);
            if (end == start && !paragraph.empty()) {
                end = std::max(lastThatFits(breaks.betweenCharacters),
                               *std::ranges::upper_bound(breaks.betweenCharacters, start));
            }
            lines.push_back(lineOf(paragraph, start, end));
            start = end;
        } while (start < paragraph.size());
    }
    return lines;
}

} // namespace diorama
