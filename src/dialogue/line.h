#pragma once

#include "base/color.h"
#include "dialogue/expression.h"

namespace diorama::dialogue {

/// A `do` or a `set`.
struct Mutation {
    Expression expression;
    /// False for `do!` and `$>>`: the conversation goes on while the call runs.
    bool waits = true;
};

struct Style {
    bool bold = false;
    bool italic = false;
    bool wave = false;
    bool shake = false;
    /// None for the text box's own colour.
    std::optional<Color> color;
    /// From `[key=…]`: the text is an action's name, and is drawn as the key or button that does it.
    bool isKey = false;

    bool operator==(const Style&) const = default;
};

/// The bytes from `begin` up to `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
    Style style;
};

/// What happens when typing reaches a place in the text.
struct Mark {
    enum class Kind { Wait, WaitForPress, Speed, Mutate };

    Kind kind = Kind::Wait;
    /// In bytes.
    std::size_t offset = 0;
    /// Seconds to wait, or the factor on the speed.
    double amount = 0;
    std::optional<Mutation> mutation;
};

/// Text with its markup worked out.
struct RichText {
    /// UTF-8.
    std::string plain;
    /// In order; together they cover the text.
    std::vector<Span> spans;
    /// In order.
    std::vector<Mark> marks;
    /// From `[next]`: the seconds after which the typed line moves on by itself.
    std::optional<double> nextAfter;
};

/// What one character says, or the narrator, whose name is empty.
struct Utterance {
    /// To show: translated.
    std::string speaker;
    /// To find the character by: not translated.
    std::string speakerId;
    RichText text;
    /// Without the "#": "happy", "mood=calm".
    std::vector<std::string> tags;
    /// From `[ID:…]`.
    std::string id;
    SourceLocation where;
};

struct Response : Utterance {
    /// False if its condition fails.
    bool allowed = true;
};

/// One beat of a conversation. Its text is empty where responses follow no line.
struct Line : Utterance {
    std::vector<Utterance> simultaneous;
    /// None, or at least one that is allowed.
    std::vector<Response> responses;
};

/// A line that shows exactly this text, whatever brackets it holds.
[[nodiscard]] inline Line plainLine(std::string text, const std::string& speaker = {}) {
    Line line{{speaker, speaker}};
    line.text.spans.push_back({0, text.size()});
    line.text.plain = std::move(text);
    return line;
}

} // namespace diorama::dialogue
