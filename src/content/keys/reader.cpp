#include "content/keys/reader.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

constexpr std::size_t mostRepeatedValues = 5'000'000;

std::string describe(const Node& node) {
    if (const auto* text = node.as<std::string>()) {
        return "the text " + inQuotes(*text);
    }
    if (const auto* list = node.as<Node::List>()) {
        return fmt::format("a list of {}", list->size());
    }
    if (const auto* integer = node.as<std::int64_t>()) {
        return std::to_string(*integer);
    }
    if (const auto* number = node.as<double>()) {
        return fmt::format("{}", *number);
    }
    if (const auto* truth = node.as<bool>()) {
        return *truth ? "true" : "false";
    }
    return "a table";
}

/// What such a thing is called, and how to make one.
std::pair<std::string_view, std::string> nounAndRemedy(Meaning meaning, const std::string& name) {
    switch (meaning) {
    case Meaning::Map:
        return {"map", fmt::format("add the file maps/{}.toml", name)};
    case Meaning::Character:
        return {"character", fmt::format("add [characters.{}] to game.toml", name)};
    case Meaning::Item:
        return {"item", fmt::format("add [items.{}] to game.toml", name)};
    case Meaning::Music:
        return {"music", fmt::format("add [music.{}] to game.toml", name)};
    case Meaning::Area:
        return {"area", fmt::format("add [areas.{}] to game.toml", name)};
    default:
        return {"flag", "declare it under [flags] in game.toml"};
    }
}

} // namespace

void Reader::readTable(const Node& node, std::string_view name, std::span<const Filling> fillings) {
    checkErrorCount(node.where);
    const auto* entries = node.as<Node::Table>();
    if (entries == nullptr) {
        mismatch(name, node, "a table");
        return;
    }
    const std::size_t errorsBefore = diagnostics.errorCount();
    checkKeyNames(node, fillings);
    // A misspelt key is very likely the missing one, and one message is enough.
    const bool hasStrayKey = diagnostics.errorCount() > errorsBefore;
    for (const auto& [table, object] : fillings) {
        for (const NodeEntry& entry : *entries) {
            if (const Key* key = table->find(entry.key); key != nullptr && key->read) {
                key->read(*this, *key, entry.node, object);
            }
        }
        for (const Key& key : table->keys) {
            if (key.isRequired && !hasStrayKey && node.find(key.name) == nullptr) {
                diagnostics.error(node.where, fmt::format("this {} needs the key {}, which takes {}", name,
                                                          inQuotes(key.name), key.typeText(key.meaning)));
            }
        }
    }
}

void Reader::readTable(const Node& node, std::string_view name, const KeyTable& table, void* object) {
    readTable(node, name, std::array{Filling{&table, object}});
}

void Reader::checkKeyNames(const Node& node, std::span<const Filling> fillings) {
    for (const NodeEntry& entry : std::get<Node::Table>(node.value)) {
        if (std::ranges::any_of(fillings, [&](const Filling& filling) { return filling.table->find(entry.key); })) {
            continue;
        }
        checkErrorCount(entry.where);
        std::vector<std::string> known;
        for (const Filling& filling : fillings) {
            for (const Key& key : filling.table->keys) {
                known.emplace_back(key.name);
            }
        }
        diagnostics.error(entry.where, "unknown key " + inQuotes(entry.key) + suggestion(entry.key, known));
    }
}

void Reader::mismatch(std::string_view name, const Node& node, std::string_view wanted) {
    checkErrorCount(node.where);
    diagnostics.error(node.where, fmt::format("{} takes {}, not {}", inQuotes(name), wanted, describe(node)));
}

bool Reader::checkName(Meaning meaning, const std::string& name, const SourceLocation& where) {
    const std::vector<std::string>& known = names[meaning];
    if (std::ranges::binary_search(known, name)) {
        return true;
    }
    checkErrorCount(where);
    const std::string quoted = inQuotes(name);
    const auto [noun, remedy] = nounAndRemedy(meaning, quoted.substr(1, quoted.size() - 2));
    diagnostics.error(where, fmt::format("unknown {} {}{}", noun, quoted,
                                         likelyMeant(name, known) ? suggestion(name, known) : "; " + remedy));
    return false;
}

void Reader::learnNames(const GameDefinition& known) {
    game = &known;
    names[Meaning::Map] = known.mapIds;
    names[Meaning::Character] = idsOf(known.characters);
    names[Meaning::Item] = idsOf(known.items);
    names[Meaning::Music] = idsOf(known.music);
    names[Meaning::Area] = idsOf(known.areas);
    names[Meaning::Flag] = idsOf(known.flags);
}

void Reader::checkErrorCount(const SourceLocation& where) {
    if (errorLimit_.isPassed(where)) {
        throw LoadAbandoned{};
    }
}

void Reader::repeat(std::size_t values, const SourceLocation& where) {
    valuesRepeated_ += values;
    if (valuesRepeated_ > mostRepeatedValues) {
        diagnostics.error(
            where,
            fmt::format(
                "what templates, models, tiles and prefabs repeat on this map is over the limit of {} million values",
                mostRepeatedValues / 1'000'000));
        throw LoadAbandoned{};
    }
}

std::size_t valuesIn(const Node& node) {
    constexpr std::size_t bytesPerValue = 16;
    std::size_t count = 1;
    if (const auto* table = node.as<Node::Table>()) {
        for (const NodeEntry& entry : *table) {
            count += entry.key.size() / bytesPerValue + valuesIn(entry.node);
        }
    } else if (const auto* list = node.as<Node::List>()) {
        for (const Node& element : *list) {
            count += valuesIn(element);
        }
    } else if (const auto* text = node.as<std::string>()) {
        count += text->size() / bytesPerValue;
    }
    return count;
}

} // namespace diorama
