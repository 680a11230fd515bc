#pragma once

#include "dialogue/expression/term.h"

namespace diorama::dialogue {

struct Token {
    enum class Kind {
        Word,
        Sign,
        Constant,
        End,
        /// Stands for all that follow the first `mostTokens`.
        Excess,
    };

    Kind kind = Kind::End;
    std::size_t offset = 0;
    /// As written.
    std::string_view text;
    Value constant;
};

inline constexpr std::size_t mostTokens = 65'536;

/// The last token is always the end or the excess.
[[nodiscard]] std::expected<std::vector<Token>, TermFault> tokenize(std::string_view text);

/// Letters, digits, "_" and every byte beyond ASCII.
[[nodiscard]] bool isNameByte(char byte);

} // namespace diorama::dialogue
