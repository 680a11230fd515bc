#include "dialogue/compiler/speech.h"

#include "base/text.h"
#include "dialogue/compiler/outline.h"
#include "dialogue/compiler/scanning.h"

namespace diorama::dialogue {
namespace {

/// Cuts out each `[prefix…]` and gives what stood after the prefix.
std::vector<std::string> takeLabels(Excerpt& source, std::string_view prefix) {
    std::vector<std::string> labels;
    for (std::size_t at = findInText(source.text(), prefix); at != nowhere;
         at = findInText(source.text(), prefix, at)) {
        const std::size_t end = endOfGroup(source.text(), at);
        if (end == nowhere) {
            break;
        }
        labels.emplace_back(source.part(at + prefix.size(), end - 1).text());
        source.erase(at, end);
    }
    return labels;
}

std::string takeId(Excerpt& source) {
    // "TR" is the older spelling.
    for (const std::string_view spaced : {" [ID:", " [TR:"}) {
        if (const std::size_t at = findInText(source.text(), spaced); at != nowhere) {
            source.erase(at, at + 1);
        }
        if (const std::vector<std::string> ids = takeLabels(source, spaced.substr(1)); !ids.empty()) {
            return ids.front();
        }
    }
    return {};
}

std::vector<std::string> takeTags(Excerpt& source) {
    std::vector<std::string> tags;
    for (const std::string& list : takeLabels(source, "[#")) {
        for (const std::string_view written : split(list, ',')) {
            const std::string_view tag = trimmed(written);
            tags.emplace_back(tag.substr(tag.starts_with('#') ? 1 : 0));
        }
    }
    return tags;
}

/// Where the `[if x /]` is, or else the last `[if x]` that no `[/if]` closes.
std::size_t findGuard(std::string_view text) {
    std::vector<std::size_t> unclosed;
    for (std::size_t at = findInText(text, "["); at != nowhere;) {
        const std::size_t end = endOfGroup(text, at);
        const std::string_view group = end == nowhere ? "[" : text.substr(at, end - at);
        if (group.starts_with("[if ") && trimmed(group.substr(0, group.size() - 1)).ends_with('/')) {
            return at;
        }
        if (group.starts_with("[if ")) {
            unclosed.push_back(at);
        } else if (group == "[/if]" && !unclosed.empty()) {
            unclosed.pop_back();
        }
        at = findInText(text, "[", at + group.size());
    }
    return unclosed.empty() ? nowhere : unclosed.back();
}

std::optional<Expression> takeGuard(Excerpt& source, bool isResponse, const Findings& findings) {
    const std::size_t begin = findGuard(source.text());
    if (begin == nowhere) {
        return std::nullopt;
    }
    const std::size_t end = endOfGroup(source.text(), begin);
    const std::string_view after = trimmed(source.text().substr(end));
    const bool closesItself = source.part(begin, end - 1).text().ends_with('/');
    if (!isResponse && !closesItself && !after.empty() && !after.starts_with("=>")) {
        return std::nullopt;
    }
    const Excerpt code = guardIn(source, begin, end);
    source.erase(begin, end);
    return findings.parseQuery(code);
}

/// Dialogue Manager's keys have these two escapes worked out, and the others as written.
std::string keyOf(std::string_view text) {
    std::string key;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view next = text.substr(at, text[at] == '\\' ? 2 : 1);
        key += next == "\\n" ? "\n" : (next == "\\:" ? ":" : next);
        at += next.size() - 1;
    }
    return key;
}

Phrase phraseOf(const Excerpt& source, const Findings& findings) {
    return {keyOf(source.text()), parseMarkup(source, findings)};
}

void takeJump(Excerpt& source, SpokenLine& line, const Findings& findings) {
    const std::string_view text = source.text();
    std::size_t arrow = findInText(text, "=>");
    while (arrow != nowhere && arrow > 0 && !std::string_view(" \t\n").contains(text[arrow - 1])) {
        arrow = findInText(text, "=>", arrow + 2);
    }
    if (arrow == nowhere) {
        return;
    }
    const bool returns = text.substr(arrow).starts_with("=><");
    const Excerpt title = source.part(arrow + (returns ? 3 : 2), findInText(text, "#", arrow));
    line.jump = Jump{phraseOf(title, findings), returns};
    line.jumpWhere = title.at();
    source.erase(arrow, text.size());
}

} // namespace

std::size_t endOfSpeaker(std::string_view text) {
    const std::string_view first = text.substr(0, text.find('\n'));
    return std::min(findInText(first, ": "), findInText(first, ":\t"));
}

SpokenLine readSpokenLine(Excerpt source, bool isResponse, const Findings& findings) {
    SpokenLine line;
    Speech& speech = line.speech;
    speech.where = source.at();
    if (!checkSize(source, findings.diagnostics)) {
        return line;
    }
    speech.id = takeId(source);
    speech.tags = takeTags(source);
    line.condition = takeGuard(source, isResponse, findings);
    takeJump(source, line, findings);

    const std::size_t colon = endOfSpeaker(source.text());
    if (colon != nowhere) {
        speech.speaker = phraseOf(source.part(0, colon), findings);
    }
    speech.text = phraseOf(source.part(colon == nowhere ? 0 : colon + 1), findings);
    return line;
}

} // namespace diorama::dialogue
