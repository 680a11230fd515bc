#pragma once

#include <string>
#include <string_view>

/// The one place that knows how UTF-8 spells a code point.
namespace diorama {

inline constexpr char32_t replacementCharacter = U'\uFFFD';

/// False for a byte that continues a code point.
[[nodiscard]] bool startsCodePoint(char byte);
[[nodiscard]] int countCodePoints(std::string_view text);
void appendUtf8(std::string& text, char32_t codePoint);

/// Takes the first code point off a text that is not empty. A byte that is not UTF-8 gives the replacement character.
[[nodiscard]] char32_t takeCodePoint(std::string_view& text);

/// The bytes before the first that is not UTF-8.
[[nodiscard]] std::string_view validStartOf(std::string_view text);
[[nodiscard]] bool isUtf8(std::string_view text);

/// As many whole code points as fit in `mostBytes`.
[[nodiscard]] std::string_view cutToBytes(std::string_view text, std::size_t mostBytes);

/// Appends UTF-16 as UTF-8. It stops at a broken surrogate pair, and then returns false.
[[nodiscard]] bool appendUtf16(std::string& text, std::u16string_view units);

} // namespace diorama
