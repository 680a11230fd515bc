#include "check/static/mentions.h"

#include <algorithm>
#include <set>
#include <span>

namespace diorama {
namespace {

constexpr std::size_t npos = std::string_view::npos;
/// No call that is checked has a name further along than this.
constexpr std::size_t mostArguments = 2;
constexpr std::size_t longestArgument = 500;

struct Token {
    enum class Kind { Word, String, Sign };

    Kind kind = Kind::Sign;
    /// A string's has its quotes.
    std::string_view text;
    int line = 0;
};
using Tokens = std::span<const Token>;

bool isWordCharacter(char c) {
    return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// The length of the `[==[ ]==]` at the start of `rest`, or 0.
std::size_t longBracketLength(std::string_view rest) {
    const std::size_t level = rest.starts_with('[') ? rest.find_first_not_of('=', 1) : npos;
    if (level == npos || rest[level] != '[') {
        return 0;
    }
    const std::size_t end = rest.find(']' + std::string(level - 1, '=') + ']', level);
    return end == npos ? rest.size() : end + level + 1;
}

std::size_t quotedLength(std::string_view rest) {
    std::size_t at = 1;
    while (at < rest.size() && rest[at] != rest.front()) {
        at += rest[at] == '\\' ? 2 : 1;
    }
    return at + 1;
}

/// The token, space or comment at the start of `rest`.
Token firstOf(std::string_view rest) {
    if (rest.starts_with("--")) {
        const std::size_t block = longBracketLength(rest.substr(2));
        return {.text = rest.substr(0, block > 0 ? block + 2 : rest.find('\n'))};
    }
    if (const std::size_t size = rest[0] == '"' || rest[0] == '\'' ? quotedLength(rest) : longBracketLength(rest)) {
        return {Token::Kind::String, rest.substr(0, size)};
    }
    if (isWordCharacter(rest[0])) {
        return {Token::Kind::Word, {rest.begin(), std::ranges::find_if_not(rest, isWordCharacter)}};
    }
    return {.text = rest.substr(0, rest.starts_with("..") || rest.starts_with("==") ? 2 : 1)};
}

std::vector<Token> tokensOf(std::string_view rest, int line) {
    std::vector<Token> tokens;
    while (!rest.empty()) {
        const Token token = firstOf(rest);
        if (static_cast<unsigned char>(rest[0]) > ' ' && !rest.starts_with("--")) {
            tokens.push_back({token.kind, token.text, line});
        }
        line += static_cast<int>(std::ranges::count(token.text, '\n'));
        rest.remove_prefix(token.text.size());
    }
    return tokens;
}

bool is(Tokens tokens, std::size_t index, std::string_view text) {
    return index < tokens.size() && tokens[index].text == text;
}

bool is(Tokens tokens, std::size_t index, Token::Kind kind) {
    return index < tokens.size() && tokens[index].kind == kind;
}

/// Nothing for a string with an escape in it, which no name needs.
std::optional<std::string> valueOf(const Token& token) {
    const std::string_view text = token.text;
    const std::size_t edge = text.starts_with('[') ? text.find('[', 1) + 1 : 1;
    if (token.kind != Token::Kind::String || text.contains('\\') || text.size() < 2 * edge) {
        return std::nullopt;
    }
    return std::string(text.substr(edge, text.size() - 2 * edge));
}

/// Reads `a.b["c"]`, and leaves what follows it.
std::string takeName(Tokens& tokens) {
    std::string name(tokens.front().text);
    tokens = tokens.subspan(1);
    while (true) {
        if (is(tokens, 0, ".") && is(tokens, 1, Token::Kind::Word)) {
            name.append(".").append(tokens[1].text);
            tokens = tokens.subspan(2);
        } else if (const auto key = is(tokens, 0, "[") && is(tokens, 2, "]") ? valueOf(tokens[1]) : std::nullopt) {
            name.append(".").append(*key);
            tokens = tokens.subspan(3);
        } else {
            return name;
        }
    }
}

std::set<std::string_view> localsOf(Tokens tokens) {
    std::set<std::string_view> locals;
    const auto addList = [&](Tokens list) {
        for (std::size_t i = 0; is(list, i, Token::Kind::Word) && (i == 0 || is(list, i - 1, ",")); i += 2) {
            locals.insert(list[i].text);
        }
    };
    bool isInHeading = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view text = tokens[i].text;
        if (text == "local" || text == "for" || (text == "(" && isInHeading)) {
            addList(tokens.subspan(is(tokens, i + 1, "function") ? i + 2 : i + 1));
        }
        isInHeading = text == "function" || (isInHeading && text != "(");
    }
    return locals;
}

/// The number of tokens up to the comma or bracket that ends an argument.
std::size_t argumentLength(Tokens tokens) {
    std::size_t count = 0;
    for (int depth = 0; count < std::min(tokens.size(), longestArgument); ++count) {
        const std::string_view text = tokens[count].text;
        depth += text == "(" || text == "{" || text == "[" ? 1 : 0;
        depth -= text == ")" || text == "}" || text == "]" ? 1 : 0;
        if (depth < 0 || (depth == 0 && text == ",")) {
            break;
        }
    }
    return count;
}

/// `tokens` start just after the function's name.
std::vector<std::optional<std::string>> argumentsIn(Tokens tokens) {
    if (!is(tokens, 0, "(")) {
        return {tokens.empty() ? std::nullopt : valueOf(tokens.front())};
    }
    std::vector<std::optional<std::string>> arguments;
    for (std::string_view opening = "("; is(tokens, 0, opening) && arguments.size() < mostArguments; opening = ",") {
        const std::size_t count = argumentLength(tokens.subspan(1));
        if (count > 0) {
            arguments.push_back(count == 1 ? valueOf(tokens[1]) : std::nullopt);
        }
        tokens = tokens.subspan(count + 1);
    }
    return arguments;
}

} // namespace

void scanMentions(std::string_view source, const SourceLocation& start, Mentions& into) {
    constexpr std::string_view flagPrefix = "flags.";
    const std::vector<Token> tokens = tokensOf(source, start.line);
    const std::set<std::string_view> locals = localsOf(tokens);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view before = i > 0 ? tokens[i - 1].text : "";
        if (tokens[i].kind != Token::Kind::Word || before == "." || before == ":" || locals.contains(tokens[i].text)) {
            continue;
        }
        const SourceLocation where{start.file, tokens[i].line};
        Tokens rest = Tokens(tokens).subspan(i);
        std::string name = takeName(rest);
        if (name.starts_with(flagPrefix)) {
            into.flags.push_back({name.substr(flagPrefix.size()), where});
        } else if (before == "function" || is(rest, 0, "=")) {
            into.definitions.push_back(std::move(name));
        } else {
            into.calls.push_back({std::move(name), argumentsIn(rest), where});
        }
    }
}

} // namespace diorama
