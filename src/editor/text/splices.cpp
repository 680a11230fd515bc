#include "editor/text/splices.h"

#include "base/utf8.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace diorama::editor {
namespace {

using Entry = Layout::Entry;
using Section = Layout::Section;

constexpr std::string_view spaces = " \t";
constexpr std::string_view lineEnds = "\r\n";

std::size_t lineStart(std::string_view text, std::size_t at) {
    return std::max(text.substr(0, at).find_last_of(lineEnds) + 1, startOfText(text));
}

/// Before its line break.
std::size_t lineEnd(std::string_view text, std::size_t at) {
    return std::min(text.find_first_of(lineEnds, at), text.size());
}

std::size_t nextLine(std::string_view text, std::size_t at) {
    const std::size_t end = lineEnd(text, at);
    return std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size());
}

/// Where the line before ends. `start` is that of a line other than the first.
std::size_t endOfLineBefore(std::string_view text, std::size_t start) {
    return start - (text.substr(0, start).ends_with("\r\n") ? 2 : 1);
}

std::size_t pastSpaces(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of(spaces, at), text.size());
}

std::size_t beforeSpaces(std::string_view text, std::size_t at) {
    return text.substr(0, at).find_last_not_of(spaces) + 1;
}

std::string indentAt(std::string_view text, std::size_t at) {
    const std::size_t start = lineStart(text, at);
    return std::string(text.substr(start, pastSpaces(text, start) - start));
}

/// That of the line at `at`, or else the file's first.
std::string lineBreakNear(std::string_view text, std::size_t at) {
    const std::size_t end = lineEnd(text, lineEnd(text, at) < text.size() ? at : 0);
    return end == text.size() ? "\n" : std::string(text.substr(end, nextLine(text, end) - end));
}

void erase(std::string& text, Span span) {
    text.erase(span.begin, span.end - span.begin);
}

using Lines = std::vector<std::string>;

void addLinesAfter(std::string& text, std::size_t at, const Lines& lines) {
    const std::string lineBreak = lineBreakNear(text, at);
    std::string added;
    for (const std::string& line : lines) {
        added += lineBreak + line;
    }
    text.insert(lineEnd(text, at), added);
}

/// Above the comments that lead up to the line at `at`, and with an empty line below. The end of the text will do.
void addLinesAbove(std::string& text, std::size_t at, const Lines& lines, std::size_t earliest) {
    const std::string lineBreak = lineBreakNear(text, at);
    std::size_t start = lineStart(text, at);
    while (start > startOfText(text)) {
        const std::size_t before = lineStart(text, endOfLineBefore(text, start));
        if (before < earliest || text[pastSpaces(text, before)] != '#') {
            break;
        }
        start = before;
    }
    std::string added;
    for (const std::string& line : lines) {
        added += line + lineBreak;
    }
    text.insert(start, added + lineBreak);
}

void addLinesAbove(std::string& text, const Layout& layout, const Section& section, const Lines& lines) {
    // A line of a long string may look like a comment.
    std::size_t earliest = 0;
    for (const Entry& entry : layout.entries) {
        earliest = entry.value.end <= section.span.begin ? std::max(earliest, entry.value.end) : earliest;
    }
    addLinesAbove(text, section.span.begin, lines, earliest);
}

void addLinesAtEnd(std::string& text, Lines lines) {
    const bool isEmpty = text.size() == startOfText(text);
    if (!isEmpty && lineStart(text, text.size()) != text.size()) {
        addLinesAfter(text, text.size(), lines);
        return;
    }
    const std::string lineBreak = lineBreakNear(text, 0);
    for (const std::string& line : std::span(lines).subspan(isEmpty && lines.front().empty() ? 1 : 0)) {
        text += line + lineBreak;
    }
}

std::string assignment(std::span<const Step> key, const Node& value) {
    return dottedKey(key) + " = " + toToml(value);
}

/// Braces cannot span lines, so a legend, which grows long, gets a dotted key for each of its entries.
Lines assignments(const KeyPath& key, const Node& value) {
    const auto* entries = value.as<Node::Table>();
    if (key.back() != Step("legend") || entries == nullptr || entries->empty()) {
        return {assignment(key, value)};
    }
    Lines lines;
    for (const NodeEntry& entry : *entries) {
        lines.push_back(assignment(key / entry.key, entry.node));
    }
    return lines;
}

/// The spaces that lead to the same column on another line.
std::string indentTo(std::string_view text, std::size_t at) {
    const std::string indent = indentAt(text, at);
    const std::size_t start = lineStart(text, at) + indent.size();
    return indent + std::string(countCodePoints(text.substr(start, at - start)), ' ');
}

