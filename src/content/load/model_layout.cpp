#include "content/load/model_layout.h"

#include "base/text.h"
#include "content/load/instances.h"
#include "content/pose.h"

#include <algorithm>

namespace diorama {
namespace {

/// How Blender writes a property that points at an object, or at a collection or another of its blocks of data.
bool isPointer(const Node& node) {
    const auto* table = node.as<Node::Table>();
    const std::string_view type = node.textAt("type");
    return table != nullptr && table->size() == 2 && !node.textAt("name").empty() && !type.empty() &&
           type.front() >= 'A' && type.front() <= 'Z';
}

/// Also turns each pointer into the name of what it points at.
void locate(Node& node, const SourceLocation& where) {
    node.where = where;
    if (isPointer(node)) {
        node.value = std::string(node.textAt("name"));
    }
    if (auto* table = std::get_if<Node::Table>(&node.value)) {
        for (NodeEntry& entry : *table) {
            entry.where = where;
            locate(entry.node, where);
        }
    } else if (auto* list = std::get_if<Node::List>(&node.value)) {
        for (Node& element : *list) {
            locate(element, where);
        }
    }
}

/// Keeps the properties that are ours. Blender's panel cannot nest them, so "interact.kind" stands for a table.
Node ourKeys(const Node& extras, std::initializer_list<const KeyTable*> tables, const SourceLocation& where) {
    Node::Table plain;
    ById<Node::Table> members;
    for (const NodeEntry& entry : std::get<Node::Table>(extras.value)) {
        const std::size_t dot = entry.key.find('.');
        const std::string name(trimmed(std::string_view(entry.key).substr(0, dot)));
        if (std::ranges::none_of(tables, [&](const KeyTable* table) { return table->find(name) != nullptr; })) {
            continue;
        }
        if (dot == std::string::npos) {
            plain.push_back({name, {}, entry.node});
        } else {
            members[name].push_back({entry.key.substr(dot + 1), {}, entry.node});
        }
    }
    Node::Table dotted;
    for (auto& [name, table] : members) {
        dotted.push_back({name, {}, {std::move(table)}});
    }
    Node kept = overlaid({std::move(plain)}, {std::move(dotted)});
    kept.where = where;
    for (NodeEntry& entry : std::get<Node::Table>(kept.value)) {
        entry.where = where;
        locate(entry.node, where);
    }
    return kept;
}

const EntityType* typeOf(const Node& extras, const GameDefinition& game) {
    const Node* keys = &extras;
    for (int depth = 0; depth < limits::nesting && keys->find("type") == nullptr; ++depth) {
        const auto base = game.templates.find(keys->textAt("template"));
        if (base == game.templates.end()) {
            break;
        }
        keys = &base->second;
    }
    return findEntityType(game.entityTypes, keys->textAt("type"));
}

struct Swing {
    std::optional<DoorLeaf> leaf;
    std::string suffix;
};

std::vector<Swing> findSwings(const Model& model) {
    std::vector<Swing> swings(model.nodes.size());
    for (const auto& [name, animation] : model.animations) {
        const std::size_t end = std::min(name.find_first_of("._- "), name.size());
        const std::string verb = lowercase(name.substr(0, end));
        if (verb != "open" && verb != "close") {
            continue;
        }
        const std::vector<bool> moved = movedNodes(model, animation);
        for (std::size_t node = 0; node < moved.size(); ++node) {
            if (moved[node]) {
                DoorLeaf& leaf =
                    swings[node].leaf ? *swings[node].leaf : swings[node].leaf.emplace(DoorLeaf{.node = node});
                (verb == "open" ? leaf.open : leaf.close) = &animation;
                swings[node].suffix = name.substr(std::min(end + 1, name.size()));
            }
        }
    }
    return swings;
}

/// Nodes on their way to becoming one part or one entity.
struct Group {
    Node keys;
    Node inherited;
    std::optional<std::size_t> entityNode;
    Swing swing;
    std::vector<MeshInstance> instances;
    std::vector<Lamp> lamps;
    /// The topmost of its nodes.
    std::size_t node = 0;
};

/// The keys that a group's descendants take. Of an entity's, only where and when it is.
Node passedOn(const Group& group) {
    Node::Table own;
    for (const NodeEntry& entry : *group.keys.as<Node::Table>()) {
        if (!group.entityNode || entry.key == "inside" || entry.key == "when") {
            own.push_back(entry);
        }
    }
    return overlaid(group.inherited, {std::move(own), group.keys.where});
}

void addLampAndSprite(const Model& model, std::size_t index, const SourceLocation& where, const GameDefinition& game,
                      Group& group, ModelLayout& layout) {
    const ModelNode& node = model.nodes[index];
    // A light entity has keys of its own for what the lamp in its node would say.
    const std::optional<std::size_t> owner = group.entityNode;
    if (node.lamp && !(owner && typeOf(model.nodes[*owner].extras, game)->defaults.as<Lamp>())) {
        group.lamps.push_back(*node.lamp);
    }
    if (!owner && node.extras.find("sprite") != nullptr) {
        static const KeyTable spriteKeys{"", {{.name = "sprite"}, {.name = "size"}}};
        layout.sprites.push_back({index, overlaid(group.keys, ourKeys(node.extras, {&spriteKeys}, where))});
    }
}

} // namespace

ModelLayout layOut(const std::shared_ptr<const Model>& model, const Reference& reference, const GameDefinition& game) {
    const KeyTable& sceneryKeys = keysOf(Tag<SceneryTraits>{});
    const std::vector<Swing> swings = findSwings(*model);
    ModelLayout layout;
    std::vector<Group> groups(1);
    std::vector<std::size_t> groupOfChildren;

    for (std::size_t index = 0; index < model->nodes.size(); ++index) {
        const ModelNode& node = model->nodes[index];
        SourceLocation where = reference.where;
        where.within = reference.name + ", node " + inQuotes(node.name);
        const std::size_t parentGroup = node.parent ? groupOfChildren[*node.parent] : 0;
        const bool isPartOfEntity = groups[parentGroup].entityNode.has_value();
        const auto inherited = [&] { return passedOn(groups[parentGroup]); };
        const EntityType* type = typeOf(node.extras, game);

        std::size_t group = parentGroup;
        Node keys;
        if (type != nullptr) {
            keys = ourKeys(node.extras, {&keysOf(Tag<EntityDefinition>{}), &keysOf(Tag<EntityLookKeys>{}), &type->keys},
                           where);
            group = groups.size();
            groups.push_back({keys, inherited(), index});
        } else if (!isPartOfEntity) {
            keys = ourKeys(node.extras, {&sceneryKeys}, where);
            if (!keys.as<Node::Table>()->empty() || swings[index].leaf) {
                group = groups.size();
                groups.push_back({.keys = overlaid(inherited(), keys), .swing = swings[index], .node = index});
            }
        }
        groupOfChildren.push_back(type != nullptr && type->isRegion ? parentGroup : group);
        groups[group].instances.insert(groups[group].instances.end(), node.instances.begin(), node.instances.end());
        addLampAndSprite(*model, index, where, game, groups[group], layout);

        if (type == nullptr && node.instances.empty() && !node.name.empty()) {
            layout.points.push_back({index, node.name});
        }
        if (type == nullptr && !keys.textAt("inside").empty()) {
            layout.insides.push_back({index, std::string(keys.textAt("inside"))});
        }
    }

    for (Group& group : groups) {
        if (group.entityNode) {
            layout.entities.push_back({*group.entityNode,
                                       group.keys,
                                       group.inherited,
                                       {model, std::move(group.instances), group.lamps},
                                       typeOf(model->nodes[*group.entityNode].extras, game)});
        } else if (!group.instances.empty() || !group.lamps.empty()) {
            layout.parts.push_back({group.keys,
                                    {model, std::move(group.instances), group.lamps},
                                    group.swing.leaf,
                                    group.swing.suffix,
                                    group.node});
        }
    }
    separateInstances(*model, layout);
    return layout;
}

} // namespace diorama
