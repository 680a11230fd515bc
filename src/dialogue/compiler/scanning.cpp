#include "dialogue/compiler/scanning.h"

#include "base/limits.h"

namespace diorama::dialogue {
namespace {

/// Quotes count only in code: in prose they are apostrophes.
bool opensCode(std::string_view text) {
    return text.starts_with("{{") || (text.starts_with('[') && (startsWithWord(text.substr(1), "if") ||
                                                                !mutationKeyword(text.substr(1)).empty()));
}

std::size_t endOfCode(std::string_view text, std::size_t opening) {
    if (text[opening] == '[') {
        const std::size_t closing = findInCode(text, ']', opening + 1);
        return closing == nowhere ? nowhere : closing + 1;
    }
    const std::size_t closing = findInCode(text, '}', opening + 2);
    return closing != nowhere && text.substr(closing).starts_with("}}") ? closing + 2 : nowhere;
}

} // namespace

bool startsWithWord(std::string_view text, std::string_view word) {
    return text.starts_with(word) && (text == word || text[word.size()] == ' ' || text[word.size()] == '\t');
}

std::string_view mutationKeyword(std::string_view text) {
    for (const std::string_view word : {"do", "do!", "set", "$>>", "$>"}) {
        if (text.size() > word.size() && (word[0] == '$' ? text.starts_with(word) : startsWithWord(text, word))) {
            return word;
        }
    }
    return {};
}

std::size_t findInCode(std::string_view code, char wanted, std::size_t from) {
    int depth = 0;
    char quote = 0;
    for (std::size_t at = from; at < code.size() && depth <= limits::nesting; ++at) {
        const char byte = code[at];
        if (quote != 0) {
            at += byte == '\\' ? 1 : 0;
            quote = byte == quote ? '\0' : quote;
        } else if (byte == wanted && depth <= 0) {
            return at;
        } else if (byte == '"' || byte == '\'') {
            quote = byte;
        } else {
            depth += int{std::string_view("([{").contains(byte)} - int{std::string_view(")]}").contains(byte)};
        }
    }
    return nowhere;
}

std::size_t endOfGroup(std::string_view text, std::size_t opening) {
    const bool isBracket = text[opening] == '[';
    if (!isBracket && !text.substr(opening).starts_with("{{")) {
        return nowhere;
    }
    if (text.find(isBracket ? ']' : '}', opening) == nowhere) {
        return nowhere;
    }
    if (opensCode(text.substr(opening))) {
        return endOfCode(text, opening);
    }
    int depth = 0;
    for (std::size_t at = opening; at < text.size() && depth <= limits::nesting; ++at) {
        if (opensCode(text.substr(at))) {
            const std::size_t end = endOfCode(text, at);
            if (end == nowhere) {
                return nowhere;
            }
            at = end - 1;
        } else if (text[at] == '\\') {
            ++at;
        } else if (text[at] == '[') {
            ++depth;
        } else if (text[at] == ']' && --depth == 0) {
            return at + 1;
        }
    }
    return nowhere;
}

std::size_t findInText(std::string_view text, std::string_view wanted, std::size_t from) {
    if (text.find(wanted, from) == nowhere) {
        return nowhere;
    }
    for (std::size_t at = from; at < text.size();) {
        if (text.substr(at).starts_with(wanted)) {
            return at;
        }
        const std::size_t end = text[at] == '\\' ? at + 2 : endOfGroup(text, at);
        at = end == nowhere ? at + 1 : end;
    }
    return nowhere;
}

} // namespace diorama::dialogue
