#include "content/load/contents_loader.h"

#include "base/text.h"
#include "content/keys/values.h"
#include "content/kits/kit.h"
#include "content/load/tiles.h"
#include "content/load/toml.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace diorama {
namespace {

/// Each level has frames on the stack, which is small in a browser and on a loading thread.
constexpr std::size_t deepestPrefab = 32;

std::size_t countLines(std::string_view text, std::string_view start) {
    std::size_t count = 0;
    for (const auto line : std::views::split(text, '\n')) {
        count += trimmed(std::string_view(line)).starts_with(start) ? 1 : 0;
    }
    return count;
}

bool isReservedPlace(std::string_view id) {
    return id == "outside" || id == "everywhere";
}

/// Calls `add` with the index of each entry, and notes that entry in the scenery that it adds.
void addEach(std::size_t count, SceneryList list, Contents& into, const auto& add) {
    for (std::size_t entry = 0; entry < count; ++entry) {
        const std::size_t first = into.scenery.size();
        add(entry);
        for (Scenery& piece : std::span(into.scenery).subspan(first)) {
            piece.list = list;
            piece.entry = entry;
        }
    }
}

} // namespace

Contents ContentsLoader::load(const Node& root) {
    const std::span<const Node> scenery = listAt(root, "scenery", reader_);
    const std::span<const Node> tiles = listAt(root, "tiles", reader_);
    const std::span<const Node> prefabs = listAt(root, "prefab", reader_);
    const std::span<const Node> entities = listAt(root, "entity", reader_);
    checkCounts(scenery.size(), entities.size(), root.where, reader_.diagnostics);

    // Any key may name an inside, so all of those are declared first.
    Contents contents;
    chain_.push_back(root.where.file);
    declareInsides(root, contents);
    declareInsidesOfModels(root, contents);
    std::vector<Placed> placed = declarePrefabs(prefabs, contents);
    chain_.pop_back();

    contents.scenery.reserve(scenery.size());
    addEach(scenery.size(), SceneryList::Scenery, contents, [&](std::size_t i) {
        scenery_.build(scenery[i], contents);
        checkCounts(contents.scenery.size(), contents.entities.size(), root.where, reader_.diagnostics);
    });
    addEach(tiles.size(), SceneryList::Tiles, contents,
            [&](std::size_t i) { addTiles(tiles[i], scenery_, reader_, geometry_, contents); });
    addEach(prefabs.size(), SceneryList::Prefab, contents, [&](std::size_t i) {
        Stamp& stamp = placed[i].stamp;
        if (const Node* inside = prefabs[i].find("inside")) {
            readValue(reader_, *keysOf(Tag<PrefabPlacement>{}).find("inside"), *inside, stamp.outside);
            stamp.outsideId = prefabs[i].textAt("inside");
        }
        if (placed[i].contents != nullptr) {
            stampContents(*placed[i].contents, stamp, reader_, contents);
        }
    });
    contents.entities = combineEntities(entities, std::move(contents.entities), reader_);
    checkCounts(0, contents.entities.size(), root.where, reader_.diagnostics);
    return contents;
}

/// Only their ids are read for now: their other keys may name points, which are not yet known.
void ContentsLoader::declareInsides(const Node& root, Contents& into) {
    for (const Node& entry : listAt(root, "inside", reader_)) {
        if (const Node* node = entry.find("id")) {
            std::string id;
            readValue(reader_, *keysOf(Tag<Inside>{}).find("id"), *node, id);
            const auto place = static_cast<Place>(into.insides.size());
            if (isReservedPlace(id) || (!id.empty() && !reader_.insides.try_emplace(id, place).second)) {
                reader_.diagnostics.error(node->where, fmt::format("the id {} is taken; choose another", inQuotes(id)));
            }
        }
        into.insides.push_back(entry);
    }
}

void ContentsLoader::declareInsidesOfModels(const Node& root, Contents& into) {
    std::set<const ModelName*> seen;
    const auto survey = [&](const Node& piece) {
        const std::span<const ModelName> insides = scenery_.survey(piece);
        if (insides.empty() || !seen.insert(insides.data()).second) {
            return;
        }
        for (const auto& [node, id] : insides) {
            if (!isReservedPlace(id) &&
                reader_.insides.try_emplace(id, static_cast<Place>(into.insides.size())).second) {
                into.insides.push_back({Node::Table{{"id", piece.where, {id, piece.where}}}, piece.where});
            }
        }
    };
    std::ranges::for_each(listAt(root, "scenery", reader_), survey);
    for (const Node& layer : listAt(root, "tiles", reader_)) {
        for (const Node* piece : legendPiecesOf(layer)) {
            survey(*piece);
        }
    }
}

