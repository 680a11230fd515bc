#pragma once

#include "editor/text/values.h"

#include <map>

namespace diorama::editor {

/// Some changes to the text of a TOML file, which leave every other byte as it was. Each is made to the values too, and
/// the new text is handed out only if it parses to exactly those.
class Patch {
public:
    /// `root` is what `text` parses to.
    Patch(std::string text, Node root) : text_(std::move(text)), root_(std::move(root)) {}

    /// With the changes so far. A change may move any of its nodes.
    [[nodiscard]] const Node& root() const { return root_; }

    /// Rewrites only the parts of the value that differ, and makes the tables on the way.
    void set(const KeyPath& path, Node value);
    /// `index` is at most the list's size. Makes the list if there is none.
    void insert(const KeyPath& list, std::size_t index, Node value);
    /// Does the same for several values, and gives each a line of its own.
    void insertLines(const KeyPath& list, std::size_t index, std::span<const Node> values);
    /// A table or a list that was written only through what it held goes with the last of that.
    void erase(const KeyPath& path);

    /// The error is a whole message.
    [[nodiscard]] std::expected<std::string, std::string> finish() const;

private:
    void add(const KeyPath& path, const Node& value);
    /// Returns false if the two values are too unlike.
    bool setByParts(const KeyPath& path, const Node& value);

    /// Scans the text only if it has changed since the last call.
    [[nodiscard]] const Layout& layout();
    /// Calls `splice` with the text and its layout.
    template <class Splice>
    void change(Splice splice);
    [[nodiscard]] std::string textWithReplacements() const;

    std::string text_;
    std::optional<Layout> layout_;
    /// New numbers and words by the offset of the old, with where that ends. They wait, since they leave the layout as
    /// it is, so that a drag of a thousand things need not scan the text a thousand times.
    std::map<std::size_t, std::pair<std::size_t, std::string>> replacements_;
    Node root_;
    /// The first change that made no sense.
    std::optional<KeyPath> refused_;
};

} // namespace diorama::editor
