#include "editor/model/alone.h"

#include "editor/text/patch.h"

#include <algorithm>

namespace diorama::editor {
namespace {

constexpr std::string_view standInMap = "(alone)";

/// Keeps every line where it is, so that errors name the right ones.
std::string withSpawnAdded(const std::string& text) {
    const Node spawn = tableNode({{"id", textNode("editor_origin")}, {"type", textNode("spawn")}});
    const auto root = parseFile(text, "");
    if (!root) {
        return text;
    }
    if (layoutOf(text).entryAt({"entity"}) == nullptr) {
        return text + "\n[[entity]]\nid = " + toToml(*spawn.find("id")) + "\ntype = " + toToml(*spawn.find("type"));
    }
    Patch patch(text, *root);
    patch.insert({"entity"}, elementsIn(root->find("entity")).size(), spawn);
    return patch.finish().value_or(text);
}

} // namespace

std::shared_ptr<const GameDefinition> withoutMapDefaults(const GameDefinition& game) {
    auto bare = std::make_shared<GameDefinition>(game);
    bare->mapDefaults = {};
    return bare;
}

MapVersion blankPrefab(const GameDefinition& game, std::string file) {
    return {.game = withoutMapDefaults(game), .mapId = std::move(file), .text = makeText("")};
}

std::shared_ptr<const MapDefinition> loadAlone(const GameDefinition& game, GameFolder::Unsaved unsaved,
                                               const std::string& file, const std::string& text,
                                               const Extensions& extensions, Diagnostics& faults, AssetCache& assets) {
    unsaved[mapFile(standInMap)] = withSpawnAdded(text);
    GameDefinition host = *withoutMapDefaults(game);
    host.mapIds.emplace(std::ranges::lower_bound(host.mapIds, standInMap), standInMap);
    host.folder = GameFolder(game.folder.root(), std::make_shared<const GameFolder::Unsaved>(std::move(unsaved)));

    Diagnostics found;
    auto map = loadMap(host, {std::string(standInMap)}, extensions, found, &assets);
    for (Diagnostic fault : found.all()) {
        fault.where.file = fault.where.file == mapFile(standInMap) ? file : fault.where.file;
        faults.add(std::move(fault));
    }
    return map;
}

} // namespace diorama::editor
