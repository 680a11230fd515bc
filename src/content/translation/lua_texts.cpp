#include "content/translation/lua_texts.h"

#include "base/text.h"
#include "content/translation/escapes.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr std::string_view spaces = " \t\n\r\v\f";
constexpr std::string_view wordCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

struct Token {
    /// As it stands in the source; empty at the end.
    std::string_view written;
    /// Only a string has one.
    std::optional<std::string> value;
};

/// Knows only as much of Lua as it takes to tell strings, comments and words apart. Faults are Lua's to report.
class Lexer {
public:
    explicit Lexer(std::string_view source) : rest_(source) {}

    Token next() {
        for (skip(spaces); rest_.starts_with("--"); skip(spaces)) {
            take(2);
            if (!longString()) {
                take(rest_.find('\n'));
            }
        }
        const std::string_view start = rest_;
        std::optional<std::string> value = rest_.starts_with('"') || rest_.starts_with('\'') ? quoted() : longString();
        if (!value && skip(wordCharacters).empty() && skip(".").empty() && skip(":").empty()) {
            take(1);
        }
        return {start.substr(0, start.size() - rest_.size()), std::move(value)};
    }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view skip(std::string_view characters) { return take(rest_.find_first_not_of(characters)); }

    std::optional<std::string> longString() {
        const std::size_t second = rest_.starts_with('[') ? rest_.find_first_not_of('=', 1) : std::string_view::npos;
        if (second == std::string_view::npos || rest_[second] != '[') {
            return std::nullopt;
        }
        const std::string closing = ']' + std::string(second - 1, '=') + ']';
        take(second + 1);
        take(rest_.starts_with('\n') ? 1 : 0);
        const std::string_view text = take(rest_.find(closing));
        take(closing.size());
        return std::string(text);
    }

    std::string quoted() {
        const std::string_view quote = take(1);
        std::string text;
        for (auto piece = take(1); !piece.empty() && piece != quote && piece != "\n"; piece = take(1)) {
            if (piece == "\\" && !rest_.empty()) {
                appendEscape(text);
            } else {
                text += piece;
            }
        }
        return text;
    }

    void appendEscape(std::string& text) {
        if (const auto code = takeDigits(rest_, 10, 3)) {
            text += static_cast<char>(*code);
            return;
        }
        const char letter = take(1).front();
        if (letter == 'x') {
            text += static_cast<char>(takeDigits(rest_, 16, 2).value_or(0));
        } else if (letter == 'u') {
            take(1);
            appendUtf8(text, takeDigits(rest_, 16, rest_.size()).value_or(0));
            take(1);
        } else if (letter == 'z') {
            skip(spaces);
        } else {
            text += escapedCharacter(letter).value_or(letter);
        }
    }

    std::string_view rest_;
};

struct Argument {
    /// If it is made of literals alone.
    std::optional<std::string> text;
    bool isLast = true;
};

Argument readArgument(Lexer& lexer) {
    std::string text;
    for (Token piece = lexer.next(); piece.value; piece = lexer.next()) {
        text += *piece.value;
        const std::string_view after = lexer.next().written;
        if (after == "," || after == ")") {
            return {text, after == ")"};
        }
        if (after != "..") {
            break;
        }
    }
    return {};
}

/// Looks ahead with its own copy of the lexer, so that calls among the arguments are found later.
std::optional<SourceText> readCall(Lexer lexer) {
    const Token opening = lexer.next();
    if (opening.value) {
        return SourceText{.text = *opening.value};
    }
    const Argument first = opening.written == "(" ? readArgument(lexer) : Argument();
    if (!first.text) {
        return std::nullopt;
    }
    const Argument second = first.isLast ? Argument() : readArgument(lexer);
    return SourceText{.text = *first.text, .plural = second.isLast ? "" : *second.text};
}

} // namespace

std::vector<SourceText> findLuaTexts(std::string_view source, const std::string& fileName) {
    std::vector<SourceText> texts;
    Lexer lexer(source);
    std::string_view before;
    const auto* counted = source.begin();
    int line = 1;
    for (Token token = lexer.next(); !token.written.empty(); token = lexer.next()) {
        const bool isCall = token.written == "tr" && before != "." && before != ":";
        before = token.written;
        if (auto text = isCall ? readCall(lexer) : std::nullopt) {
            line += static_cast<int>(std::count(counted, token.written.begin(), '\n'));
            counted = token.written.begin();
            text->where = {fileName, line};
            texts.push_back(std::move(*text));
        }
    }
    return texts;
}

} // namespace diorama
