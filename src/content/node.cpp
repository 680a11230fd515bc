#include "content/node.h"

#include "base/text.h"

#include <algorithm>

namespace diorama {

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

Node overlaid(Node base, const Node& overrides) {
    auto* table = std::get_if<Node::Table>(&base.value);
    const auto* newer = overrides.as<Node::Table>();
    if (table == nullptr || newer == nullptr) {
        return overrides;
    }
    // Keys are unique within `overrides`, so only the ones that were there before need searching.
    const auto inherited = std::ssize(*table);
    for (const NodeEntry& entry : *newer) {
        const auto end = table->begin() + inherited;
        if (const auto old = std::ranges::find(table->begin(), end, entry.key, &NodeEntry::key); old != end) {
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
