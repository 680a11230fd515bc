#include "base/text.h"
#include "dialogue/compiler/outline.h"
#include "dialogue/compiler/scanning.h"
#include "dialogue/expression/tokens.h"

#include <algorithm>
#include <array>

namespace diorama::dialogue {
namespace {

struct Keyword {
    std::string_view word;
    Statement::Kind kind;
    /// What may follow at once, in place of a space.
    std::string_view joined;
};

constexpr std::array<Keyword, 12> keywords{{
    {"-", Statement::Kind::Response},
    {"|", Statement::Kind::Simultaneous},
    {"~", Statement::Kind::Title},
    {"if", Statement::Kind::If, "(!"},
    {"elif", Statement::Kind::Elif, "(!"},
    {"else if", Statement::Kind::Elif, "(!"},
    {"else", Statement::Kind::Else, ":#"},
    {"while", Statement::Kind::While, "(!"},
    {"match", Statement::Kind::Match},
    {"when", Statement::Kind::When},
    {"import", Statement::Kind::Import},
    {"using", Statement::Kind::Using},
}};

Keyword keywordOf(std::string_view text) {
    if (const std::string_view word = mutationKeyword(text); !word.empty()) {
        return {word, Statement::Kind::Mutation};
    }
    if (text.starts_with("=>")) {
        return {"", Statement::Kind::Jump};
    }
    if (text.starts_with('~') && isName(text.substr(1))) {
        return {"~", Statement::Kind::Title};
    }
    // A dash or a bar on a line of its own is text.
    const auto found = std::ranges::find_if(keywords, [text](const Keyword& keyword) {
        const std::size_t size = keyword.word.size();
        const bool joins = text.size() > size && text.starts_with(keyword.word) && keyword.joined.contains(text[size]);
        return joins || (text != "-" && text != "|" && startsWithWord(text, keyword.word));
    });
    return found == keywords.end() ? Keyword{"", Statement::Kind::Speech} : *found;
}

/// Takes `%`, its weight and its condition off the front of the statement.
void readChance(Statement& statement) {
    const std::string_view text = statement.rest.text();
    const std::size_t end = std::min(text.find_first_not_of("0123456789.", 1), text.size());
    const std::optional<double> weight = end == 1 ? 1 : parseNumber(text.substr(1, end - 1));
    if (!weight || !(startsWithWord(text.substr(end), "") || text.substr(end).starts_with("[if "))) {
        return;
    }
    statement.chance = {*weight};
    statement.rest = statement.rest.part(end);

    const std::string_view after = statement.rest.text();
    const std::size_t close = after.starts_with("[if ") ? endOfGroup(after, 0) : nowhere;
    if (close == nowhere) {
        return;
    }
    const std::size_t closing = findInText(after, "[/if]", close);
    const bool isInline = closing < findInText(after, "[if ", close) && !after.substr(0, close).ends_with("/]");
    if (!isInline) {
        statement.chance->condition = guardIn(statement.rest, 0, close);
        statement.rest = statement.rest.part(close);
    }
}

Excerpt withoutCommentOrColon(const Excerpt& source) {
    const Excerpt code = source.part(0, findInCode(source.text(), '#'));
    return code.text().ends_with(':') ? code.part(0, code.text().size() - 1) : code;
}

} // namespace

Statement readStatement(const Excerpt& line) {
    Statement statement{line, line.at()};
    if (line.text().starts_with('%')) {
        readChance(statement);
    }
    const std::string_view text = statement.rest.text();
    if (text.empty()) {
        statement.kind = Statement::Kind::Block;
        return statement;
    }
    const Keyword keyword = keywordOf(text);
    statement.kind = keyword.kind;
    statement.keyword = keyword.word;

    const std::string_view escaped = text.substr(1);
    const bool escapes = text[0] == '\\' && !escaped.starts_with('=') &&
                         (escaped.find_first_of("%-~") == 0 || keywordOf(escaped).kind != Statement::Kind::Speech);
    statement.rest = statement.rest.part(escapes ? 1 : keyword.word.size());
    if (needsChildren(keyword.kind) || keyword.kind == Statement::Kind::Title ||
        keyword.kind == Statement::Kind::Using) {
        statement.rest = withoutCommentOrColon(statement.rest);
    }
    return statement;
}

Excerpt guardIn(const Excerpt& source, std::size_t begin, std::size_t end) {
    const Excerpt code = source.part(begin + std::string_view("[if").size(), end - 1);
    return code.text().ends_with('/') ? code.part(0, code.text().size() - 1) : code;
}

bool needsChildren(Statement::Kind kind) {
    constexpr std::array kinds{Statement::Kind::If,    Statement::Kind::Elif,  Statement::Kind::Else,
                               Statement::Kind::While, Statement::Kind::Match, Statement::Kind::When,
                               Statement::Kind::Block};
    return std::ranges::find(kinds, kind) != kinds.end();
}

bool isName(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isNameByte);
}

} // namespace diorama::dialogue
