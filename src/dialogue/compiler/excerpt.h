#pragma once

#include "base/input.h"
#include "dialogue/expression.h"

namespace diorama::dialogue {

/// Author's text that remembers where each byte came from, however it is cut and joined.
class Excerpt {
public:
    Excerpt(std::string_view text, const SourceLocation& start);

    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] SourceLocation at(std::size_t offset = 0) const;

    /// From `begin` up to `end`, without spaces at either end.
    [[nodiscard]] Excerpt part(std::size_t begin, std::size_t end = std::string::npos) const;
    void erase(std::size_t begin, std::size_t end);
    void append(const Excerpt& more);

private:
    Excerpt() = default;

    std::string file_;
    std::string text_;
    /// Line and column of each byte, and of the end.
    std::vector<std::pair<int, int>> places_;
};

/// Where the parts of the compiler put what they find.
struct Findings {
    Diagnostics& diagnostics;
    std::vector<Expression>& expressions;
    /// What `[key=…]` may name.
    const ActionList& actions;

    /// Reports a fault, with `hint` after its message, and gives a stand-in so that compiling can go on.
    [[nodiscard]] Expression parse(const Excerpt& code, std::string_view hint = {}) const;
    /// The same, where an assignment can only be a slip.
    [[nodiscard]] Expression parseQuery(const Excerpt& code, std::string_view hint = {}) const;
};

} // namespace diorama::dialogue