/// An empty line, and then one `[[section]]`.
Lines listedSection(const KeyPath& path, const Node& table, const std::string& indent) {
    Lines lines{"", indent + "[[" + dottedKey(path) + "]]"};
    if (const auto* entries = table.as<Node::Table>()) {
        for (const NodeEntry& entry : *entries) {
            for (const std::string& line : assignments({entry.key}, entry.node)) {
                lines.push_back(indent + line);
            }
        }
    }
    return lines;
}

/// Whether it and its comma are all that its lines hold, apart from a comment.
bool standsAlone(std::string_view text, const Entry& entry) {
    std::size_t after = pastSpaces(text, entry.value.end);
    if (entry.commaAfter) {
        if (*entry.commaAfter != after) {
            return false;
        }
        after = pastSpaces(text, after + 1);
    }
    return pastSpaces(text, lineStart(text, entry.begin)) == entry.begin &&
           (after == lineEnd(text, after) || text[after] == '#');
}

void addAfter(std::string& text, const Entry& sibling, const std::string& written) {
    if (!standsAlone(text, sibling)) {
        text.insert(sibling.value.end, ", " + written);
        return;
    }
    addLinesAfter(text, sibling.value.end, {indentAt(text, sibling.begin) + written + (sibling.commaAfter ? "," : "")});
    if (!sibling.isStatement && !sibling.commaAfter) {
        text.insert(sibling.value.end, ",");
    }
}

void addTopKey(std::string& text, const Layout& layout, const std::string& written) {
    if (layout.sections.empty()) {
        addLinesAtEnd(text, {written});
    } else {
        addLinesAbove(text, layout, layout.sections.front(), {written});
    }
}

/// Takes the line break before them if they are the last, so that a text keeps its way of ending.
void cutLines(std::string& text, Span span) {
    const std::size_t start = lineStart(text, span.begin);
    if (lineEnd(text, span.end) == text.size() && start > startOfText(text)) {
        text.erase(endOfLineBefore(text, start));
    } else {
        erase(text, {start, nextLine(text, span.end)});
    }
}

void cutEntry(std::string& text, const Entry& entry) {
    if (entry.commaBefore && pastSpaces(text, *entry.commaBefore + 1) == entry.begin) {
        erase(text, {*entry.commaBefore, entry.value.end});
        return;
    }
    if (standsAlone(text, entry)) {
        cutLines(text, {entry.begin, entry.value.end});
    } else if (entry.commaAfter) {
        erase(text, {*entry.commaAfter, pastSpaces(text, *entry.commaAfter + 1)});
        erase(text, {entry.begin, pastSpaces(text, entry.value.end)});
    } else {
        erase(text, {beforeSpaces(text, entry.begin),
                     entry.commaBefore ? entry.value.end : pastSpaces(text, entry.value.end)});
    }
    if (entry.commaBefore && !entry.commaAfter) {
        text.erase(*entry.commaBefore, 1);
    }
}

/// With the empty line that parts it from what is above, or else from what is below.
void cutSection(std::string& text, Span span) {
    const auto isEmpty = [&](std::size_t start) { return pastSpaces(text, start) == lineEnd(text, start); };
    const std::size_t start = lineStart(text, span.begin);
    if (start > startOfText(text)) {
        const std::size_t before = lineStart(text, endOfLineBefore(text, start));
        span.begin = isEmpty(before) ? before : span.begin;
    } else if (const std::size_t next = nextLine(text, span.end); next < text.size() && isEmpty(next)) {
        span.end = next;
    }
    cutLines(text, span);
}

} // namespace

void spliceKey(std::string& text, const Layout& layout, const KeyPath& path, const Node& value) {
    const KeyPath table(path.begin(), path.end() - 1);
    const std::span<const Node> elements = elementsIn(&value);
    const auto isTable = [](const Node& node) { return node.as<Node::Table>() != nullptr; };
    if (table.empty() && !elements.empty() && std::ranges::all_of(elements, isTable)) {
        for (const Node& element : elements) {
            addLinesAtEnd(text, listedSection(path, element, ""));
        }
        return;
    }

    for (const Entry& entry : layout.entries | std::views::reverse) {
        if (entry.depth <= table.size() && entry.path.size() > table.size() && startsWith(entry.path, table)) {
            const KeyPath key(path.begin() + static_cast<std::ptrdiff_t>(entry.depth), path.end());
            for (const std::string& line : assignments(key, value) | std::views::reverse) {
                addAfter(text, entry, line);
            }
            return;
        }
    }
    const std::string written = assignment(std::span(path).last(1), value);
    const auto own = std::ranges::find(layout.sections, table, &Section::path);
    if (table.empty()) {
        addTopKey(text, layout, written);
    } else if (const Entry* braces = layout.entryAt(table)) {
        text.replace(braces->value.begin, braces->value.end - braces->value.begin, "{ " + written + " }");
    } else if (own != layout.sections.end()) {
        addLinesAfter(text, own->span.end, {indentAt(text, own->span.begin) + written});
    } else if (const auto first = std::ranges::find_if(
                   layout.sections, [&](const Section& inner) { return startsWith(inner.path, table); });
               first != layout.sections.end()) {
        // Only the headers of the tables within it have mentioned it.
        addLinesAbove(text, layout, *first, {'[' + dottedKey(table) + ']', written});
    }
}

