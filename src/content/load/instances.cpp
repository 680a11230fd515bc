#include "content/load/instances.h"

#include "base/text.h"
#include "content/load/node_names.h"

#include <set>

namespace diorama {
namespace {

void renameIn(Node& value, const auto& newNameFor) {
    if (auto* text = std::get_if<std::string>(&value.value)) {
        *text = newNameFor(*text);
    } else if (auto* list = std::get_if<Node::List>(&value.value)) {
        for (Node& element : *list) {
            renameIn(element, newNameFor);
        }
    } else if (auto* table = std::get_if<Node::Table>(&value.value)) {
        for (NodeEntry& entry : *table) {
            if (entry.key == "at") {
                renameIn(entry.node, newNameFor);
            }
        }
    }
}

bool namesPointOrEntity(std::string_view name, const EntityType& type) {
    const Key* key = type.keys.find(name);
    return name == "position" || name == "path" ||
           (key != nullptr && (key->meaning == Meaning::Point || key->meaning == Meaning::Entity));
}

std::string_view writtenId(const ModelEntity& entity, const Model& model) {
    const std::string_view id = entity.keys.textAt("id");
    return id.empty() ? model.nodes[entity.node].name : id;
}

/// Instances that do not overlap, by their first node.
using Instances = std::map<std::size_t, NodeNames::Instance>;

const NodeNames::Instance* instanceHolding(std::size_t node, const Instances& instances) {
    const auto next = instances.upper_bound(node);
    return next != instances.begin() && node < std::prev(next)->second.end ? &std::prev(next)->second : nullptr;
}

/// By the id of an inside, the instances that hold both it and a door to it. Furniture alone makes no inside its own.
ById<Instances> ownersOfInsides(const Model& model, const NodeNames& entities, const ModelLayout& layout) {
    ById<std::set<std::size_t>> declared;
    for (const auto& [node, id] : layout.insides) {
        declared[id].insert(node);
    }
    ById<Instances> owners;
    for (const ModelEntity& entity : layout.entities) {
        const auto inside = declared.find(entity.keys.textAt("to"));
        if (inside != declared.end() && entities.newNameOf(entity.node) != nullptr) {
            const NodeNames::Instance instance = entities.instanceOf(entity.node, writtenId(entity, model));
            if (inside->second.lower_bound(instance.first) != inside->second.lower_bound(instance.end)) {
                owners[inside->first].emplace(instance.first, instance);
            }
        }
    }
    return owners;
}

void separateInsides(const Model& model, const NodeNames& entities, ModelLayout& layout) {
    const ById<Instances> owners = ownersOfInsides(model, entities, layout);
    const auto newIdOf = [&](std::size_t node, const std::string& id) {
        const auto known = owners.find(trimmed(id));
        const NodeNames::Instance* owner = known != owners.end() ? instanceHolding(node, known->second) : nullptr;
        return owner != nullptr ? owner->prefix + known->first : id;
    };
    const auto renameInsides = [&](std::size_t node, Node& keys) {
        for (NodeEntry& entry : std::get<Node::Table>(keys.value)) {
            if (entry.key == "inside" || entry.key == "to" || entry.key == "from") {
                renameIn(entry.node, [&](const std::string& id) { return newIdOf(node, id); });
            }
        }
    };
    for (ModelPart& part : layout.parts) {
        renameInsides(part.node, part.keys);
        // A leaf that names no inside belongs to the model's first.
        if (const bool isNamed = owners.contains(part.leafSuffix);
            part.leaf && !owners.empty() && (isNamed || part.keys.find("inside") == nullptr)) {
            const std::string& id = isNamed ? part.leafSuffix : layout.insides.front().name;
            const std::string renamed = newIdOf(part.node, id);
            part.leafSuffix = renamed != id ? renamed : part.leafSuffix;
        }
    }
    for (ModelEntity& entity : layout.entities) {
        renameInsides(entity.node, entity.keys);
        renameInsides(entity.node, entity.inherited);
    }
    for (ModelSprite& sprite : layout.sprites) {
        renameInsides(sprite.node, sprite.keys);
    }
    for (auto& [node, id] : layout.insides) {
        id = newIdOf(node, id);
    }
}

} // namespace

void separateInstances(const Model& model, ModelLayout& layout) {
    NodeNames entities(model);
    for (const ModelEntity& entity : layout.entities) {
        entities.add(entity.node, writtenId(entity, model));
    }
    entities.settle();
    separateInsides(model, entities, layout);
    NodeNames points(model);
    for (const ModelName& point : layout.points) {
        points.add(point.node, point.name);
    }
    points.settle();

    // The shared name stays too, so that using it is reported as ambiguous.
    for (std::size_t i = 0, count = layout.points.size(); i < count; ++i) {
        if (const std::string* name = points.newNameOf(layout.points[i].node)) {
            layout.points.push_back({layout.points[i].node, *name});
        }
    }
    for (ModelEntity& entity : layout.entities) {
        const auto newNameFor = [&](const std::string& name) {
            const std::string* meant = entities.seenFrom(entity.node, trimmed(name));
            meant = meant != nullptr ? meant : points.seenFrom(entity.node, trimmed(name));
            return meant != nullptr ? *meant : name;
        };
        for (NodeEntry& entry : std::get<Node::Table>(entity.keys.value)) {
            if (namesPointOrEntity(entry.key, *entity.type)) {
                renameIn(entry.node, newNameFor);
            }
        }
        if (const std::string* id = entities.newNameOf(entity.node)) {
            const SourceLocation where = entity.keys.where;
            entity.keys = overlaid(std::move(entity.keys), {Node::Table{{"id", where, {*id, where}}}, where});
        }
    }
}

} // namespace diorama
