#include "script/lua/lexer.h"

#include "base/text.h"
#include "content/translation/escapes.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr std::string_view luaSpaces = " \t\n\r\v\f";
constexpr std::string_view luaWordCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

std::string_view takeBytes(std::string_view& rest, std::size_t count) {
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(taken.size());
    return taken;
}

/// Returns whether there were any.
bool skipRunOf(std::string_view& rest, std::string_view characters) {
    return !takeBytes(rest, rest.find_first_not_of(characters)).empty();
}

std::optional<std::string> takeLongString(std::string_view& rest) {
    const std::size_t second = rest.starts_with('[') ? rest.find_first_not_of('=', 1) : std::string_view::npos;
    if (second == std::string_view::npos || rest[second] != '[') {
        return std::nullopt;
    }
    const std::string closing = ']' + std::string(second - 1, '=') + ']';
    takeBytes(rest, second + 1);
    takeBytes(rest, rest.starts_with('\n') ? 1 : 0);
    const std::string_view text = takeBytes(rest, rest.find(closing));
    takeBytes(rest, closing.size());
    return std::string(text);
}

/// `rest` starts after the backslash, and is not empty.
void takeLuaEscape(std::string_view& rest, std::string& text) {
    if (const auto code = takeDigits(rest, 10, 3)) {
        text += static_cast<char>(*code);
        return;
    }
    const char letter = takeBytes(rest, 1).front();
    if (letter == 'x') {
        text += static_cast<char>(takeDigits(rest, 16, 2).value_or(0));
    } else if (letter == 'u') {
        takeBytes(rest, 1);
        appendUtf8(text, takeDigits(rest, 16, rest.size()).value_or(0));
        takeBytes(rest, 1);
    } else if (letter == 'z') {
        skipRunOf(rest, luaSpaces);
    } else {
        text += escapedCharacter(letter).value_or(letter);
    }
}

std::optional<std::string> takeLuaString(std::string_view& rest) {
    if (!rest.starts_with('"') && !rest.starts_with('\'')) {
        return takeLongString(rest);
    }
    const std::string_view quote = takeBytes(rest, 1);
    std::string text;
    for (auto piece = takeBytes(rest, 1); !piece.empty() && piece != quote && piece != "\n";
         piece = takeBytes(rest, 1)) {
        if (piece == "\\" && !rest.empty()) {
            takeLuaEscape(rest, text);
        } else {
            text += piece;
        }
    }
    return text;
}

} // namespace

std::optional<std::string> LuaToken::value() const {
    std::string_view rest = text;
    return takeLuaString(rest);
}

LuaToken LuaLexer::next() {
    const std::string_view before = rest_;
    for (skipRunOf(rest_, luaSpaces); rest_.starts_with("--"); skipRunOf(rest_, luaSpaces)) {
        takeBytes(rest_, 2);
        if (!takeLongString(rest_)) {
            takeBytes(rest_, rest_.find('\n'));
        }
    }
    line_ += static_cast<int>(std::count(before.begin(), rest_.begin(), '\n'));

    LuaToken token{.text = rest_, .line = line_};
    if (takeLuaString(rest_)) {
        token.kind = LuaToken::Kind::String;
    } else if (skipRunOf(rest_, luaWordCharacters)) {
        token.kind = LuaToken::Kind::Word;
    } else if (!skipRunOf(rest_, ".") && !skipRunOf(rest_, ":") && !skipRunOf(rest_, "=")) {
        takeBytes(rest_, 1);
    }
    token.text.remove_suffix(rest_.size());
    line_ += static_cast<int>(std::ranges::count(token.text, '\n'));
    return token;
}

} // namespace diorama
