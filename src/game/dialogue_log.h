#pragma once

#include "dialogue/line.h"

namespace diorama {

/// A line that the player has read, or a response that the player chose, in the language that it was shown in.
struct SaidLine {
    std::string speaker;
    /// As a script's text: `[key=…]` is its only markup.
    std::string text;
    bool isChoice = false;

    [[nodiscard]] auto fields() const { return std::tie(speaker, text, isChoice); }
};

/// The last things that were said, the oldest first.
struct DialogueLog {
    static constexpr std::size_t mostLines = 100;
    /// A longer text or name is cut.
    static constexpr std::size_t mostBytes = 2000;

    std::vector<SaidLine> lines;

    /// Leaves out an utterance with no text.
    void add(const dialogue::Utterance& utterance, bool isChoice = false);
    /// Cuts what is too long, and forgets the oldest line if there are too many.
    void add(const SaidLine& line);
    [[nodiscard]] auto fields() const { return std::tie(lines); }
};

} // namespace diorama
