#include "editor/text/layout.h"

#include "editor/text/values.h"

#include <algorithm>
#include <map>

namespace diorama::editor {
namespace {

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text), at_(startOfText(text)) {}

    Layout scan() {
        for (skipBlanks(); at_ < text_.size(); skipBlanks()) {
            if (peek() == '[') {
                scanHeader();
                continue;
            }
            const KeyPath section = layout_.sections.empty() ? KeyPath{} : layout_.sections.back().path;
            const std::size_t begin = at_;
            layout_.entries[scanValue(section / scanKeyAndEquals(), section.size(), begin)].isStatement = true;
            if (!layout_.sections.empty()) {
                layout_.sections.back().span.end = at_;
            }
        }
        return std::move(layout_);
    }

private:
    [[nodiscard]] char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }
    void skip(std::size_t count) { at_ = std::min(at_ + count, text_.size()); }
    void skipAll(std::string_view set) { at_ = std::min(text_.find_first_not_of(set, at_), text_.size()); }
    void skipTo(std::string_view set) { at_ = std::min(text_.find_first_of(set, at_), text_.size()); }

    void skipBlanks() {
        for (skipAll(" \t\r\n"); peek() == '#'; skipAll(" \t\r\n")) {
            skipTo("\r\n");
        }
    }

    void skipString() {
        const char quote = peek();
        const std::string fence(text_.substr(at_, 3) == std::string(3, quote) ? 3 : 1, quote);
        skip(fence.size());
        while (at_ < text_.size() && text_.substr(at_, fence.size()) != fence) {
            skip(quote == '"' && peek() == '\\' ? 2 : 1);
        }
        // Up to two quotes may stand just inside a long string's closing fence.
        fence.size() == 3 ? skipAll(fence) : skip(1);
    }

    std::string scanName() {
        const std::size_t begin = at_;
        if (peek() != '"' && peek() != '\'') {
            skipTo(" \t.=]");
            return std::string(text_.substr(begin, at_ - begin));
        }
        skipString();
        const auto name = parseValue(text_.substr(begin, at_ - begin));
        return name && name->as<std::string>() != nullptr ? *name->as<std::string>() : "";
    }

    KeyPath scanKey() {
        KeyPath key;
        while (true) {
            skipAll(" \t");
            key.emplace_back(scanName());
            skipAll(" \t");
            if (peek() != '.') {
                return key;
            }
            skip(1);
        }
    }

    KeyPath scanKeyAndEquals() {
        KeyPath key = scanKey();
        skip(1);
        skipAll(" \t");
        return key;
    }

    /// A name on the way that is a list of sections stands for the last of them.
    void scanHeader() {
        const std::size_t begin = at_;
        const bool isListed = text_.substr(at_, 2) == "[[";
        skip(isListed ? 2 : 1);
        const KeyPath names = scanKey();
        skip(isListed ? 2 : 1);

        KeyPath path;
        for (const Step& name : names) {
            path.push_back(name);
            if (isListed && &name == &names.back()) {
                ++listSizes_[path];
            }
            if (const auto size = listSizes_.find(path); size != listSizes_.end()) {
                path.emplace_back(size->second - 1);
            }
        }
        layout_.sections.push_back({std::move(path), {begin, at_}});
    }

    /// Returns the index of its entry.
    std::size_t scanValue(const KeyPath& path, std::size_t depth, std::size_t begin) {
        const std::size_t index = layout_.entries.size();
        layout_.entries.push_back({.path = path, .depth = depth, .begin = begin, .value = {at_, at_}});
        if (peek() == '[' || peek() == '{') {
            scanBrackets(path);
        } else if (peek() == '"' || peek() == '\'') {
            skipString();
        } else {
            skip(1);
            skipTo(" \t\r\n,]}#");
        }
        layout_.entries[index].value.end = at_;
        return index;
    }

    void scanBrackets(const KeyPath& path) {
        const bool isList = peek() == '[';
        skip(1);
        skipBlanks();
        std::optional<std::size_t> comma;
        for (std::size_t count = 0; at_ < text_.size() && peek() != ']' && peek() != '}'; ++count) {
            const std::size_t begin = at_;
            const std::size_t index = scanValue(isList ? path / count : path / scanKeyAndEquals(), path.size(), begin);
            skipBlanks();
            layout_.entries[index].commaBefore = comma;
            comma = peek() == ',' ? std::optional(at_++) : std::nullopt;
            layout_.entries[index].commaAfter = comma;
            skipBlanks();
        }
        skip(1);
    }

    std::string_view text_;
    std::size_t at_;
    Layout layout_;
    std::map<KeyPath, std::size_t> listSizes_;
};

} // namespace

KeyPath operator/(KeyPath path, Step step) {
    path.push_back(std::move(step));
    return path;
}

KeyPath operator/(KeyPath path, const KeyPath& more) {
    path.insert(path.end(), more.begin(), more.end());
    return path;
}

bool startsWith(const KeyPath& path, const KeyPath& prefix) {
    return path.size() >= prefix.size() && std::equal(prefix.begin(), prefix.end(), path.begin());
}

const Layout::Entry* Layout::entryAt(const KeyPath& path) const {
    const auto found = std::ranges::find(entries, path, &Entry::path);
    return found == entries.end() ? nullptr : &*found;
}

bool Layout::mentions(const KeyPath& path) const {
    const auto isUnder = [&](const auto& part) { return startsWith(part.path, path); };
    return std::ranges::any_of(entries, isUnder) || std::ranges::any_of(sections, isUnder);
}

Layout layoutOf(std::string_view text) {
    return Scanner(text).scan();
}

std::size_t startOfText(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::size_t start = 0;
    while (text.substr(start).starts_with(mark)) {
        start += mark.size();
    }
    return start;
}

} // namespace diorama::editor
