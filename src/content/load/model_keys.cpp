#include "content/load/model_keys.h"

#include "content/load/geometry.h"

#include <algorithm>

namespace diorama {

std::vector<bool> findHiddenNodes(const Model& model, std::span<const Reference> names, Reader& reader) {
    if (names.empty()) {
        return {};
    }
    reader.repeat(model.nodes.size(), names.front().where);
    ById<bool> isNamed;
    for (const ModelNode& node : model.nodes) {
        if (!node.name.empty()) {
            isNamed[node.name] = false;
        }
    }
    for (const auto& [name, where] : names) {
        if (const auto found = isNamed.find(name); found != isNamed.end()) {
            found->second = true;
        } else {
            reader.checkErrorCount(where);
            reader.diagnostics.error(where, "unknown node " + inQuotes(name).append(suggestionAmong(name, isNamed)));
        }
    }
    std::vector<bool> hidden;
    hidden.reserve(model.nodes.size());
    for (const ModelNode& node : model.nodes) {
        hidden.push_back((node.parent && hidden[*node.parent]) || (!node.name.empty() && isNamed.at(node.name)));
    }
    return hidden;
}

void hideNodes(Look& look, const std::vector<bool>& hidden) {
    if (hidden.empty()) {
        return;
    }
    auto shown = std::make_shared<std::vector<MeshInstance>>(*look.instances);
    std::erase_if(*shown, [&](const MeshInstance& instance) { return hidden[instance.node]; });
    look.instances = std::move(shown);
    std::erase_if(look.lamps, [&](const Lamp& lamp) { return lamp.node && hidden[*lamp.node]; });
}

void applyModelKeys(Look* look, const ModelKeys& keys, Reader& reader) {
    if (look != nullptr) {
        for (const auto& [clip, name] : keys.clips) {
            reader.checkErrorCount(name.where);
            // An empty name gives null, which turns off a clip that would otherwise be found by its own name.
            look->clips[clip] = findAnimation(*look, name, reader.diagnostics);
        }
        hideNodes(*look, findHiddenNodes(*look->model, keys.hide, reader));
        return;
    }
    // A model that failed to load has been reported already.
    if (!keys.model && !keys.clips.empty()) {
        reader.diagnostics.error(keys.clips.begin()->second.where,
                                 R"("clips" needs a "model"; a sprite's clips are in its own description)");
    }
    if (!keys.model && !keys.hide.empty()) {
        reader.diagnostics.error(keys.hide.front().where, R"("hide" needs a "model")");
    }
}

void dressCharacter(Character& character, Reader& reader) {
    const Reference& path = character.model;
    if (const auto model = path ? reader.assets.model(path.name, path.where) : nullptr) {
        const Geometry geometry(model);
        Look& look = character.look.emplace(geometry.look(facingAhead(character.scale)));
        look.tint = character.color.value_or(Color{});
        look.ownsModel = true;
        checkReach(look.transform.bounds(geometry.bounds), path.where, reader.diagnostics);
    }
    applyModelKeys(character.look ? &*character.look : nullptr, character, reader);
}

} // namespace diorama
