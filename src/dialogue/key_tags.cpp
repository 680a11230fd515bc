#include "dialogue/key_tags.h"

#include "base/input.h"
#include "base/text.h"

#include <algorithm>

namespace diorama::dialogue {

std::expected<void, std::string> checkKeyName(std::string_view name, const ActionList& actions) {
    std::vector<std::string> known = actions.names();
    known.emplace_back(moveStick);
    known.emplace_back(lookStick);
    if (std::ranges::count(known, name) == 0) {
        return std::unexpected("unknown action " + inQuotes(name) + " in [key=…]" + suggestion(name, known));
    }
    return {};
}

std::expected<RichText, std::string> readKeyTags(std::string_view text, const ActionList& actions) {
    constexpr std::string_view opening = "[key=";
    RichText read;
    const auto add = [&read](std::string_view part, bool isKey) {
        if (!part.empty()) {
            read.spans.push_back({read.plain.size(), read.plain.size() + part.size(), {.isKey = isKey}});
            read.plain += part;
        }
    };
    while (true) {
        const std::size_t begin = text.find(opening);
        const std::size_t end = text.find(']', begin);
        const std::string_view before = text.substr(0, begin);
        const bool isEscaped = begin != std::string_view::npos && before.ends_with('\\');
        if (end == std::string_view::npos && !isEscaped) {
            add(text, false);
            return read;
        }
        const std::string_view name = trimmed(text.substr(0, end).substr(begin + opening.size()));
        if (isEscaped) {
            add(before.substr(0, begin - 1), false);
            add(opening, false);
            text.remove_prefix(begin + opening.size());
        } else if (const auto known = checkKeyName(name, actions); !known) {
            return std::unexpected(known.error());
        } else {
            add(before, false);
            add(name, true);
            text.remove_prefix(end + 1);
        }
    }
}

std::string writeKeyTags(const RichText& text) {
    constexpr std::string_view opening = "[key=";
    std::string written;
    for (const Span& span : text.spans) {
        const std::string_view part = std::string_view(text.plain).substr(span.begin, span.end - span.begin);
        if (span.style.isKey) {
            written.append(written.ends_with('\\') ? " " : "").append(opening).append(part) += ']';
            continue;
        }
        for (const char byte : part) {
            written += byte;
            if (written.ends_with(opening)) {
                written.insert(written.size() - opening.size(), 1, '\\');
            }
        }
    }
    return written;
}

} // namespace diorama::dialogue
