#pragma once

#include "base/diagnostics.h"
#include "base/value.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace diorama {

struct NodeEntry;

/// A value from an author's file that remembers where it was written. TOML and glTF `extras` both become nodes, so
/// one reader serves both, and a fault in a template is reported at the template.
struct Node {
    using List = std::vector<Node>;
    /// In the order of the file.
    using Table = std::vector<NodeEntry>;

    std::variant<Table, List, bool, std::int64_t, double, std::string> value;
    SourceLocation where;

    template <class T>
    [[nodiscard]] const T* as() const {
        return std::get_if<T>(&value);
    }

    /// The value under `key`, if this is a table that has it.
    [[nodiscard]] const Node* find(std::string_view key) const;
    /// The text under `key` without stray spaces; empty if there is none.
    [[nodiscard]] std::string_view textAt(std::string_view key) const;
};

struct NodeEntry {
    std::string key;
    SourceLocation where;
    Node node;
};

[[nodiscard]] Value plainValueOf(const Node& node);
/// Returns nothing if the value holds a null, or a key that is not text.
[[nodiscard]] std::optional<Node> nodeOfValue(const Value& value, const SourceLocation& where);

/// `base` with the keys of `overrides` laid over it. Tables merge at every depth; anything else is replaced.
[[nodiscard]] Node overlaid(Node base, const Node& overrides);

} // namespace diorama
