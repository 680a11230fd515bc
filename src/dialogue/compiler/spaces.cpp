#include "dialogue/compiler/spaces.h"

#include "base/text.h"
#include "dialogue/compiler/markup.h"
#include "dialogue/compiler/outline.h"
#include "dialogue/compiler/scanning.h"
#include "dialogue/compiler/speech.h"

namespace diorama::dialogue {
namespace {

/// Sets each byte from `begin` up to `end` that is within a string, and clears the others.
void markStrings(std::string_view plain, std::size_t begin, std::size_t end, std::vector<bool>& isText) {
    char quote = 0;
    for (std::size_t at = begin; at < end; ++at) {
        isText[at] = quote != 0;
        if (quote != 0 && plain[at] == '\\') {
            ++at;
        } else if (plain[at] == '"' || plain[at] == '\'') {
            quote = quote == 0 ? plain[at] : (quote == plain[at] ? '\0' : quote);
        }
    }
}

/// For each byte of a line that has only plain spaces, whether it is the author's text rather than syntax.
std::vector<bool> textIn(std::string_view plain) {
    using enum Statement::Kind;
    std::vector<bool> isText(plain.size() + 1);
    const Statement statement = readStatement(Excerpt(trimmed(plain), {}));
    if (statement.kind != Speech && statement.kind != Response && statement.kind != Simultaneous) {
        markStrings(plain, 0, plain.size(), isText);
        return isText;
    }
    const std::string_view rest = statement.rest.text();
    const std::size_t start = plain.rfind(rest);
    const std::size_t colon = endOfSpeaker(rest);
    const std::string_view said = trimmed(rest.substr(0, findInText(rest, " =>")));
    const std::size_t firstSaid = colon == nowhere ? 0 : rest.find_first_not_of(" \t", colon + 1);
    for (std::size_t at = 0; at < rest.size();) {
        // "[[" opens a random choice of words.
        const std::size_t end = rest.substr(at).starts_with("[[") ? nowhere : endOfGroup(rest, at);
        if (end != nowhere) {
            markStrings(plain, start + at, start + end, isText);
            at = end;
        } else {
            // A space before a line's id, tags or condition only sets that apart.
            const std::string_view after = rest.substr(at + 1);
            const bool setsApart = after.starts_with("[ID:") || after.starts_with("[#") || after.starts_with("[if ");
            isText[start + at] = at >= firstSaid && at < said.size() && !setsApart;
            at += rest.substr(at).starts_with("[[") ? 2 : 1;
        }
    }
    return isText;
}

} // namespace

std::string withPlainSpacesInSyntax(std::string_view line) {
    std::string plain = withPlainSpaces(line);
    if (plain == line || trimmed(plain).empty() || plain.size() > longestLine) {
        return plain;
    }
    const std::vector<bool> isText = textIn(plain);
    // Where each odd space is in `plain`, in order.
    std::vector<std::size_t> places;
    std::ignore = withPlainSpaces(line, [&](std::string_view before, std::string_view /*after*/) {
        places.push_back(before.size());
        return false;
    });
    return withPlainSpaces(line, [&, next = std::size_t{0}](std::string_view, std::string_view) mutable {
        const std::size_t at = places[next++];
        // An invisible one has no byte of its own in `plain`, so it is judged by what stands before it too.
        return at > 0 && isText[at] && (plain[at] == ' ' || isText[at - 1]);
    });
}

} // namespace diorama::dialogue
