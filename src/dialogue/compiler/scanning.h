#pragma once

#include <cstddef>
#include <string_view>

namespace diorama::dialogue {

inline constexpr std::size_t nowhere = std::string_view::npos;

/// Whether `text` is `word`, or starts with it and a space.
[[nodiscard]] bool startsWithWord(std::string_view text, std::string_view word);

/// The `do`, `do!`, `set`, `$>` or `$>>` that starts `text`; empty if none does.
[[nodiscard]] std::string_view mutationKeyword(std::string_view text);

/// In an expression: the first `wanted` from `from` on that is outside strings and outside brackets opened since.
[[nodiscard]] std::size_t findInCode(std::string_view code, char wanted, std::size_t from = 0);

/// In spoken text: just past the `[…]` or `{{…}}` that opens at `opening`; nowhere if none opens or it never closes.
[[nodiscard]] std::size_t endOfGroup(std::string_view text, std::size_t opening);

/// In spoken text: the first `wanted` from `from` on that is not escaped and not inside a group.
[[nodiscard]] std::size_t findInText(std::string_view text, std::string_view wanted, std::size_t from = 0);

} // namespace diorama::dialogue
