#include "base/utf8.h"

#include <utf8.h>

#include <algorithm>

namespace diorama {

bool startsCodePoint(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

int countCodePoints(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(text, startsCodePoint));
}

void appendUtf8(std::string& text, char32_t codePoint) {
    utf8::unchecked::append(codePoint, std::back_inserter(text));
}

char32_t takeCodePoint(std::string_view& text) {
    constexpr std::size_t longestSpelling = 4;
    const std::string_view valid = validStartOf(text.substr(0, longestSpelling));
    if (valid.empty()) {
        text.remove_prefix(1);
        return replacementCharacter;
    }
    const char* next = valid.data();
    const char32_t codePoint = utf8::unchecked::next(next);
    text.remove_prefix(next - valid.data());
    return codePoint;
}

std::string_view validStartOf(std::string_view text) {
    return text.substr(0, utf8::find_invalid(text));
}

bool isUtf8(std::string_view text) {
    return utf8::is_valid(text);
}

std::string_view cutToBytes(std::string_view text, std::size_t mostBytes) {
    while (mostBytes > 0 && mostBytes < text.size() && !startsCodePoint(text[mostBytes])) {
        --mostBytes;
    }
    return text.substr(0, mostBytes);
}

bool appendUtf16(std::string& text, std::u16string_view units) {
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
        return true;
    } catch (const utf8::exception&) {
        return false;
    }
}

} // namespace diorama
