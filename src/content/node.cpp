#include "content/node.h"

#include "base/text.h"

#include <algorithm>
#include <map>
#include <span>

namespace diorama {
namespace {

/// Finds entries by key, with an index if there are to be many searches.
class EntryFinder {
public:
    EntryFinder(std::span<NodeEntry> entries, std::size_t searches) : entries_(entries) {
        constexpr std::size_t fewSearches = 32;
        for (NodeEntry& entry : entries.first(searches > fewSearches ? entries.size() : 0)) {
            index_.try_emplace(entry.key, &entry);
        }
    }

    [[nodiscard]] NodeEntry* find(std::string_view key) const {
        if (!index_.empty()) {
            const auto found = index_.find(key);
            return found == index_.end() ? nullptr : found->second;
        }
        const auto found = std::ranges::find(entries_, key, &NodeEntry::key);
        return found == entries_.end() ? nullptr : &*found;
    }

private:
    std::span<NodeEntry> entries_;
    std::map<std::string_view, NodeEntry*> index_;
};

} // namespace

const Node* Node::find(std::string_view key) const {
    const auto* table = as<Table>();
    if (table == nullptr) {
        return nullptr;
    }
    const auto entry = std::ranges::find(*table, key, &NodeEntry::key);
    return entry == table->end() ? nullptr : &entry->node;
}

std::string_view Node::textAt(std::string_view key) const {
    const Node* node = find(key);
    return node != nullptr && node->as<std::string>() != nullptr ? trimmed(*node->as<std::string>()) : "";
}

Value plainValueOf(const Node& node) {
    const auto convert = []<class T>(const T& held) -> Value {
        if constexpr (std::is_same_v<T, Node::Table>) {
            Dictionary entries;
            for (const NodeEntry& entry : held) {
                entries.emplace_back(entry.key, plainValueOf(entry.node));
            }
            return entries;
        } else if constexpr (std::is_same_v<T, Node::List>) {
            Array elements;
            std::ranges::transform(held, std::back_inserter(elements), plainValueOf);
            return elements;
        } else {
            return held;
        }
    };
    return std::visit(convert, node.value);
}

std::optional<Node> nodeOfValue(const Value& value, const SourceLocation& where) {
    const auto convert = [&where]<class T>(const T& held) -> std::optional<Node> {
        if constexpr (std::is_same_v<T, Dictionary>) {
            Node::Table entries;
            for (const auto& [key, element] : held) {
                std::optional<Node> node = nodeOfValue(element, where);
                if (!node || key.template as<std::string>() == nullptr) {
                    return std::nullopt;
                }
                entries.push_back({toText(key), where, std::move(*node)});
            }
            return Node{std::move(entries), where};
        } else if constexpr (std::is_same_v<T, Array>) {
            Node::List elements;
            for (const Value& element : held) {
                std::optional<Node> node = nodeOfValue(element, where);
                if (!node) {
                    return std::nullopt;
                }
                elements.push_back(std::move(*node));
            }
            return Node{std::move(elements), where};
        } else if constexpr (std::is_same_v<T, std::monostate>) {
            return std::nullopt;
        } else {
            return Node{held, where};
        }
    };
    return std::visit(convert, value.held);
}

Node overlaid(Node base, const Node& overrides) {
    auto* table = std::get_if<Node::Table>(&base.value);
    const auto* newer = overrides.as<Node::Table>();
    if (table == nullptr || newer == nullptr) {
        return overrides;
    }
    // Keys are unique within `overrides`, so only the ones that were there before need searching.
    table->reserve(table->size() + newer->size());
    const EntryFinder finder(*table, newer->size());
    for (const NodeEntry& entry : *newer) {
        if (NodeEntry* old = finder.find(entry.key)) {
            old->where = entry.where;
            old->node = overlaid(std::move(old->node), entry.node);
        } else {
            table->push_back(entry);
        }
    }
    base.where = overrides.where;
    return base;
}

} // namespace diorama
