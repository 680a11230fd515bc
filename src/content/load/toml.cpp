#include "content/load/toml.h"

#include "base/limits.h"
#include "base/text.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

namespace diorama {
namespace {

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

/// Mends paths, and returns the offset at which the nesting passes the limit: toml++ recurses once for each part of a
/// dotted key, and a long one would overflow the stack.
std::optional<std::size_t> prepare(std::string& text) {
    std::vector<int> outerDepths{0};
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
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
        if (depth > limits::nesting) {
            return at;
        }
    }
    return std::nullopt;
}

SourceLocation locate(const toml::source_region& region, const std::string& file) {
    return {file, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

Node convert(const toml::node& source, const std::string& file, Diagnostics& diagnostics) {
    Node node{.where = locate(source.source(), file)};
    if (const toml::table* table = source.as_table()) {
        Node::Table entries;
        for (const auto& [key, value] : *table) {
            entries.push_back({std::string(key.str()), locate(key.source(), file), convert(value, file, diagnostics)});
        }
        std::ranges::sort(entries, {}, [](const NodeEntry& e) { return std::pair(e.where.line, e.where.column); });
        node.value = std::move(entries);
    } else if (const toml::array* array = source.as_array()) {
        Node::List elements;
        for (const toml::node& element : *array) {
            elements.push_back(convert(element, file, diagnostics));
        }
        node.value = std::move(elements);
    } else if (const auto* text = source.as_string()) {
        node.value = text->get();
    } else if (const auto* integer = source.as_integer()) {
        node.value = integer->get();
    } else if (const auto* number = source.as_floating_point()) {
        node.value = number->get();
    } else if (const auto* truth = source.as_boolean()) {
        node.value = truth->get();
    } else {
        diagnostics.error(node.where, "no key takes a date or a time; put it in quotes");
        node.value = std::string();
    }
    return node;
}

std::string explain(std::string_view description) {
    std::string message(description);
    if (message.starts_with("Error while")) {
        message.erase(0, std::string_view("Error ").size());
    }
    if (message.contains("escape sequence")) {
        return message + "; write a backslash twice, or put the text in single quotes";
    }
    const bool looksLikeBareWord = message.contains("could not determine value type") ||
                                   message.contains("parsing boolean") || message.contains("expected 'nan'") ||
                                   message.contains("expected 'inf'");
    return looksLikeBareWord ? message + "; text needs straight quotes, and true and false are in lower case" : message;
}

} // namespace

std::optional<Node> readToml(const GameFolder& folder, const std::string& name, Diagnostics& diagnostics) {
    auto text = folder.readText(name);
    if (!text) {
        diagnostics.add(text.error());
        return std::nullopt;
    }
    return parseToml(std::move(*text), name, diagnostics);
}

std::optional<Node> parseToml(std::string text, const std::string& name, Diagnostics& diagnostics) {
    if (const std::optional<std::size_t> offset = prepare(text)) {
        diagnostics.error(locateEnd(std::string_view(text).substr(0, *offset), name),
                          fmt::format("nesting is over the limit of {} levels", limits::nesting));
        return std::nullopt;
    }
    try {
        Node root = convert(toml::parse(text), name, diagnostics);
        root.where = {name, 1, 1};
        return root;
    } catch (const toml::parse_error& fault) {
        diagnostics.error(locate(fault.source(), name), explain(fault.description()));
        return std::nullopt;
    }
}

} // namespace diorama
