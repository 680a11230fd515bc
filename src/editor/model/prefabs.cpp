#include "editor/model/prefabs.h"

#include "base/text.h"
#include "editor/model/alone.h"
#include "editor/model/operations.h"

#include <algorithm>

namespace diorama::editor {

std::vector<std::string> prefabFiles(const GameDefinition& game, const Resources& resources) {
    std::set<std::string> files;
    for (const std::string& stem : game.folder.stems("prefabs", ".toml")) {
        files.insert("prefabs/" + stem + ".toml");
    }
    for (const std::string& file : resources.files) {
        if (file.starts_with("prefabs/") && file.ends_with(".toml") && game.folder.find(file)) {
            files.insert(file);
        }
    }
    return {files.begin(), files.end()};
}

std::optional<std::string> fileOfPrefab(const Item& item, const GameDefinition& game) {
    if (item.thing.kind != Thing::Kind::Prefab) {
        return std::nullopt;
    }
    const auto file = game.folder.find(item.keys.textAt("file"));
    return file && isPrefabId(*file) ? std::optional(*file) : std::nullopt;
}

Outcome makePrefab(Workspace& workspace, const std::string& name, Vec3 origin) {
    const std::shared_ptr<const MapVersion> source = workspace.mapVersion();
    const Things things = workspace.selection;
    const std::string file = "prefabs/" + name + ".toml";
    if (!suitsFileName(name)) {
        return std::unexpected(R"(a prefab's name takes letters, digits, "-" and "_")");
    }
    if (!source || !source->isLoaded || source->withMembers(things).empty()) {
        return std::unexpected("select something on a map that has no errors");
    }
    // Some file systems do not tell the cases apart.
    if (std::ranges::count(prefabFiles(*source->game, workspace.resources()), lowercase(file), lowercase) > 0) {
        return std::unexpected("there is a prefab " + inQuotes(name) + " already");
    }

    const std::vector<const Item*> items = source->withMembers(things);
    const bool bringsInside = std::ranges::any_of(things, [](const Thing& t) { return t.kind == Thing::Kind::Inside; });
    const Place place = bringsInside ? Place::Outside : items.front()->place;
    if (!bringsInside && std::ranges::any_of(items, [&](const Item* item) {
            return item->place != place && (isInside(place) || isInside(item->place));
        })) {
        return std::unexpected("some of these belong to an inside and some do not; select that inside as well");
    }

    const MapVersion blank = blankPrefab(*source->game, file);
    MapEdit contents(blank);
    pasteThings(contents, {.source = source.get(), .things = things, .isCut = true, .takesLandings = true}, -origin,
                "");
    const auto text = contents.finish();
    if (!text) {
        return std::unexpected(text.error());
    }
    return workspace.edit("Make the prefab " + name, [&](MapEdit& edit) {
        edit.otherFiles[file] = makeText(*text);
        deleteThings(edit, things);
        Node keys = tableNode({{"file", textNode(file)}, {"id", textNode(edit.freeId(name))}});
        if (isInside(place)) {
            putNode(keys, {"inside"}, textNode(source->map->idOf(place)));
        }
        putNode(keys, {"position"}, pointNode(origin));
        edit.add(Thing::Kind::Prefab, std::move(keys));
    });
}

} // namespace diorama::editor
