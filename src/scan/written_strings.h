#pragma once

#include "base/game_folder.h"

namespace diorama {

/// A plain string in a script or in an expression of a dialogue, with what the code around it says of its use.
struct WrittenString {
    /// Offsets in bytes, which take in its quotes.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string value;
    /// The innermost call that it stands in, as "map.change" or ":play", and which argument it is part of, from 0.
    std::string call;
    std::size_t argument = 0;
    /// The key that it is given to in a table, as in `spawn = "gate"`.
    std::string field;
    /// The plain first argument of that call, or the plain `map` of that table, if it comes earlier.
    std::optional<std::string> lead;
};

[[nodiscard]] std::vector<WrittenString> stringsInLua(std::string_view source);
/// Leaves out what characters say. `source` is the text of the file `name`, with its own line ends.
[[nodiscard]] std::vector<WrittenString> stringsInDialogue(const GameFolder& folder, const std::string& name,
                                                           std::string_view source);

/// Returns the lines of a text with any line ends, without those ends or a byte-order mark.
[[nodiscard]] std::vector<std::string_view> linesOfFile(std::string_view text);

} // namespace diorama
