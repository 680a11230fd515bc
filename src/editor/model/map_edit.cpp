#include "editor/model/map_edit.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace diorama::editor {
namespace {

using Kind = Thing::Kind;

} // namespace

KeyPath MapEdit::ownList(Kind kind) {
    const std::string key = listKeyOf(kind);
    if (const Node* inherited = before.game->mapDefaults.find(key);
        inherited != nullptr && patch_.root().find(key) == nullptr) {
        patch_.set({key}, *inherited);
    }
    return {key};
}

std::optional<KeyPath> MapEdit::findEntry(const Thing& thing) {
    if (thing.kind == Kind::Map) {
        return KeyPath{};
    }
    const KeyPath list = ownList(thing.kind);
    if (thing.isNumbered()) {
        return list / thing.index;
    }
    const std::span<const Node> entries = elementsIn(nodeAt(patch_.root(), list));
    const auto entry = std::ranges::find(entries, thing.id, [](const Node& keys) { return keys.textAt("id"); });
    return entry == entries.end() ? std::nullopt
                                  : std::optional(list / static_cast<std::size_t>(entry - entries.begin()));
}

KeyPath MapEdit::makeEntry(const Thing& thing) {
    if (std::optional<KeyPath> entry = findEntry(thing)) {
        return *entry;
    }
    const KeyPath list = ownList(thing.kind);
    const std::size_t index = elementsIn(nodeAt(patch_.root(), list)).size();
    patch_.insert(list, index, tableNode({{"id", textNode(thing.id)}}));
    return list / index;
}

void MapEdit::copyInheritedList(const Thing& thing, const KeyPath& entry, const KeyPath& key) {
    const auto index = std::ranges::find_if(key, [](const Step& step) { return step.index() == 1; });
    const KeyPath list(key.begin(), index);
    const Item* item = before.find(thing);
    if (index != key.end() && item != nullptr && nodeAt(patch_.root(), entry / list) == nullptr) {
        if (const Node* inherited = nodeAt(item->inherited, list)) {
            patch_.set(entry / list, *inherited);
        }
    }
}

void MapEdit::set(const Thing& thing, const KeyPath& key, Node value) {
    const KeyPath entry = makeEntry(thing);
    copyInheritedList(thing, entry, key);
    patch_.set(entry / key, std::move(value));
}

void MapEdit::unset(const Thing& thing, const KeyPath& key) {
    const KeyPath entry = makeEntry(thing);
    copyInheritedList(thing, entry, key);
    patch_.erase(entry / key);

    // Nothing is left behind that says nothing: an empty table, or an override of no key.
    const auto keyCount = [&](const KeyPath& path) {
        const Node* node = nodeAt(patch_.root(), path);
        return node != nullptr && node->as<Node::Table>() != nullptr ? std::ssize(*node->as<Node::Table>()) : -1;
    };
    const Item* item = before.find(thing);
    const Key* top = item != nullptr ? findKey(item->tables, std::get<std::string>(key.front())) : nullptr;
    if (key.size() == 2 && top != nullptr && !top->isRequired && keyCount(entry / key.front()) == 0) {
        patch_.erase(entry / key.front());
    }
    if (item != nullptr && item->isFromModel && keyCount(entry) == 1) {
        patch_.erase(entry);
    }
}

void MapEdit::insert(const Thing& thing, const KeyPath& list, std::size_t index, Node value) {
    const KeyPath entry = makeEntry(thing);
    copyInheritedList(thing, entry, list / index);
    patch_.insert(entry / list, index, std::move(value));
}

void MapEdit::insertLines(const Thing& thing, const KeyPath& list, std::size_t index, std::span<const Node> values) {
    patch_.insertLines(makeEntry(thing) / list, index, values);
}

Thing MapEdit::add(Kind kind, Node keys) {
    const KeyPath list = ownList(kind);
    const std::size_t index = elementsIn(nodeAt(patch_.root(), list)).size();
    const Thing thing =
        Thing{kind}.isNumbered() ? Thing{.kind = kind, .index = index} : Thing{kind, std::string(keys.textAt("id"))};
    patch_.insert(list, index, std::move(keys));
    (selection ? *selection : selection.emplace()).push_back(thing);
    return thing;
}

void MapEdit::remove(const Thing& thing) {
    if (const std::optional<KeyPath> entry = findEntry(thing)) {
        patch_.erase(*entry);
    }
    const std::string key = listKeyOf(thing.kind);
    if (patch_.root().find(key) == nullptr && before.game->mapDefaults.find(key) != nullptr) {
        patch_.set({key}, {Node::List{}});
    }
}

std::string MapEdit::freeId(std::string_view wanted) {
    const auto isTaken = [&](const std::string& id) {
        return id == "player" || id == "outside" || id == "everywhere" || givenIds_.contains(id) ||
               before.find({Kind::Entity, id}) != nullptr || before.find({Kind::Inside, id}) != nullptr ||
               (before.map && before.map->points.contains(id)) ||
               std::ranges::any_of(elementsIn(before.root.find("prefab")),
                                   [&](const Node& keys) { return keys.textAt("id") == id; });
    };
    const std::size_t bar = wanted.rfind('_');
    const bool isNumbered = bar != std::string_view::npos && parseInteger(wanted.substr(bar + 1));
    const std::string_view stem = isNumbered ? wanted.substr(0, bar) : wanted;
    std::string id(wanted);
    for (int number = 2; isTaken(id); ++number) {
        id = fmt::format("{}_{}", stem, number);
    }
    return *givenIds_.insert(id).first;
}

std::string makeUid() {
    std::random_device source;
    const auto bits = [&](unsigned count) { return source() & ((1U << count) - 1); };
    return fmt::format("{:04x}{:04x}-{:04x}-4{:03x}-{:04x}-{:06x}{:06x}", bits(16), bits(16), bits(16), bits(12),
                       0x8000U | bits(14), bits(24), bits(24));
}

} // namespace diorama::editor
