#pragma once

#include <string_view>

/// A grapheme is what a reader takes for one character: a letter with its accents, a Korean syllable, a flag or a
/// joined emoji. Typing counts them, so the rules (Unicode's annex 29) and their table are ours, and no library's
/// version can change a replay.
namespace diorama::dialogue {

/// The bytes in the first grapheme of a text that is not empty.
[[nodiscard]] std::size_t firstGraphemeSize(std::string_view text);
[[nodiscard]] int countGraphemes(std::string_view text);

} // namespace diorama::dialogue
