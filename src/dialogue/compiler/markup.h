#pragma once

#include "dialogue/compiler/excerpt.h"

namespace diorama::dialogue {

struct Piece;
/// Spoken text, parsed but not yet worked out.
using Markup = std::vector<Piece>;

struct Piece {
    enum class Kind {
        Text,
        /// `{{expression}}`.
        Insert,
        /// `[[a|b]]`: one of `parts`.
        Pick,
        /// `[if expression]`: the first of `parts` if it holds, else the second.
        Conditional,
        /// `[do expression]`, with the keyword in `text`.
        Mutation,
        /// `[key=action]`, with the action in `text`.
        Key,
        /// The tag named `text`; its one part is what follows "=".
        Opening,
        Closing,
    };

    Kind kind = Kind::Text;
    std::string text;
    std::optional<Expression> expression;
    std::vector<Markup> parts;
};

/// The longest line, with its continuations, in bytes.
inline constexpr std::size_t longestLine = 65'536;

/// Reports spoken text that is too long or too deep, or has so many brackets that matching them would take long.
[[nodiscard]] bool checkSize(const Excerpt& source, Diagnostics& diagnostics);

[[nodiscard]] inline std::string lineTooLong() {
    return "the line is over the limit of " + std::to_string(longestLine) + " bytes";
}

[[nodiscard]] Markup parseMarkup(const Excerpt& source, const Findings& findings);

/// Whether the conversation waits for a mutation written with this keyword.
[[nodiscard]] inline bool keywordWaits(std::string_view keyword) {
    return keyword != "do!" && keyword != "$>>";
}

} // namespace diorama::dialogue
