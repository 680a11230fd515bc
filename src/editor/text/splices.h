#pragma once

#include "editor/text/values.h"

/// The smallest changes to the text of a TOML file. Each follows the style of the lines around it, and takes the text's
/// layout as it is before the change.
namespace diorama::editor {

/// Into a table that exists and lacks the key, which is the last step of `path`.
void spliceKey(std::string& text, const Layout& layout, const KeyPath& path, const Node& value);

/// Into a list that exists, at the index that is the last step of `path`.
void spliceElement(std::string& text, const Layout& layout, const KeyPath& path, const Node& value);

/// Does the same for a list in brackets, with each value on a line of its own and right under its neighbour.
void spliceLines(std::string& text, const Layout& layout, const KeyPath& path, std::span<const Node> values);

/// Removes all that is written at or under `path`, with the comments on its lines. Comments above it stay.
void cutOut(std::string& text, const Layout& layout, const KeyPath& path);

} // namespace diorama::editor
