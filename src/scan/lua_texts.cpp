#include "scan/lua_texts.h"

#include "script/lua/lexer.h"

namespace diorama {
namespace {

struct Argument {
    /// If it is made of literals alone.
    std::optional<std::string> text;
    bool isLast = true;
};

Argument readArgument(LuaLexer& lexer) {
    std::string text;
    while (const std::optional<std::string> piece = lexer.next().value()) {
        text += *piece;
        const std::string_view after = lexer.next().text;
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
std::optional<SourceText> readCall(LuaLexer lexer) {
    const LuaToken opening = lexer.next();
    if (std::optional<std::string> text = opening.value()) {
        return SourceText{.text = std::move(*text)};
    }
    const Argument first = opening.text == "(" ? readArgument(lexer) : Argument();
    if (!first.text) {
        return std::nullopt;
    }
    const Argument second = first.isLast ? Argument() : readArgument(lexer);
    return SourceText{.text = *first.text, .plural = second.isLast ? "" : *second.text};
}

} // namespace

std::vector<SourceText> findLuaTexts(std::string_view source, const std::string& fileName) {
    std::vector<SourceText> texts;
    LuaLexer lexer(source);
    std::string_view before;
    for (LuaToken token = lexer.next(); !token.text.empty(); token = lexer.next()) {
        const bool isCall = token.text == "tr" && before != "." && before != ":";
        before = token.text;
        if (auto text = isCall ? readCall(lexer) : std::nullopt) {
            text->where = {fileName, token.line};
            texts.push_back(std::move(*text));
        }
    }
    return texts;
}

} // namespace diorama
