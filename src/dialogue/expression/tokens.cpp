#include "dialogue/expression/tokens.h"

#include "base/paths.h"
#include "base/text.h"

#include <algorithm>
#include <array>

namespace diorama::dialogue {
namespace {

using Scanned = std::expected<Token, std::string>;

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// Word processors put these in, and they would otherwise pass for letters of a name.
bool startsWithCurlyQuote(std::string_view text) {
    return text.starts_with("“") || text.starts_with("”") || text.starts_with("‘") || text.starts_with("’");
}

std::size_t spaceAtStart(std::string_view text) {
    return text.substr(0, 1).find_first_of(" \t\n") == 0 ? 1 : oddSpaceAtStart(text);
}

Scanned scanNumber(std::string_view text) {
    const auto continues = [text](std::size_t at) {
        const char next = at + 1 < text.size() ? text[at + 1] : ' ';
        const bool exponentSign = (text[at] == '-' || text[at] == '+') && text[at - 1] == 'e';
        return isNameByte(text[at]) || exponentSign || (text[at] == '.' && (isDigit(next) || !isNameByte(next)));
    };
    std::size_t size = 1;
    while (size < text.size() && spaceAtStart(text.substr(size)) == 0 && continues(size)) {
        ++size;
    }
    Token token{Token::Kind::Constant, 0, text.substr(0, size)};
    std::string digits(token.text);
    std::erase(digits, '_');
    if (const std::optional<std::int64_t> whole = parseInteger(digits)) {
        token.constant = *whole;
    } else if (const std::optional<double> real = parseNumber(digits)) {
        token.constant = *real;
    } else {
        return std::unexpected(inQuotes(token.text) + " is not a number");
    }
    return token;
}

Scanned scanString(std::string_view text, std::size_t opening) {
    std::string contents;
    for (std::size_t at = opening + 1; at < text.size(); ++at) {
        if (text[at] == text[opening]) {
            return Token{Token::Kind::Constant, 0, text.substr(0, at + 1), std::move(contents)};
        }
        constexpr std::string_view escaped = "nt\\\"'";
        constexpr std::string_view meant = "\n\t\\\"'";
        const bool escapes = text[at] == '\\' && at + 1 < text.size() && escaped.contains(text[at + 1]);
        contents += escapes ? meant[escaped.find(text[++at])] : text[at];
    }
    return std::unexpected("this string has no closing quote");
}

Token scanWord(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && isNameByte(text[size]) && spaceAtStart(text.substr(size)) == 0) {
        ++size;
    }
    return {Token::Kind::Word, 0, text.substr(0, size)};
}

Scanned scan(std::string_view text) {
    if (isDigit(text[0]) || (text.size() > 1 && text[0] == '.' && isDigit(text[1]))) {
        return scanNumber(text);
    }
    // Godot's &"name" and ^"path" are plain strings here.
    const std::size_t opening = text.size() > 1 && (text[0] == '&' || text[0] == '^') ? 1 : 0;
    if (text[opening] == '"' || text[opening] == '\'') {
        return scanString(text, opening);
    }
    if (startsWithCurlyQuote(text)) {
        return std::unexpected("a string needs straight quotes (\"), not curly ones");
    }
    if (isNameByte(text[0])) {
        return scanWord(text);
    }
    constexpr std::array pairs{"==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "&&", "||", "?."};
    if (std::ranges::find(pairs, text.substr(0, 2)) != pairs.end()) {
        return Token{Token::Kind::Sign, 0, text.substr(0, 2)};
    }
    if (std::string_view("+-*/%<>=!.,:()[]{}").contains(text[0])) {
        return Token{Token::Kind::Sign, 0, text.substr(0, 1)};
    }
    return std::unexpected(inQuotes(text.substr(0, 1)) + " means nothing in an expression");
}

} // namespace

bool isNameByte(char byte) {
    return byte == '_' || isLetterOrDigit(byte);
}

std::expected<std::vector<Token>, TermFault> tokenize(std::string_view text) {
    std::vector<Token> tokens;
    std::size_t at = 0;
    while (at < text.size()) {
        if (text[at] == '#') {
            at = std::min(text.find('\n', at), text.size());
        } else if (const std::size_t space = spaceAtStart(text.substr(at)); space > 0) {
            at += space;
        } else if (tokens.size() == mostTokens) {
            tokens.push_back({Token::Kind::Excess, at});
            return tokens;
        } else {
            Scanned token = scan(text.substr(at));
            if (!token) {
                return std::unexpected(TermFault{at, token.error()});
            }
            token->offset = at;
            at += token->text.size();
            tokens.push_back(std::move(*token));
        }
    }
    tokens.push_back({Token::Kind::End, at});
    return tokens;
}

} // namespace diorama::dialogue
