#include "dialogue/graphemes.h"

#include "base/utf8.h"
#include "dialogue/grapheme_table.h"

#include <algorithm>

namespace diorama::dialogue {
namespace {

bool isAmong(std::u32string_view edges, char32_t codePoint) {
    return (std::ranges::upper_bound(edges, codePoint) - edges.begin()) % 2 == 1;
}

bool formSyllable(char32_t before, char32_t after) {
    constexpr char32_t firstSyllable = 0xAC00;
    constexpr char32_t lastSyllable = 0xD7A3;
    // Of each run of this many syllables, the first has no final consonant.
    constexpr char32_t finals = 28;
    const auto isSyllable = [](char32_t code) { return code >= firstSyllable && code <= lastSyllable; };
    if (isAmong(unicode::leadingJamo, before)) {
        return isAmong(unicode::leadingJamo, after) || isAmong(unicode::vowelJamo, after) || isSyllable(after);
    }
    if (isAmong(unicode::vowelJamo, before) || (isSyllable(before) && (before - firstSyllable) % finals == 0)) {
        return isAmong(unicode::vowelJamo, after) || isAmong(unicode::trailingJamo, after);
    }
    return (isSyllable(before) || isAmong(unicode::trailingJamo, before)) && isAmong(unicode::trailingJamo, after);
}

} // namespace

std::size_t firstGraphemeSize(std::string_view text) {
    constexpr char32_t zeroWidthJoiner = 0x200D;
    std::string_view rest = text;
    char32_t before = takeCodePoint(rest);
    char32_t base = before;
    bool isHalfAFlag = isAmong(unicode::flagHalves, before);
    while (!rest.empty()) {
        std::string_view further = rest;
        const char32_t after = takeCodePoint(further);
        const bool clings = isAmong(unicode::joiners, after);
        const bool isFlagHalf = isAmong(unicode::flagHalves, after);
        const bool joinsEmoji =
            before == zeroWidthJoiner && isAmong(unicode::pictographs, base) && isAmong(unicode::pictographs, after);
        const bool joins = clings || joinsEmoji || (isHalfAFlag && isFlagHalf) || isAmong(unicode::prefixes, before) ||
                           formSyllable(before, after);
        if (!joins || isAmong(unicode::controls, before) || isAmong(unicode::controls, after)) {
            break;
        }
        isHalfAFlag = isFlagHalf && !isHalfAFlag;
        base = clings ? base : after;
        before = after;
        rest = further;
    }
    return text.size() - rest.size();
}

int countGraphemes(std::string_view text) {
    int count = 0;
    for (; !text.empty(); ++count) {
        text.remove_prefix(firstGraphemeSize(text));
    }
    return count;
}

} // namespace diorama::dialogue
