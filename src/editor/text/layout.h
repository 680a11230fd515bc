#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace diorama::editor {

/// A key of a table, or an index into a list.
using Step = std::variant<std::string, std::size_t>;
using KeyPath = std::vector<Step>;

[[nodiscard]] KeyPath operator/(KeyPath path, Step step);
[[nodiscard]] KeyPath operator/(KeyPath path, const KeyPath& more);
[[nodiscard]] bool startsWith(const KeyPath& path, const KeyPath& prefix);

/// Offsets in bytes.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Where everything stands in the text of a TOML file. The parser's own positions leave out commas and the extent of
/// sections, and refer to a text whose line ends have been changed.
struct Layout {
    /// A `key = value`, or an element of a list in brackets.
    struct Entry {
        KeyPath path;
        /// How many steps of the path lead to the section or the brackets that it stands in.
        std::size_t depth = 0;
        /// It has a line to itself, and is in no brackets.
        bool isStatement = false;
        std::size_t begin = 0;
        Span value;
        std::optional<std::size_t> commaBefore;
        std::optional<std::size_t> commaAfter;
    };

    /// From its `[header]` to the end of its last value.
    struct Section {
        KeyPath path;
        Span span;
    };

    /// Both in the order of the text.
    std::vector<Entry> entries;
    std::vector<Section> sections;

    [[nodiscard]] const Entry* entryAt(const KeyPath& path) const;
    /// Whether anything is written at or under `path`.
    [[nodiscard]] bool mentions(const KeyPath& path) const;
};

/// Only for text that parses. It may have a byte-order mark and any line ends.
[[nodiscard]] Layout layoutOf(std::string_view text);

/// The offset of the first byte after any byte-order marks.
[[nodiscard]] std::size_t startOfText(std::string_view text);

} // namespace diorama::editor
