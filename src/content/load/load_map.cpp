#include "content/keys/values.h"
#include "content/kits/declarations.h"
#include "content/load/contents_loader.h"

namespace diorama {
namespace {

/// Lists replace the defaults' whole, so they are moved there and not copied.
Node withDefaults(Node file, const Node& defaults) {
    ById<Node::List> lists;
    for (NodeEntry& entry : std::get<Node::Table>(file.value)) {
        if (auto* list = std::get_if<Node::List>(&entry.node.value)) {
            lists[entry.key].swap(*list);
        }
    }
    Node root = overlaid(defaults, file);
    for (NodeEntry& entry : std::get<Node::Table>(root.value)) {
        if (auto list = lists.extract(entry.key)) {
            entry.node.value = std::move(list.mapped());
        }
    }
    return root;
}

void finishInsides(std::span<const Node> entries, Reader& reader, MapDefinition& map) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
        reader.readTable(entries[i], "inside", keysOf(Tag<Inside>{}), &map.insides[i]);
    }
    std::vector<Bounds> extents(map.insides.size());
    for (const Scenery& piece : map.scenery) {
        if (isInside(piece.traits.place)) {
            Bounds& extent = extents[static_cast<std::size_t>(piece.traits.place)];
            extent = extent.with(piece.bounds);
        }
    }
    for (std::size_t i = 0; i < map.insides.size(); ++i) {
        Inside& inside = map.insides[i];
        inside.hidden = inside.hidden || map.hideInsides;
        inside.position = inside.position.value_or(extents[i].empty() ? Vec3{} : extents[i].centre());
    }
}

void applyArea(const GameDefinition& game, MapDefinition& map) {
    if (const auto found = game.areas.find(map.area); found != game.areas.end()) {
        const Area& area = found->second;
        Admission& admitted = map.allowedFollowers;
        admitted.everyone = admitted.everyone || area.allowedFollowers.everyone;
        admitted.characters.insert(admitted.characters.end(), area.allowedFollowers.characters.begin(),
                                   area.allowedFollowers.characters.end());
        map.outsideFade = map.outsideFade && area.outsideFade;
    }
}

void indexScenery(MapDefinition& map) {
    std::vector<Bounds> boxes;
    boxes.reserve(map.scenery.size());
    for (const Scenery& piece : map.scenery) {
        boxes.push_back(piece.collider ? piece.collider->bounds : Bounds{});
    }
    map.sceneryTree = BoundsTree(boxes);
}

void readMap(const Node& root, const GameDefinition& game, Reader& reader, MapDefinition& map) {
    map.kitValues = readWithKits(reader, root, "map", {&keysOf(Tag<MapDefinition>{}), &map}, &Kit::inMap);
    for (const Node& entry : listAt(root, "mood", reader)) {
        reader.readTable(entry, "mood", keysOf(Tag<MapMood>{}), &map.moods.emplace_back(MapMood{map.atmosphere}));
    }
    GeometryStore geometry;
    ContentsLoader loader(reader, geometry);
    Contents contents = loader.load(root);
    map.scenery = std::move(contents.scenery);
    map.silences.insert(map.silences.end(), contents.silences.begin(), contents.silences.end());
    reader.points = std::move(contents.points);
    for (const Node& entry : contents.insides) {
        map.insides.push_back({std::string(entry.textAt("id"))});
    }
    loadEntities(std::move(contents.entities), game, reader, geometry, map);
    finishInsides(contents.insides, reader, map);
    applyArea(game, map);
}

} // namespace

std::shared_ptr<const MapDefinition> loadMap(const GameDefinition& game, const Reference& mapId,
                                             const Extensions& extensions, Diagnostics& diagnostics,
                                             AssetCache* cache) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    Assets assets(game.folder, diagnostics, cache != nullptr ? *cache : AssetCache{});
    Reader reader(assets, diagnostics);
    reader.learnNames(game);
    reader.extensions = extensions;
    const std::optional<std::string> ofKit = kitMapFile(game, mapId.name);
    if (!ofKit && !reader.checkName(Meaning::Map, mapId.name, mapId.where)) {
        return nullptr;
    }
    auto map = std::make_shared<MapDefinition>();
    map->id = mapId.name;
    const std::string name = ofKit.value_or("maps/" + mapId.name + ".toml");
    const std::size_t first = diagnostics.all().size();
    try {
        readMap(withDefaults(readMapFile(game, name, diagnostics), game.mapDefaults), game, reader, *map);
    } catch (const LoadAbandoned&) {
        map = nullptr;
    }
    diagnostics.sortFrom(first);
    if (diagnostics.errorCount() > errorsBefore) {
        return nullptr;
    }
    if (!map->findSpawn("")) {
        diagnostics.error({name, 1, 1}, R"(the map has no spawn; add an [[entity]] with type = "spawn")");
        return nullptr;
    }
    indexScenery(*map);
    map->assets = std::make_shared<const AssetCache>(assets.loaded());
    if (cache != nullptr) {
        *cache = assets.loaded();
    }
    return map;
}

} // namespace diorama
