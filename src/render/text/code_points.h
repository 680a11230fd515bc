#pragma once

#include <string_view>
#include <vector>

namespace diorama {

struct CodePoint {
    char32_t value = 0;
    /// In bytes from the start of the text.
    std::size_t offset = 0;
};

/// Each byte that is not part of valid UTF-8 becomes the replacement character.
[[nodiscard]] std::vector<CodePoint> codePointsOf(std::string_view utf8);

/// Whether it belongs with the character before it: an accent, a vowel sign, a joiner or the like.
[[nodiscard]] bool clingsToPrevious(char32_t codePoint);

} // namespace diorama
