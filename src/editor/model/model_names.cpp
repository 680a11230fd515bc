#include "editor/model/model_names.h"

#include "content/keys/reader.h"

#include <algorithm>
#include <set>

namespace diorama::editor {
namespace {

const Model* modelOf(const Item& item) {
    if (item.entity != nullptr) {
        return item.entity->look ? item.entity->look->model.get() : nullptr;
    }
    return item.pieces.empty() ? nullptr : item.pieces.front()->look.model.get();
}

/// One name on its own is a list of one.
std::span<const Node> hiddenNamesIn(const Node* hide) {
    return hide != nullptr && hide->as<std::string>() != nullptr ? std::span(hide, 1) : elementsIn(hide);
}

} // namespace

std::vector<std::string> animationsOf(const Item& item) {
    const Model* model = modelOf(item);
    return model != nullptr ? idsOf(model->animations) : std::vector<std::string>();
}

std::vector<std::string> playableClipsOf(const Item& item) {
    if (item.entity == nullptr) {
        return {};
    }
    return item.entity->sprite ? idsOf(item.entity->sprite->clips) : animationsOf(item);
}

std::vector<std::string> drawnNodesOf(const Item& item) {
    std::set<std::string> names;
    const Model* model = modelOf(item);
    for (const ModelNode& node : model != nullptr ? model->nodes : std::span<const ModelNode>()) {
        if (!node.name.empty() && (!node.instances.empty() || node.lamp)) {
            names.insert(node.name);
        }
    }
    return {names.begin(), names.end()};
}

Node withNameToggled(const Node* hide, const std::string& name) {
    const std::span<const Node> former = hiddenNamesIn(hide);
    Node::List names(former.begin(), former.end());
    if (std::erase_if(names, [&](const Node& node) { return hasName(&node, name); }) == 0) {
        names.push_back(textNode(name));
    }
    return {std::move(names)};
}

bool hasName(const Node* hide, std::string_view name) {
    return std::ranges::any_of(hiddenNamesIn(hide), [&](const Node& node) {
        return node.as<std::string>() != nullptr && *node.as<std::string>() == name;
    });
}

} // namespace diorama::editor
