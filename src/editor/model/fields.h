#pragma once

#include "content/keys/tables.h"
#include "editor/text/values.h"

/// What the editor can tell about a key from its table alone.
namespace diorama::editor {

using KeyTables = std::vector<const KeyTable*>;

enum class FieldKind {
    Switch,
    WholeNumber,
    Number,
    Heading,
    /// Two or three numbers, or what stands for them.
    Numbers,
    Colour,
    /// One of `choicesOf`.
    Choice,
    Words,
    /// Of `Key::inner`.
    Table,
    /// Each of `Key::inner`.
    Tables,
    Interaction,
    /// Typed as TOML. Any kind of value that the editor does not know is this.
    Other,
};

[[nodiscard]] FieldKind kindOf(const Key& key);
/// How many a key of the kind `Numbers` takes.
[[nodiscard]] std::size_t countOf(const Key& key);
/// The words in quotes in the description of its type.
[[nodiscard]] std::vector<std::string> choicesOf(const Key& key);
[[nodiscard]] bool namesAnInside(const Key& key);
[[nodiscard]] bool isPath(const Key& key);
/// The extensions of the files that it may name; empty if it names none.
[[nodiscard]] std::span<const std::string_view> fileTypesOf(const Key& key);

/// Takes null too, and "north" and the like.
[[nodiscard]] std::optional<double> headingIn(const Node* node);
/// A word if `former` is one and there is one for it.
[[nodiscard]] Node headingNode(double heading, const Node* former);

/// Null for a kind that a game's scripts add.
[[nodiscard]] const KeyTable* interactionTable(std::string_view kind);
[[nodiscard]] const Key* findKey(const KeyTables& tables, std::string_view name);

using KeyVisitor = std::function<void(const Key& key, const KeyPath& path, const Node& value)>;
/// Visits every value in `keys` that the tables know, at any depth. A path's points count as the key `at`.
void visitKeys(const KeyTables& tables, const Node& keys, const KeyVisitor& visit, const KeyPath& prefix = {});

} // namespace diorama::editor
