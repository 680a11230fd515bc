#include "content/load/toml.h"

#include "base/limits.h"
#include "base/text.h"
#include "content/load/toml_survey.h"
#include "content/translation/escapes.h"

#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <span>

namespace diorama {

/// Holds pieces by their text, with no file and with lines that count from their own start.
struct TomlMemory {
    std::map<std::string, std::shared_ptr<const Node::Table>, std::less<>> pieces;
    std::size_t bytes = 0;
};

namespace {

/// Guards the memory and all that is in it.
std::mutex& tomlMemoryLock() {
    static std::mutex lock;
    return lock;
}

std::weak_ptr<TomlMemory>& tomlMemory() {
    static std::weak_ptr<TomlMemory> memory;
    return memory;
}

/// Makes nodes of what toml++ has parsed.
struct Converter {
    const std::string& file;
    Diagnostics& diagnostics;
    /// Of the file, before the text that was parsed.
    int linesBefore = 0;

    [[nodiscard]] SourceLocation locate(const toml::source_region& region) const {
        return {file, linesBefore + static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
    }

    [[nodiscard]] Node::Table entriesOf(const toml::table& table, int depth) const {
        Node::Table entries;
        entries.reserve(table.size());
        for (const auto& [key, value] : table) {
            entries.push_back({std::string(key.str()), locate(key.source()), convert(value, depth + 1)});
        }
        std::ranges::sort(entries, {}, [](const NodeEntry& e) { return std::pair(e.where.line, e.where.column); });
        return entries;
    }

    [[nodiscard]] Node convert(const toml::node& source, int depth) const {
        Node node{.where = locate(source.source())};
        if (depth > limits::nesting && !source.is_value()) {
            diagnostics.error(node.where, tomlTooDeep());
        } else if (const toml::table* table = source.as_table()) {
            node.value = entriesOf(*table, depth);
        } else if (const toml::array* array = source.as_array()) {
            Node::List& elements = node.value.emplace<Node::List>();
            elements.reserve(array->size());
            for (const toml::node& element : *array) {
                elements.push_back(convert(element, depth + 1));
            }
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
};

void relocate(SourceLocation& where, const std::string& file, int linesBefore) {
    where.file = file;
    where.line += linesBefore;
}

void relocate(Node::Table& table, const std::string& file, int linesBefore);

void relocate(Node& node, const std::string& file, int linesBefore) {
    relocate(node.where, file, linesBefore);
    if (auto* table = std::get_if<Node::Table>(&node.value)) {
        relocate(*table, file, linesBefore);
    } else if (auto* list = std::get_if<Node::List>(&node.value)) {
        std::ranges::for_each(*list, [&](Node& element) { relocate(element, file, linesBefore); });
    }
}

void relocate(Node::Table& table, const std::string& file, int linesBefore) {
    for (NodeEntry& entry : table) {
        relocate(entry.where, file, linesBefore);
        relocate(entry.node, file, linesBefore);
    }
}

/// Throws as toml++ does.
Node::Table parsePiece(std::string_view piece, const Converter& converter) {
    // Text takes about forty times its size as nodes.
    constexpr std::size_t mostBytes = 2 * limits::megabyte;
    std::unique_lock lock(tomlMemoryLock());
    const std::shared_ptr<TomlMemory> memory = tomlMemory().lock();
    if (!memory || piece.size() > mostBytes) {
        lock.unlock();
        return converter.entriesOf(toml::parse(piece), 0);
    }
    const auto found = memory->pieces.find(piece);
    std::shared_ptr<const Node::Table> parsed = found != memory->pieces.end() ? found->second : nullptr;
    lock.unlock();
    if (!parsed) {
        parsed = std::make_shared<Node::Table>(Converter{"", converter.diagnostics}.entriesOf(toml::parse(piece), 0));
        lock.lock();
        if (memory->bytes + piece.size() > mostBytes) {
            *memory = {};
        }
        if (!converter.diagnostics.hasErrors()) {
            memory->bytes += piece.size();
            memory->pieces.emplace(piece, parsed);
        }
        lock.unlock();
    }
    Node::Table entries = *parsed;
    relocate(entries, converter.file, converter.linesBefore);
    return entries;
}

/// Adds a later piece of a file. False unless all that the two share are lists of `[[tables]]`.
bool append(Node::Table& root, Node::Table piece, std::map<std::string, std::optional<std::size_t>>& lists,
            bool isHead) {
    for (NodeEntry& entry : piece) {
        auto* list = std::get_if<Node::List>(&entry.node.value);
        const auto [known, isNew] =
            lists.try_emplace(entry.key, list != nullptr && !isHead ? std::optional(root.size()) : std::nullopt);
        if (isNew) {
            root.push_back(std::move(entry));
        } else if (list != nullptr && known->second) {
            std::ranges::move(*list, std::back_inserter(std::get<Node::List>(root[*known->second].node.value)));
        } else {
            return false;
        }
    }
    return true;
}

/// For each dotted key, toml++ searches all the tables that it has made so far, so a long list of tables is parsed a
/// few at a time, which reads 100,000 entities nine times as fast. Nothing if there is a fault or the pieces depend on
/// each other; then only the whole can tell.
std::optional<Node> parseInPieces(std::string_view text, std::span<const std::size_t> headers,
                                  const std::string& name) {
    constexpr std::size_t tablesPerPiece = 256;
    if (headers.size() <= tablesPerPiece) {
        return std::nullopt;
    }
    Diagnostics faults;
    Converter converter{name, faults};
    Node::Table root;
    // For each key of the root, its index if later pieces may add to it.
    std::map<std::string, std::optional<std::size_t>> lists;
    try {
        for (std::size_t next = 0, start = 0; start < text.size(); next += tablesPerPiece) {
            const std::size_t end = next < headers.size() ? headers[next] : text.size();
            const std::string_view piece = text.substr(start, end - start);
            if (!append(root, parsePiece(piece, converter), lists, next == 0) || faults.hasErrors()) {
                return std::nullopt;
            }
            converter.linesBefore += static_cast<int>(std::ranges::count(piece, '\n'));
            start = end;
        }
    } catch (const toml::parse_error&) {
        return std::nullopt;
    }
    return Node{std::move(root), {name, 1, 1}};
}

std::string explain(std::string_view description) {
    std::string message(description);
    if (message.starts_with("Error while")) {
        message.erase(0, std::string_view("Error ").size());
    }
    // toml++ shows the character that it stopped at as an escape.
    const std::size_t escape = message.rfind("\\u");
    std::string_view digits = std::string_view(message).substr(escape == std::string::npos ? 0 : escape + 2);
    std::string character;
    appendUtf8(character, takeDigits(digits, 16, 4).value_or(0));
    if (oddSpaceAtStart(character) > 0) {
        return message + "; that is a no-break space or the like, as pasted from a web page, so type the space again";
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

std::shared_ptr<TomlMemory> rememberParsedToml() {
    const std::scoped_lock lock(tomlMemoryLock());
    std::shared_ptr<TomlMemory> memory = tomlMemory().lock();
    if (!memory) {
        tomlMemory() = memory = std::make_shared<TomlMemory>();
    }
    return memory;
}

std::optional<Node> readToml(const GameFolder& folder, const std::string& name, Diagnostics& diagnostics) {
    auto text = folder.readText(name);
    if (!text) {
        diagnostics.add(text.error());
        return std::nullopt;
    }
    return parseToml(std::move(*text), name, diagnostics);
}

std::optional<Node> parseToml(std::string text, const std::string& name, Diagnostics& diagnostics) {
    const auto headers = surveyToml(text, name);
    if (!headers) {
        diagnostics.add(headers.error());
        return std::nullopt;
    }
    if (std::optional<Node> root = parseInPieces(text, *headers, name)) {
        return root;
    }
    const Converter converter{name, diagnostics};
    try {
        return Node{converter.entriesOf(toml::parse(text), 0), {name, 1, 1}};
    } catch (const toml::parse_error& fault) {
        diagnostics.error(converter.locate(fault.source()), explain(fault.description()));
        return std::nullopt;
    }
}

} // namespace diorama
