#pragma once

#include "dialogue/compiler/excerpt.h"
#include "dialogue/script.h"

namespace diorama::dialogue {

/// A line of a file, sorted by how it starts, with the lines indented under it.
struct Statement {
    enum class Kind {
        Speech,
        Simultaneous,
        Response,
        Title,
        Jump,
        Mutation,
        If,
        Elif,
        Else,
        While,
        Match,
        When,
        Import,
        Using,
        /// A `%` with nothing after it.
        Block,
    };

    /// What a `%` and its options say.
    struct Chance {
        double weight = 1;
        std::optional<Excerpt> condition;
    };

    /// What follows the keyword.
    Excerpt rest;
    SourceLocation where;
    Kind kind = Kind::Speech;
    std::string keyword;
    std::optional<Chance> chance;
    /// The `##` comments above it.
    std::string notes;
    /// Columns of indentation.
    int width = 0;
    int blankLinesBefore = 0;
    /// A branch that holds only a comment is empty on purpose.
    bool holdsComment = false;
    std::vector<Statement> children;
};

/// The statements at the top level of a file.
[[nodiscard]] std::vector<Statement> readOutline(const SourceFile& file, Diagnostics& diagnostics);

/// Sorts one line, which is neither blank nor a comment.
[[nodiscard]] Statement readStatement(const Excerpt& line);

/// The expression in the `[if x]` or `[if x /]` from `begin` up to `end`.
[[nodiscard]] Excerpt guardIn(const Excerpt& source, std::size_t begin, std::size_t end);

/// Whether it means nothing without lines under it.
[[nodiscard]] bool needsChildren(Statement::Kind kind);

[[nodiscard]] bool isName(std::string_view text);

} // namespace diorama::dialogue
