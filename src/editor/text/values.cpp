#include "editor/text/values.h"

#include "base/files.h"
#include "content/load/toml.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama::editor {
namespace {

std::string basicString(std::string_view text) {
    std::string written = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') {
            written += {'\\', c};
        } else if (static_cast<unsigned char>(c) < ' ' || c == '\x7F') {
            // Never "\t" or "\n": in the name of a file, the loader takes those for a path from Windows.
            written += fmt::format("\\u{:04X}", static_cast<int>(c));
        } else {
            written += c;
        }
    }
    return written + '"';
}

/// A condition such as `has("key")` reads better in single quotes.
std::string stringText(const std::string& text) {
    const auto needsEscape = [](unsigned char c) { return c == '\'' || c < ' ' || c == 0x7F; };
    return text.contains('"') && std::ranges::none_of(text, needsEscape) ? '\'' + text + '\'' : basicString(text);
}

std::string keyText(const std::string& name) {
    constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    const bool isWord = name.find_first_not_of("_-") != std::string::npos;
    return isWord && name.find_first_not_of(bare) == std::string::npos ? name : basicString(name);
}

std::string decimalText(double number) {
    const std::string text = fmt::format("{}", number);
    return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

} // namespace

Node textNode(std::string_view text) {
    return {std::string(text)};
}

Node numberNode(double number) {
    const double rounded = std::round(number * 1e4) / 1e4;
    if (rounded == std::floor(rounded) && std::abs(rounded) < 1e15) {
        return {static_cast<std::int64_t>(rounded)};
    }
    return {rounded};
}

Node pointNode(Vec3 point) {
    return {Node::List{numberNode(point.x), numberNode(point.y), numberNode(point.z)}};
}

Node tableNode(std::initializer_list<std::pair<std::string_view, Node>> entries) {
    Node::Table table;
    for (const auto& [key, node] : entries) {
        table.push_back({std::string(key), {}, node});
    }
    return {std::move(table)};
}

std::optional<double> numberIn(const Node* node) {
    if (node != nullptr && node->as<std::int64_t>() != nullptr) {
        return static_cast<double>(*node->as<std::int64_t>());
    }
    return node != nullptr && node->as<double>() != nullptr ? std::optional(*node->as<double>()) : std::nullopt;
}

std::optional<Vec3> pointIn(const Node* node) {
    const std::span<const Node> parts = elementsIn(node);
    if (parts.size() != 3 ||
        !std::ranges::all_of(parts, [](const Node& part) { return numberIn(&part).has_value(); })) {
        return std::nullopt;
    }
    return Vec3{*numberIn(parts.data()), *numberIn(&parts[1]), *numberIn(&parts[2])};
}

std::span<const Node> elementsIn(const Node* node) {
    return node != nullptr && node->as<Node::List>() != nullptr ? *node->as<Node::List>() : std::span<const Node>();
}

const Node* nodeAt(const Node& root, const KeyPath& path) {
    const Node* node = &root;
    for (const Step& step : path) {
        if (const auto* index = std::get_if<std::size_t>(&step)) {
            node = *index < elementsIn(node).size() ? &elementsIn(node)[*index] : nullptr;
        } else if (node != nullptr) {
            node = node->find(std::get<std::string>(step));
        }
    }
    return node;
}

Node& nodeToChange(Node& root, const KeyPath& path) {
    Node* node = &root;
    for (const Step& step : path) {
        if (const auto* index = std::get_if<std::size_t>(&step)) {
            node = &std::get<Node::List>(node->value).at(*index);
            continue;
        }
        auto& table = node->as<Node::Table>() != nullptr ? std::get<Node::Table>(node->value)
                                                         : node->value.emplace<Node::Table>();
        const auto& key = std::get<std::string>(step);
        const auto entry = std::ranges::find(table, key, &NodeEntry::key);
        node = entry != table.end() ? &entry->node : &table.emplace_back(NodeEntry{key}).node;
    }
    return *node;
}

