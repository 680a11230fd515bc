#include "check/static/mentions.h"

#include "script/lua/lexer.h"

#include <algorithm>
#include <set>
#include <span>

namespace diorama {
namespace {

/// No call that is checked has a name further along than this.
constexpr std::size_t mostArguments = 2;
constexpr std::size_t longestArgument = 500;

using Tokens = std::span<const LuaToken>;

std::vector<LuaToken> tokensOf(std::string_view source, int firstLine) {
    std::vector<LuaToken> tokens;
    LuaLexer lexer(source, firstLine);
    for (LuaToken token = lexer.next(); !token.text.empty(); token = lexer.next()) {
        tokens.push_back(token);
    }
    return tokens;
}

bool is(Tokens tokens, std::size_t index, std::string_view text) {
    return index < tokens.size() && tokens[index].text == text;
}

bool is(Tokens tokens, std::size_t index, LuaToken::Kind kind) {
    return index < tokens.size() && tokens[index].kind == kind;
}

/// Reads `a.b["c"]`, and leaves what follows it.
std::string takeName(Tokens& tokens) {
    std::string name(tokens.front().text);
    tokens = tokens.subspan(1);
    while (true) {
        if (is(tokens, 0, ".") && is(tokens, 1, LuaToken::Kind::Word)) {
            name.append(".").append(tokens[1].text);
            tokens = tokens.subspan(2);
        } else if (const auto key = is(tokens, 0, "[") && is(tokens, 2, "]") ? tokens[1].value() : std::nullopt) {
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
        for (std::size_t i = 0; is(list, i, LuaToken::Kind::Word) && (i == 0 || is(list, i - 1, ",")); i += 2) {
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
        return {tokens.empty() ? std::nullopt : tokens.front().value()};
    }
    std::vector<std::optional<std::string>> arguments;
    for (std::string_view opening = "("; is(tokens, 0, opening) && arguments.size() < mostArguments; opening = ",") {
        const std::size_t count = argumentLength(tokens.subspan(1));
        if (count > 0) {
            arguments.push_back(count == 1 ? tokens[1].value() : std::nullopt);
        }
        tokens = tokens.subspan(count + 1);
    }
    return arguments;
}

} // namespace

void scanMentions(std::string_view source, const SourceLocation& start, Mentions& into) {
    constexpr std::string_view flagPrefix = "flags.";
    const std::vector<LuaToken> tokens = tokensOf(source, start.line);
    const std::set<std::string_view> locals = localsOf(tokens);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view before = i > 0 ? tokens[i - 1].text : "";
        if (tokens[i].kind != LuaToken::Kind::Word || before == "." || before == ":" ||
            locals.contains(tokens[i].text)) {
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
            if (name == "entity" && is(rest, 0, "(") && is(rest, 2, ")") && is(rest, 3, ":") && is(rest, 4, "play")) {
                std::vector<std::optional<std::string>> arguments = argumentsIn(rest.subspan(5));
                arguments.insert(arguments.begin(), rest[1].value());
                into.plays.push_back({"play", std::move(arguments), where});
            }
            into.calls.push_back({std::move(name), argumentsIn(rest), where});
        }
    }
}

} // namespace diorama
