#include "editor/text/utf16.h"

#include "base/files.h"

#include <algorithm>
#include <bit>

namespace diorama::editor {

std::string toUtf16(std::string_view text, std::string_view model) {
    const bool isBigEndian = model.starts_with('\xFE');
    const bool hasReturns =
        model.contains(isBigEndian ? std::string_view("\0\r\0\n", 4) : std::string_view("\r\0\n\0", 4));
    std::string bytes(model.substr(0, 2));
    const auto put = [&](char32_t unit) {
        bytes +=
            {static_cast<char>(isBigEndian ? unit >> 8U : unit), static_cast<char>(isBigEndian ? unit : unit >> 8U)};
    };
    // It may be from before the file became UTF-16, with a mark and line ends of its own.
    const std::string plain = decodeText(text, "").value_or(std::string(text));
    text = plain;
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const int ones = std::countl_one(lead);
        const std::string_view sequence = text.substr(0, std::max(ones, 1));
        char32_t point = lead & (0x7FU >> ones);
        for (const char part : sequence.substr(1)) {
            point = point << 6U | (static_cast<unsigned char>(part) & 0x3FU);
        }
        text.remove_prefix(sequence.size());
        if (point == '\n' && hasReturns) {
            put('\r');
        } else if (point > 0xFFFF) {
            put(0xD800 + ((point - 0x10000) >> 10U));
            point = 0xDC00 + (point & 0x3FFU);
        }
        put(point);
    }
    return bytes;
}

} // namespace diorama::editor
