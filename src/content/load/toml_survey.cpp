#include "content/load/toml_survey.h"

#include "base/limits.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

/// A value takes two bytes in a file, and 200 in memory.
constexpr std::size_t mostTomlValues = 4'000'000;

bool namesAFile(std::string_view text) {
    constexpr std::array extensions{".glb", ".gltf", ".png", ".jpg",  ".jpeg", ".svg", ".toml",    ".json",
                                    ".ogg", ".wav",  ".mp3", ".flac", ".ttf",  ".otf", ".dialogue"};
    const std::string tail = lowercase(text.substr(text.size() - std::min<std::size_t>(text.size(), 10)));
    return std::ranges::any_of(extensions, [&](const char* extension) { return tail.ends_with(extension); });
}

/// In "art\tree.png", pasted from Windows, TOML would read a tab. Slashes keep every column where it was.
void straightenPath(std::span<char> path) {
    for (std::size_t at = 0; at + 1 < path.size(); ++at) {
        if (path[at] != '\\') {
            continue;
        }
        const std::string_view escape = std::string_view(path.data(), path.size()).substr(at + 1, 5);
        const bool isCodePoint = (escape[0] == 'u' || escape[0] == 'U') && escape.size() == 5 &&
                                 escape.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
        if (escape[0] == '\\' || escape[0] == '"' || isCodePoint) {
            ++at;
        } else {
            path[at] = '/';
        }
    }
}

/// Returns the offset of the last quote of the string that starts at `start`.
std::size_t passString(std::string& text, std::size_t start) {
    const char quote = text[start];
    const std::string fence(text.compare(start, 3, std::string(3, quote)) == 0 ? 3 : 1, quote);
    std::size_t at = start + fence.size();
    while (at < text.size() && text.compare(at, fence.size(), fence) != 0 && (fence.size() == 3 || text[at] != '\n')) {
        at += quote == '"' && text[at] == '\\' ? 2 : 1;
    }
    if (at < text.size() && fence == "\"" && namesAFile(std::string_view(text).substr(start, at - start))) {
        straightenPath(std::span(text).subspan(start + 1, at - start - 1));
    }
    // Up to two quotes may stand just inside a long string's closing fence.
    return fence.size() == 3 ? std::min(text.find_first_not_of(quote, at), text.size()) - 1 : at;
}

/// Each dot of a key makes a table, which takes as much memory as any value.
class ValueCounter {
public:
    /// For each character outside strings and comments, in order.
    std::size_t valuesEndedBy(char c) {
        dots_ += c == '.' ? 1 : 0;
        const std::size_t dots = std::string_view(",=[]{}\n").contains(c) ? std::exchange(dots_, 0) : 0;
        // One dot before a bracket may be the point of a number.
        const bool endsKey = c == '=' || (c == ']' && dots > 1);
        return (c == ',' || c == '=' || c == '[' ? 1 : 0) + (endsKey ? dots : 0);
    }

private:
    std::size_t dots_ = 0;
};

bool startsHeader(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    return (at == 0 || text[at - 1] == '\n') && rest.starts_with("[[") && !rest.substr(0, rest.find(']')).contains('.');
}

} // namespace

std::string tomlTooDeep() {
    return fmt::format("nesting is over the limit of {} levels", limits::nesting);
}

std::expected<std::vector<std::size_t>, Diagnostic> surveyToml(std::string& text, const std::string& name) {
    std::vector<std::size_t> headers;
    std::vector<int> outerDepths{0};
    int depth = 0;
    std::size_t values = 0;
    ValueCounter counter;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '[' && outerDepths.size() == 1 && startsHeader(text, at)) {
            headers.push_back(at);
        }
        values += counter.valuesEndedBy(c);
        if (c == '"' || c == '\'') {
            at = passString(text, at);
        } else if (c == '#') {
            at = std::min(text.find('\n', at), text.size()) - 1;
        } else if (c == '[' || c == '{') {
            outerDepths.push_back(++depth);
        } else if ((c == ']' || c == '}') && outerDepths.size() > 1) {
            outerDepths.pop_back();
        } else if (c == ',' || c == '\n') {
            depth = outerDepths.back();
        } else if (c == '.') {
            ++depth;
        }
        // toml++ recurses for each part of a dotted key. The point of a number has been counted as one.
        if (depth > limits::nesting + 1 || values > mostTomlValues) {
            return std::unexpected(Diagnostic{
                Severity::Error, locateEnd(std::string_view(text).substr(0, at), name),
                values > mostTomlValues
                    ? fmt::format("the file is over the limit of {} million values", mostTomlValues / 1'000'000)
                    : tomlTooDeep()});
        }
    }
    return headers;
}

} // namespace diorama
