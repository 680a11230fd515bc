#pragma once

#include <optional>
#include <string_view>

/// What the strings of `.po` files and of Lua have in common.
namespace diorama {

/// What a backslash and this letter or quote stand for.
[[nodiscard]] std::optional<char> escapedCharacter(char letter);

/// Takes a number of up to `mostDigits` digits off the front of `text`.
[[nodiscard]] std::optional<unsigned> takeDigits(std::string_view& text, int base, std::size_t mostDigits);

} // namespace diorama
