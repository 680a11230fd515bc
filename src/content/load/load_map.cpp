#include "base/text.h"
#include "content/keys/values.h"
#include "content/kits/declarations.h"
#include "content/load/scenery_loader.h"
#include "content/load/toml.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace diorama {
namespace {

std::span<const Node> listAt(const Node& root, std::string_view key, Reader& reader) {
    const Node* node = root.find(key);
    return node != nullptr ? elementsOf(reader, key, *node) : std::span<const Node>();
}

void checkCounts(std::size_t pieces, std::size_t entities, const SourceLocation& where, Diagnostics& diagnostics) {
    if (std::max(pieces, entities) > limits::thingsOnMap) {
        diagnostics.error(where, fmt::format("the map is over the limit of 100,000 {}",
                                             pieces > entities ? "pieces of scenery" : "entities"));
        throw LoadAbandoned{};
    }
}

std::size_t countLines(std::string_view text, std::string_view start) {
    std::size_t count = 0;
    for (const auto line : std::views::split(text, '\n')) {
        count += trimmed(std::string_view(line)).starts_with(start) ? 1 : 0;
    }
    return count;
}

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

Node readMapFile(const GameDefinition& game, const std::string& name, Diagnostics& diagnostics) {
    auto text = readGameText(game, name);
    if (!text) {
        diagnostics.add(text.error());
        throw LoadAbandoned{};
    }
    // Parsing so many would take seconds.
    checkCounts(countLines(*text, "[[scenery]]"), countLines(*text, "[[entity]]"), {name, 1, 1}, diagnostics);
    std::optional<Node> file = parseToml(std::move(*text), name, diagnostics);
    if (!file) {
        throw LoadAbandoned{};
    }
    return withDefaults(std::move(*file), game.mapDefaults);
}

/// Only their ids for now: their other keys may name points, which are not yet known.
void declareInsides(std::span<const Node> entries, Reader& reader, MapDefinition& map) {

    for (const Node& entry : entries) {
        std::string id;
        if (const Node* node = entry.find("id")) {
            readValue(reader, *keysOf(Tag<Inside>{}).find("id"), *node, id);
            const auto place = static_cast<Place>(map.insides.size());
            if (id == "outside" || id == "everywhere" ||
                (!id.empty() && !reader.insides.try_emplace(id, place).second)) {
                reader.diagnostics.error(node->where, fmt::format("the id {} is taken; choose another", inQuotes(id)));
            }
        }

        map.insides.push_back({id});
    }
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
    Diagnostics& diagnostics = reader.diagnostics;
    const std::span<const Node> insides = listAt(root, "inside", reader);
    const std::span<const Node> scenery = listAt(root, "scenery", reader);
    const std::span<const Node> entities = listAt(root, "entity", reader);
    checkCounts(scenery.size(), entities.size(), root.where, diagnostics);
    map.kitValues = readWithKits(reader, root, "map", {&keysOf(Tag<MapDefinition>{}), &map}, &Kit::inMap);
    for (const Node& entry : listAt(root, "mood", reader)) {
        reader.readTable(entry, "mood", keysOf(Tag<MapMood>{}), &map.moods.emplace_back(MapMood{map.atmosphere}));
    }
    declareInsides(insides, reader, map);

    GeometryStore geometry;
    SceneryLoader loader(game, reader, geometry);
    for (const Node& entry : scenery) {
        loader.survey(entry, map);
    }
    std::vector<EntityDraft> fromModels;
    for (const Node& entry : scenery) {
        const std::size_t firstPiece = map.scenery.size();
        loader.build(entry, map, fromModels);
        for (Scenery& piece : std::span(map.scenery).subspan(firstPiece)) {
            piece.entry = &entry - scenery.data();
        }
        checkCounts(map.scenery.size(), fromModels.size(), root.where, diagnostics);
    }
    loadEntities(entities, std::move(fromModels), game, reader, geometry, map);
    checkCounts(0, map.entities.size() - 1, root.where, diagnostics);
    finishInsides(insides, reader, map);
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
        readMap(readMapFile(game, name, diagnostics), game, reader, *map);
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
