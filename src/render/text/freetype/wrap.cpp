#include "render/text/freetype/wrap.h"

#include <hb.h>
#include <linebreak.h>
#include <thai/thwbrk.h>

#include <algorithm>

namespace diorama {
namespace {

bool isSpace(char32_t code) {
    return code == U' ' || code == U'\u3000';
}

bool isIn(hb_script_t script, char32_t code) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), code) == script;
}

/// Whether a code point that has no width is an invisible sign, such as a mark of direction, that follows a space.
bool beginsWord(std::u32string_view paragraph, std::size_t at) {
    return isSpace(paragraph[at - 1]) && hb_unicode_general_category(hb_unicode_funcs_get_default(), paragraph[at]) ==
                                             HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

/// Thai puts no spaces between words, so it takes a dictionary to find them.
void allowThaiBreaks(std::u32string_view paragraph, std::vector<bool>& allowed) {
    constexpr std::size_t longestPhrase = 1000;
    for (std::size_t begin = 0; begin < paragraph.size();) {
        const std::u32string_view ahead = paragraph.substr(begin, longestPhrase);
        const std::wstring phrase(
            ahead.begin(), std::ranges::find_if_not(ahead, [](char32_t code) { return isIn(HB_SCRIPT_THAI, code); }));
        if (!phrase.empty()) {
            std::vector<int> words(phrase.size());
            words.resize(std::max(th_brk_wc_find_breaks(nullptr, phrase.c_str(), words.data(), words.size()), 0));
            for (const int word : words) {
                allowed[begin + word] = true;
            }
        }
        begin += std::max<std::size_t>(phrase.size(), 1);
    }
}

/// Whether a row may begin at each code point, and at the end.
std::vector<bool> breaksIn(std::u32string_view paragraph, const std::string& language) {
    [[maybe_unused]] static const bool isStarted = (init_linebreak(), true);
    const std::vector<utf32_t> codes(paragraph.begin(), paragraph.end());
    std::string verdicts(codes.size(), LINEBREAK_NOBREAK);
    if (!codes.empty()) {
        set_linebreaks_utf32(codes.data(), codes.size(), language.c_str(), verdicts.data());
    }
    std::vector<bool> allowed(codes.size() + 1);
    for (std::size_t at = 1; at < codes.size(); ++at) {
        const bool splitsKoreanWord = isIn(HB_SCRIPT_HANGUL, codes[at - 1]) && isIn(HB_SCRIPT_HANGUL, codes[at]);
        // A break there would need a hyphen to be drawn.
        const bool followsSoftHyphen = codes[at - 1] == 0xAD;
        allowed[at] = verdicts[at - 1] == LINEBREAK_ALLOWBREAK && !splitsKoreanWord && !followsSoftHyphen;
    }
    allowThaiBreaks(paragraph, allowed);
    return allowed;
}

} // namespace

std::vector<RowRange> wrapRows(std::u32string_view paragraph, std::span<const double> widths, double mostWidth,
                               const std::string& language) {
    const std::vector<bool> allowed = breaksIn(paragraph, language);
    const auto endOfRow = [&](std::size_t begin) {
        std::size_t lastWord = begin;
        double width = 0;
        for (std::size_t at = begin; at < paragraph.size(); ++at) {
            width += widths[at];
            if (at == begin || isSpace(paragraph[at]) || (widths[at] == 0 && !beginsWord(paragraph, at))) {
                continue;
            }
            lastWord = allowed[at] ? at : lastWord;
            if (width > mostWidth) {
                return lastWord > begin ? lastWord : at;
            }
        }
        return paragraph.size();
    };
    std::vector<RowRange> rows;
    std::size_t begin = 0;
    do {
        RowRange& row = rows.emplace_back(RowRange{begin, endOfRow(begin)});
        begin = row.end;
        while (row.end > row.begin && isSpace(paragraph[row.end - 1])) {
            --row.end;
        }
    } while (begin < paragraph.size());
    return rows;
}

} // namespace diorama