std::vector<ContentsLoader::Placed> ContentsLoader::declarePrefabs(std::span<const Node> entries, Contents& into) {
    std::vector<Placed> all;
    std::set<std::string> ids;
    for (const Node& entry : entries) {
        Placed& placed = all.emplace_back();
        // Its `inside` may be one that a later prefab brings.
        Node early = entry;
        if (auto* keys = std::get_if<Node::Table>(&early.value)) {
            std::erase_if(*keys, [](const NodeEntry& key) { return key.key == "inside"; });
        }
        PrefabPlacement placement;
        reader_.readTable(early, "prefab", keysOf(Tag<PrefabPlacement>{}), &placement);
        if (!placement.id.empty() && !ids.insert(placement.id).second) {
            reader_.diagnostics.error(
                entry.find("id")->where,
                fmt::format("another prefab is {} too; choose another id", inQuotes(placement.id)));
            continue;
        }
        placed.contents = placement.file ? prefabOf(placement.file) : nullptr;
        if (placed.contents == nullptr) {
            continue;
        }
        if (into.insides.size() + placed.contents->insides.size() > limits::thingsOnMap) {
            reader_.diagnostics.error(entry.where, "the map is over the limit of 100,000 insides");
            throw LoadAbandoned{};
        }
        placed.stamp = Stamp(placement, entry);
        placed.stamp.heading = placement.heading;
        placed.stamp.prefix = placement.id.empty() ? "" : placement.id + '.';
        for (Node& inside : stampedInsides(*placed.contents, placed.stamp, reader_)) {
            const std::string id(inside.textAt("id"));
            const auto next = static_cast<Place>(into.insides.size());
            // One with no id is reported later, and nothing can name it.
            const Place place = id.empty() ? next : reader_.insides.try_emplace(id, next).first->second;
            placed.stamp.insides.push_back(place);
            if (place == next) {
                into.insides.push_back(std::move(inside));
            } else {
                Node& own = into.insides[static_cast<std::size_t>(place)];
                own = overlaid(std::move(inside), own);
            }
        }
    }
    return all;
}

const Contents* ContentsLoader::prefabOf(const Reference& file) {
    if (const auto known = prefabsByPath_.find(file.name); known != prefabsByPath_.end()) {
        return known->second;
    }
    const std::optional<std::string> name = reader_.assets.find(file.name, file.where);
    if (!name) {
        return nullptr;
    }
    if (const auto repeated = std::ranges::find(chain_, *name); repeated != chain_.end()) {
        std::string way;
        std::for_each(repeated, chain_.end(), [&way](const std::string& step) { way += step + " places "; });
        reader_.diagnostics.error(file.where, "a prefab may not include itself, but " + way + *name);
        return nullptr;
    }
    if (chain_.size() > deepestPrefab) {
        reader_.diagnostics.error(file.where, fmt::format("prefabs nest beyond the limit of {}", deepestPrefab));
        throw LoadAbandoned{};
    }
    if (!prefabs_.contains(*name)) {
        prefabs_.emplace(*name, loadPrefab(*name));
    }
    return prefabsByPath_[file.name] = &prefabs_.at(*name);
}

Contents ContentsLoader::loadPrefab(const std::string& name) {
    const Node root = readMapFile(*reader_.game, name, reader_.diagnostics);
    reader_.repeat(valuesIn(root), root.where);
    std::vector<Filling> keys{{&keysOf(Tag<MapDefinition>{})}};
    for (const auto& kit : reader_.game->kits) {
        keys.push_back({&kit->inMap});
    }
    reader_.checkKeyNames(root, keys);

    ById<Place> outer = std::exchange(reader_.insides, {});
    Contents contents = load(root);
    reader_.insides = std::move(outer);
    for (const Node& entry : listAt(root, "silence", reader_)) {
        const KeyTable& table = *keysOf(Tag<MapDefinition>{}).find("silence")->inner;
        reader_.readTable(entry, "silence", table, &contents.silences.emplace_back());
    }
    return contents;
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
    return std::move(*file);
}

std::span<const Node> listAt(const Node& root, std::string_view key, Reader& reader) {
    const Node* node = root.find(key);
    return node != nullptr ? elementsOf(reader, key, *node) : std::span<const Node>();
}

} // namespace diorama
