#pragma once

#include "base/vec.h"
#include "content/node.h"
#include "editor/text/layout.h"

#include <expected>
#include <initializer_list>
#include <span>

/// Making, comparing and writing the values of a TOML file.
namespace diorama::editor {

[[nodiscard]] Node textNode(std::string_view text);
/// Rounded to what a person would type: to four decimals, and an integer if it is whole.
[[nodiscard]] Node numberNode(double number);
[[nodiscard]] Node pointNode(Vec3 point);
[[nodiscard]] Node tableNode(std::initializer_list<std::pair<std::string_view, Node>> entries);

/// Each takes null too.
[[nodiscard]] std::optional<double> numberIn(const Node* node);
[[nodiscard]] std::optional<Vec3> pointIn(const Node* node);
[[nodiscard]] std::span<const Node> elementsIn(const Node* node);

[[nodiscard]] const Node* nodeAt(const Node& root, const KeyPath& path);
/// Makes the tables on the way. Its indices must exist.
[[nodiscard]] Node& nodeToChange(Node& root, const KeyPath& path);
void putNode(Node& root, const KeyPath& path, Node value);
void dropNode(Node& root, const KeyPath& path);

/// The order of a table's keys does not count, and 1 is the same as 1.0.
[[nodiscard]] bool isSame(const Node& a, const Node& b);

/// On one line.
[[nodiscard]] std::string toToml(const Node& node);
/// The names in `path`, joined by dots.
[[nodiscard]] std::string dottedKey(std::span<const Step> path);

/// A whole file as it was saved, with any byte-order mark and line ends.
[[nodiscard]] std::expected<Node, Diagnostic> parseFile(std::string_view text, const std::string& fileName);
/// What may follow an equals sign. The error is a whole message.
[[nodiscard]] std::expected<Node, std::string> parseValue(std::string_view text);

} // namespace diorama::editor
