#include "render/text/code_points.h"

#include <hb.h>

#include <bit>

namespace diorama {
namespace {

/// The code point at the start of `text` and its length in bytes.
std::pair<char32_t, std::size_t> decodeFirst(std::string_view text) {
    constexpr std::pair<char32_t, std::size_t> invalid{U'\uFFFD', 1};
    const auto lead = static_cast<unsigned char>(text[0]);
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size == 0) {
        return {lead, 1};
    }
    if (size == 1 || size > 4 || size > text.size()) {
        return invalid;
    }
    char32_t value = lead & (0x7FU >> size);
    for (const char next : text.substr(1, size - 1)) {
        if ((next & 0xC0) != 0x80) {
            return invalid;
        }
        value = value << 6U | (next & 0x3FU);
    }
    const bool allowed = value >= 0x80 && value <= 0x10FFFF && (value < 0xD800 || value > 0xDFFF);
    return allowed ? std::pair{value, size} : invalid;
}

} // namespace

std::vector<CodePoint> codePointsOf(std::string_view utf8) {
    std::vector<CodePoint> all;
    for (std::size_t offset = 0; offset < utf8.size();) {
        const auto [value, size] = decodeFirst(utf8.substr(offset));
        all.push_back({value, offset});
        offset += size;
    }
    return all;
}

bool clingsToPrevious(char32_t codePoint) {
    switch (hb_unicode_general_category(hb_unicode_funcs_get_default(), codePoint)) {
    case HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_FORMAT:
        return true;
    default:
        // Emoji skin tones.
        return codePoint >= 0x1F3FB && codePoint <= 0x1F3FF;
    }
}

} // namespace diorama