void spliceElement(std::string& text, const Layout& layout, const KeyPath& path, const Node& value) {
    const KeyPath list(path.begin(), path.end() - 1);
    const std::size_t index = std::get<std::size_t>(path.back());
    if (const Entry* brackets = layout.entryAt(list)) {
        const Entry* next = layout.entryAt(path);
        if (const Entry* previous = index > 0 ? layout.entryAt(list / (index - 1)) : nullptr) {
            addAfter(text, *previous, toToml(value));
        } else if (next == nullptr) {
            text.insert(brackets->value.begin + 1, toToml(value));
        } else {
            const std::string gap =
                standsAlone(text, *next) ? lineBreakNear(text, next->begin) + indentAt(text, next->begin) : " ";
            text.insert(next->begin, toToml(value) + ',' + gap);
        }
        return;
    }

    const KeyPath neighbour = list / (std::max<std::size_t>(index, 1) - 1);
    const auto header = std::ranges::find(layout.sections, neighbour, &Section::path);
    // An earlier change was one that the text cannot say, so the whole patch will be refused.
    if (header == layout.sections.end()) {
        return;
    }
    Lines lines = listedSection(list, value, indentAt(text, header->span.begin));
    if (index == 0) {
        lines.erase(lines.begin());
        addLinesAbove(text, layout, *header, lines);
        return;
    }
    const auto backwards = layout.sections | std::views::reverse;
    const auto isPart = [&](const Section& section) { return startsWith(section.path, neighbour); };
    addLinesAfter(text, std::ranges::find_if(backwards, isPart)->span.end, lines);
}

void spliceLines(std::string& text, const Layout& layout, const KeyPath& path, std::span<const Node> values) {
    const KeyPath list(path.begin(), path.end() - 1);
    const std::size_t index = std::get<std::size_t>(path.back());
    const Entry& brackets = *layout.entryAt(list);
    const Entry* neighbour = layout.entryAt(list / (std::max<std::size_t>(index, 1) - 1));
    const std::string lineBreak = lineBreakNear(text, brackets.begin);
    const std::string outer = lineBreak + indentAt(text, brackets.begin);
    const std::string gap = neighbour != nullptr ? lineBreak + indentTo(text, neighbour->begin) : outer + "    ";
    std::string lines = toToml(values.front());
    for (const Node& value : values.subspan(1)) {
        lines += ',' + gap + toToml(value);
    }

    if (neighbour == nullptr) {
        text.insert(brackets.value.begin + 1, gap + lines + ',' + outer);
    } else if (index == 0) {
        text.insert(neighbour->begin, lines + ',' + gap);
    } else if (const std::size_t end = lineEnd(text, neighbour->value.end);
               end < brackets.value.end && layout.entryAt(path) == nullptr && neighbour->commaAfter < end) {
        // A comment stays on the line that it is about.
        text.insert(end, gap + lines + (neighbour->commaAfter ? "," : ""));
        text.insert(neighbour->value.end, neighbour->commaAfter ? "" : ",");
    } else {
        text.insert(neighbour->value.end, ',' + gap + lines);
    }
}

void cutOut(std::string& text, const Layout& layout, const KeyPath& path) {
    // From the back, so that the offsets of the rest still hold.
    std::map<std::size_t, std::variant<const Entry*, const Section*>, std::greater<>> parts;
    for (const Entry& entry : layout.entries) {
        if (entry.depth < path.size() && startsWith(entry.path, path)) {
            parts.emplace(entry.begin, &entry);
        }
    }
    for (const Section& section : layout.sections) {
        if (startsWith(section.path, path)) {
            parts.emplace(section.span.begin, &section);
        }
    }
    for (const auto& [begin, part] : parts) {
        if (const auto* section = std::get_if<const Section*>(&part)) {
            cutSection(text, (*section)->span);
        } else if (const Entry& entry = *std::get<const Entry*>(part); entry.isStatement) {
            cutEntry(text, entry);
        } else {
            // Within brackets, neighbours share their commas.
            cutEntry(text, entry);
            if (parts.size() > 1) {
                cutOut(text, layoutOf(text), path);
            }
            return;
        }
    }
}

} // namespace diorama::editor