void putNode(Node& root, const KeyPath& path, Node value) {
    nodeToChange(root, path) = std::move(value);
}

void dropNode(Node& root, const KeyPath& path) {
    if (path.empty() || nodeAt(root, path) == nullptr) {
        return;
    }
    Node& parent = nodeToChange(root, {path.begin(), path.end() - 1});
    if (auto* list = std::get_if<Node::List>(&parent.value)) {
        list->erase(list->begin() + static_cast<std::ptrdiff_t>(std::get<std::size_t>(path.back())));
    } else {
        std::erase_if(std::get<Node::Table>(parent.value),
                      [&](const NodeEntry& entry) { return entry.key == std::get<std::string>(path.back()); });
    }
}

bool isSame(const Node& a, const Node& b) {
    if (a.value.index() != b.value.index()) {
        return numberIn(&a) && numberIn(&a) == numberIn(&b);
    }
    if (const auto* table = a.as<Node::Table>()) {
        return table->size() == b.as<Node::Table>()->size() && std::ranges::all_of(*table, [&](const NodeEntry& entry) {
                   const Node* other = b.find(entry.key);
                   return other != nullptr && isSame(entry.node, *other);
               });
    }
    if (a.as<Node::List>() != nullptr) {
        return std::ranges::equal(elementsIn(&a), elementsIn(&b), isSame);
    }
    if (const auto* number = a.as<double>()) {
        return *number == *b.as<double>() || (std::isnan(*number) && std::isnan(*b.as<double>()));
    }
    if (const auto* integer = a.as<std::int64_t>()) {
        return *integer == *b.as<std::int64_t>();
    }
    return a.as<bool>() != nullptr ? *a.as<bool>() == *b.as<bool>() : *a.as<std::string>() == *b.as<std::string>();
}

std::string toToml(const Node& node) {
    std::string parts;
    if (const auto* table = node.as<Node::Table>()) {
        for (const NodeEntry& entry : *table) {
            parts += (parts.empty() ? " " : ", ") + keyText(entry.key) + " = " + toToml(entry.node);
        }
        return parts.empty() ? "{}" : '{' + parts + " }";
    }
    if (const auto* list = node.as<Node::List>()) {
        for (const Node& element : *list) {
            parts += (parts.empty() ? "" : ", ") + toToml(element);
        }
        return '[' + parts + ']';
    }
    if (const auto* text = node.as<std::string>()) {
        return stringText(*text);
    }
    if (const auto* truth = node.as<bool>()) {
        return *truth ? "true" : "false";
    }
    return node.as<double>() != nullptr ? decimalText(*node.as<double>()) : std::to_string(*node.as<std::int64_t>());
}

std::string dottedKey(std::span<const Step> path) {
    std::string text;
    for (const Step& step : path) {
        if (const auto* name = std::get_if<std::string>(&step)) {
            text += (text.empty() ? "" : ".") + keyText(*name);
        }
    }
    return text;
}

std::expected<Node, Diagnostic> parseFile(std::string_view text, const std::string& fileName) {
    // A patch counts bytes, so UTF-16 must have been converted.
    if (text.starts_with('\xFF') || text.starts_with('\xFE')) {
        return std::unexpected(Diagnostic{Severity::Error, {fileName, 1, 1}, "this is not UTF-8 text"});
    }
    auto decoded = decodeText(text, fileName);
    if (!decoded) {
        return std::unexpected(decoded.error());
    }
    Diagnostics diagnostics;
    std::optional<Node> root = parseToml(std::move(*decoded), fileName, diagnostics);
    if (diagnostics.hasErrors()) {
        return std::unexpected(diagnostics.all().front());
    }
    return std::move(*root);
}

std::expected<Node, std::string> parseValue(std::string_view text) {
    const auto root = parseFile(fmt::format("value = {}", text), "");
    if (!root) {
        return std::unexpected(root.error().message);
    }
    if (root->as<Node::Table>()->size() != 1) {
        return std::unexpected("this is more than one value");
    }
    return *root->find("value");
}

} // namespace diorama::editor
