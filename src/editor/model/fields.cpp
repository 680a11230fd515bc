#include "editor/model/fields.h"

#include "base/angles.h"
#include "base/text.h"
#include "content/keys/values.h"

#include <algorithm>

namespace diorama::editor {
namespace {

constexpr auto compassWords = spelled("north", "east", "south", "west");

/// A key keeps no C++ type, but every type has its own description.
template <class... Types>
bool takes(const Key& key) {
    const std::string described = key.typeText(key.meaning);
    return ((described == typeText(Tag<Types>{}, key.meaning)) || ...);
}

} // namespace

FieldKind kindOf(const Key& key) {
    if (key.inner != nullptr) {
        return takes<Node>(key) ? FieldKind::Table : FieldKind::Tables;
    }
    if (&key == keysOf(Tag<EntityDefinition>{}).find("interact")) {
        return FieldKind::Interaction;
    }
    if (takes<bool>(key)) {
        return FieldKind::Switch;
    }
    if (takes<int>(key)) {
        return FieldKind::WholeNumber;
    }
    if (takes<double>(key)) {
        return key.meaning == Meaning::Heading ? FieldKind::Heading : FieldKind::Number;
    }
    if (takes<Vec2, Vec3>(key)) {
        return FieldKind::Numbers;
    }
    if (takes<Color>(key)) {
        return FieldKind::Colour;
    }
    if (key.typeText(key.meaning).starts_with('"') || takes<Place>(key) || key.name == "type") {
        return FieldKind::Choice;
    }
    const bool isText = takes<std::string, Reference, Condition, ImageRef, SpriteRef>(key) || key.name == "template";
    return isText ? FieldKind::Words : FieldKind::Other;
}

std::size_t countOf(const Key& key) {
    return takes<Vec2>(key) ? 2 : 3;
}

std::vector<std::string> choicesOf(const Key& key) {
    const std::string described = key.typeText(key.meaning);
    const std::vector<std::string_view> pieces = split(described, '"');
    std::vector<std::string> choices;
    for (std::size_t i = 1; i < pieces.size(); i += 2) {
        choices.emplace_back(pieces[i]);
    }
    return choices;
}

bool namesAnInside(const Key& key) {
    return takes<Place>(key);
}

bool isPath(const Key& key) {
    return key.inner == &keysOf(Tag<Waypoint>{});
}

std::span<const std::string_view> fileTypesOf(const Key& key) {
    static constexpr auto pictures = spelled(".png", ".jpg", ".jpeg", ".svg", ".toml", ".json");
    static constexpr auto models = spelled(".glb", ".gltf");
    static constexpr auto dialogues = spelled(".dialogue");
    if (takes<ImageRef, SpriteRef>(key)) {
        return std::span(pictures).first(takes<ImageRef>(key) ? 4 : pictures.size());
    }
    if (key.name == "model") {
        return models;
    }
    return key.meaning == Meaning::File ? dialogues : std::span<const std::string_view>();
}

std::optional<double> headingIn(const Node* node) {
    if (node == nullptr || node->as<std::string>() == nullptr) {
        return numberIn(node);
    }
    const auto* word = std::ranges::find(compassWords, trimmed(*node->as<std::string>()));
    return word == compassWords.end() ? std::nullopt
                                      : std::optional(90 * static_cast<double>(word - compassWords.begin()));
}

Node headingNode(double heading, const Node* former) {
    const double degrees = wrapHeading(std::round(heading * 100) / 100);
    if (former != nullptr && former->as<std::string>() != nullptr && std::fmod(degrees, 90) == 0) {
        return textNode(compassWords[static_cast<std::size_t>(degrees / 90)]);
    }
    return numberNode(degrees);
}

const KeyTable* interactionTable(std::string_view kind) {
    const auto table = std::ranges::find(interactionKeys(), kind, &KeyTable::title);
    return table == interactionKeys().end() ? nullptr : &*table;
}

const Key* findKey(const KeyTables& tables, std::string_view name) {
    for (const KeyTable* table : tables) {
        if (const Key* key = table->find(name)) {
            return key;
        }
    }
    return nullptr;
}

void visitKeys(const KeyTables& tables, const Node& keys, const KeyVisitor& visit, const KeyPath& prefix) {
    if (keys.as<Node::Table>() == nullptr) {
        return;
    }
    for (const NodeEntry& entry : *keys.as<Node::Table>()) {
        const Key* key = findKey(tables, entry.key);
        if (key == nullptr) {
            continue;
        }
        const KeyPath path = prefix / entry.key;
        visit(*key, path, entry.node);
        if (key->inner == nullptr) {
            continue;
        }
        visitKeys({key->inner}, entry.node, visit, path);
        const std::span<const Node> elements = elementsIn(&entry.node);
        for (std::size_t i = 0; i < elements.size(); ++i) {
            if (isPath(*key) && elements[i].as<Node::Table>() == nullptr) {
                visit(*key->inner->find("at"), path / i, elements[i]);
            }
            visitKeys({key->inner}, elements[i], visit, path / i);
        }
    }
}

} // namespace diorama::editor
