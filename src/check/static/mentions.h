#pragma once

#include "content/vocabulary.h"

namespace diorama {

/// A call as it is written, with whichever of its arguments are plain strings.
struct WrittenCall {
    /// Dotted: "map.change".
    std::string function;
    /// Nothing for one that is worked out as the game runs. A function that is only named gets one such argument.
    std::vector<std::optional<std::string>> arguments;
    SourceLocation where;

    /// Counts from 0. Null if it is missing or not a plain string.
    [[nodiscard]] const std::string* literal(std::size_t index) const {
        return index < arguments.size() && arguments[index] ? &*arguments[index] : nullptr;
    }
};

/// What a piece of source says of the game's globals, as far as its tokens tell.
struct Mentions {
    std::vector<WrittenCall> calls;
    /// Each `entity(id):play(clip)`, with the id and the clip as its arguments.
    std::vector<WrittenCall> plays;
    /// What follows `flags.`.
    std::vector<Reference> flags;
    /// Dotted names that are assigned to, or declared as functions.
    std::vector<std::string> definitions;
};

/// Reads Lua, or an expression of the dialogue language, that begins on the line `start`. A name that is a local or a
/// parameter anywhere in it is left out everywhere in it.
void scanMentions(std::string_view source, const SourceLocation& start, Mentions& into);

} // namespace diorama
