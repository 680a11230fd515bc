#include "editor/text/patch.h"

#include "base/text.h"
#include "editor/text/splices.h"

#include <algorithm>

namespace diorama::editor {

namespace {

bool holdsOthers(const Node& node) {
    return node.as<Node::Table>() != nullptr || node.as<Node::List>() != nullptr;
}

} // namespace

const Layout& Patch::layout() {
    return layout_ ? *layout_ : layout_.emplace(layoutOf(text_));
}

std::string Patch::textWithReplacements() const {
    std::string text;
    std::size_t done = 0;
    for (const auto& [begin, replacement] : replacements_) {
        text.append(text_, done, begin - done) += replacement.second;
        done = replacement.first;
    }
    return text.append(text_, done);
}

template <class Splice>
void Patch::change(Splice splice) {
    if (!replacements_.empty()) {
        text_ = textWithReplacements();
        replacements_.clear();
        layout_.reset();
    }
    splice(text_, layout());
    layout_.reset();
}

void Patch::set(const KeyPath& path, Node value) {
    const Node* old = nodeAt(root_, path);
    if (old == nullptr) {
        add(path, value);
        return;
    }
    if (isSame(*old, value) || setByParts(path, value)) {
        return;
    }
    if (const Layout::Entry* entry = layout().entryAt(path)) {
        if (holdsOthers(*old) || holdsOthers(value)) {
            change([&](std::string& text, const Layout& spans) {
                const Span span = spans.entryAt(path)->value;
                text.replace(span.begin, span.end - span.begin, toToml(value));
            });
        } else {
            replacements_[entry->value.begin] = {entry->value.end, toToml(value)};
        }
        putNode(root_, path, std::move(value));
    } else if (!path.empty() && std::holds_alternative<std::string>(path.back())) {
        erase(path);
        add(path, value);
    } else {
        refused_ = refused_.value_or(path);
    }
}

bool Patch::setByParts(const KeyPath& path, const Node& value) {
    const Node& old = *nodeAt(root_, path);
    if (value.as<Node::List>() != nullptr && old.as<Node::List>() != nullptr) {
        const std::span<const Node> elements = elementsIn(&value);
        // A list of sections can hold nothing but tables.
        const auto isTable = [](const Node& node) { return node.as<Node::Table>() != nullptr; };
        if (!std::ranges::equal(elements, elementsIn(&old), {}, isTable, isTable)) {
            return false;
        }
        for (std::size_t i = 0; i < elements.size(); ++i) {
            set(path / i, elements[i]);
        }
        return true;
    }

    const auto* entries = value.as<Node::Table>();
    const bool mayVanish = !path.empty() && std::holds_alternative<std::string>(path.back());
    if (entries == nullptr || old.as<Node::Table>() == nullptr || (entries->empty() && mayVanish)) {
        return false;
    }
    std::vector<std::string> stale;
    for (const NodeEntry& entry : *old.as<Node::Table>()) {
        if (value.find(entry.key) == nullptr) {
            stale.push_back(entry.key);
        }
    }
    for (const NodeEntry& entry : *entries) {
        set(path / entry.key, entry.node);
    }
    for (const std::string& key : stale) {
        erase(path / key);
    }
    return true;
}

void Patch::add(const KeyPath& path, const Node& value) {
    const auto* key = std::get_if<std::string>(&path.back());
    if (key == nullptr) {
        refused_ = refused_.value_or(path);
        return;
    }
    const KeyPath table(path.begin(), path.end() - 1);
    if (const Node* parent = nodeAt(root_, table); parent == nullptr || parent->as<Node::Table>() == nullptr) {
        set(table, tableNode({{*key, value}}));
        return;
    }
    change([&](std::string& text, const Layout& spans) { spliceKey(text, spans, path, value); });
    putNode(root_, path, value);
}

void Patch::insert(const KeyPath& list, std::size_t index, Node value) {
    const Node* old = nodeAt(root_, list);
    if (index > elementsIn(old).size()) {
        refused_ = refused_.value_or(list);
    } else if (old == nullptr || old->as<Node::List>() == nullptr) {
        set(list, {Node::List{std::move(value)}});
    } else {
        change([&](std::string& text, const Layout& spans) { spliceElement(text, spans, list / index, value); });
        auto& elements = std::get<Node::List>(nodeToChange(root_, list).value);
        elements.insert(elements.begin() + static_cast<std::ptrdiff_t>(index), std::move(value));
    }
}

void Patch::insertLines(const KeyPath& list, std::size_t index, std::span<const Node> values) {
    if (values.empty()) {
        return;
    }
    if (nodeAt(root_, list) == nullptr) {
        set(list, {Node::List{}});
    }
    const Node* old = nodeAt(root_, list);
    if (old == nullptr || old->as<Node::List>() == nullptr || index > elementsIn(old).size() ||
        layout().entryAt(list) == nullptr) {
        refused_ = refused_.value_or(list);
        return;
    }
    change([&](std::string& text, const Layout& spans) { spliceLines(text, spans, list / index, values); });
    auto& elements = std::get<Node::List>(nodeToChange(root_, list).value);
    elements.insert(elements.begin() + static_cast<std::ptrdiff_t>(index), values.begin(), values.end());
}

void Patch::erase(const KeyPath& path) {
    if (path.empty() || nodeAt(root_, path) == nullptr) {
        return;
    }
    change([&](std::string& text, const Layout& spans) { cutOut(text, spans, path); });
    dropNode(root_, path);
    for (KeyPath parent(path.begin(), path.end() - 1); !parent.empty() && !layout().mentions(parent);
         parent.pop_back()) {
        dropNode(root_, parent);
    }
}

std::expected<std::string, std::string> Patch::finish() const {
    if (refused_) {
        return std::unexpected(inQuotes(dottedKey(*refused_)) + " is not written in a way that allows this change");
    }
    std::string text = textWithReplacements();
    const auto parsed = parseFile(text, "");
    if (!parsed) {
        return std::unexpected("this change would break the file: " + parsed.error().message);
    }
    if (!isSame(*parsed, root_)) {
        return std::unexpected("this change cannot be made without altering something else; make it in the text");
    }
    return text;
}

} // namespace diorama::editor
