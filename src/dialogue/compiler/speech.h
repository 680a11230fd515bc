#pragma once

#include "dialogue/compiler/program.h"

namespace diorama::dialogue {

/// All that is written on a line or a response: `Speaker: text [#tag] [if condition /] [ID:id] => title`.
struct SpokenLine {
    Speech speech;
    std::optional<Expression> condition;
    /// Its file is left for the caller to fill in.
    std::optional<Jump> jump;
    SourceLocation jumpWhere;
};

/// An `[if]` with no `[/if]` is the whole line's condition: anywhere in a response, and at the end of other lines.
[[nodiscard]] SpokenLine readSpokenLine(Excerpt source, bool isResponse, const Findings& findings);

/// Where the ": " after the speaker's name is; nowhere for narration.
[[nodiscard]] std::size_t endOfSpeaker(std::string_view text);

} // namespace diorama::dialogue
