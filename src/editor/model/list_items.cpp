#include "base/files.h"
#include "base/text.h"
#include "content/keys/placement_keys.h"
#include "content/load/model_layout.h"
#include "content/load/tiles.h"
#include "editor/model/map_version.h"
#include "world/types/entity_types.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace diorama::editor {
namespace {

using Kind = Thing::Kind;

constexpr Bounds pinBox{{-0.3, 0, -0.3}, {0.3, 0.6, 0.3}};

/// As the loader has it: an interaction of another kind inherits nothing.
void dropOtherInteraction(Node& inherited, const Node& own) {
    const Node* ours = own.find("interact");
    const Node* theirs = inherited.find("interact");
    if (ours != nullptr && theirs != nullptr && !ours->textAt("kind").empty() &&
        ours->textAt("kind") != theirs->textAt("kind")) {
        dropNode(inherited, {"interact"});
    }
}

Node templateKeys(const GameDefinition& game, std::string_view id, int depth = 0) {
    const auto found = game.templates.find(id);
    if (found == game.templates.end() || depth == limits::nesting) {
        return {};
    }
    Node base = templateKeys(game, found->second.textAt("template"), depth + 1);
    dropOtherInteraction(base, found->second);
    return overlaid(std::move(base), found->second);
}

void standAt(Item& item, const EntityDefinition& entity) {
    const Vec3 size = entity.collision ? entity.size : Vec3{2 * entity.radius, entity.height, 2 * entity.radius};
    const Vec3 base = entity.collision ? entity.boxOffset : Vec3{};
    item.entity = &entity;
    item.place = entity.place;
    item.position = entity.position;
    item.heading = entity.heading;
    item.box = item.isPin() ? pinBox : Bounds{base - flat(size) / 2, base + flat(size) / 2 + up * size.y};
}

/// A layer goes by the first few pieces of its legend.
std::string nameOfLayer(const Node& entry) {
    constexpr std::size_t mostNames = 3;
    std::vector<std::string> names;
    for (const Node* piece : legendPiecesOf(entry)) {
        if (std::string name = nameOfScenery(*piece); std::ranges::count(names, name) == 0) {
            names.push_back(std::move(name));
        }
    }
    const std::string first = fmt::to_string(fmt::join(names | std::views::take(mostNames), ", "));
    return names.size() > mostNames ? first + "…" : first;
}

/// Gives scenery, a layer of tiles or a prefab its name, its sort and its tables.
void describePlaced(Item& item, const Node& entry) {
    const std::string_view id = entry.textAt("id");
    if (item.thing.kind == Kind::Tiles) {
        item.name = id.empty() ? nameOfLayer(entry) : id;
        item.sort = "tiles";
        item.tables = {&keysOf(Tag<TileLayer>{})};
    } else if (item.thing.kind == Kind::Prefab) {
        item.name = id.empty() ? std::filesystem::path(entry.textAt("file")).stem().string() : id;
        item.sort = "prefab";
        item.tables = {&keysOf(Tag<PrefabPlacement>{})};
    } else {
        item.name = nameOfScenery(entry);
        item.sort = entry.find("sprite") != nullptr ? "sprite" : entry.find("model") != nullptr ? "model" : "shape";
        item.tables = {&keysOf(Tag<SceneryPlacement>{}), &keysOf(Tag<SceneryTraits>{})};
    }
}

class Lister {
public:
    Lister(MapVersion& mapVersion, const AssetCache& assets)
        : mapVersion_(mapVersion), map_(mapVersion.map.get()), text_(decodeText(*mapVersion.text, "").value_or("")),
          lines_(split(text_, '\n')) {
        std::set<const Model*> seen;
        for (const Node& entry : entriesOf(Kind::Scenery)) {
            const auto model = assets.models.find(entry.textAt("model"));
            if (model != assets.models.end() && model->second && seen.insert(model->second.get()).second) {
                learnEntities(model->second, {model->first, entry.where});
            }
        }
    }

    void list() {
        add({.name = mapVersion_.mapId,
             .sort = "map",
             .tables = {&keysOf(Tag<MapDefinition>{})},
             .own = withoutThings(mapVersion_.root),
             .inherited = withoutThings(mapVersion_.game->mapDefaults),
             .line = 1});
        listPlaced(Kind::Scenery, SceneryList::Scenery);
        listPlaced(Kind::Tiles, SceneryList::Tiles);
        listPlaced(Kind::Prefab, SceneryList::Prefab);
        for (const Node& entry : entriesOf(Kind::Entity)) {
            addEntity(itemOf({Kind::Entity, std::string(entry.textAt("id"))}, entry));
        }
        for (const Node& entry : entriesOf(Kind::Inside)) {
            addInside(itemOf({Kind::Inside, std::string(entry.textAt("id"))}, entry));
        }
        for (const auto& [id, keys] : fromModels_) {
            addEntity({.thing = {Kind::Entity, id}});
        }
        for (const std::string& id : modelInsides_) {
            addInside({.thing = {Kind::Inside, id}});
        }
    }

private:
    static Node withoutThings(const Node& root) {
        Node::Table kept;
        for (const NodeEntry& entry : *root.as<Node::Table>()) {
            if (!listsThings(entry.key)) {
                kept.push_back(entry);
            }
        }
        return {std::move(kept)};
    }

    void learnEntities(const std::shared_ptr<const Model>& model, const Reference& reference) {
        const ModelLayout layout = layOut(model, reference, *mapVersion_.game);
        for (const ModelEntity& found : layout.entities) {
            const std::string_view id = found.keys.textAt("id");
            fromModels_[id.empty() ? std::string(trimmed(model->nodes[found.node].name)) : std::string(id)] =
                found.keys;
        }
        for (const ModelName& inside : layout.insides) {
            modelInsides_.insert(inside.name);
        }
        modelInsides_.erase("outside");
        modelInsides_.erase("everywhere");
    }

    /// A map that has no such list takes that of `map_defaults`.
    [[nodiscard]] std::span<const Node> entriesOf(Kind kind) const {
        const Node* own = mapVersion_.root.find(listKeyOf(kind));
        return elementsIn(own != nullptr ? own : mapVersion_.game->mapDefaults.find(listKeyOf(kind)));
    }

    [[nodiscard]] Item itemOf(Thing thing, const Node& entry) const {
        if (entry.as<Node::Table>() == nullptr) {
            return {.thing = std::move(thing)};
        }
        if (mapVersion_.root.find(listKeyOf(thing.kind)) == nullptr) {
            return {.thing = std::move(thing), .inherited = entry};
        }
        return {.thing = std::move(thing), .own = entry, .line = entry.where.line};
    }

    void add(Item item) {
        if (!mapVersion_.indices.try_emplace(item.thing, mapVersion_.items.size()).second) {
            return;
        }
        item.keys = overlaid(item.inherited, item.own);
        item.note = noteAbove(item.line);
        visitKeys(item.tables, item.keys, [&](const Key& key, const KeyPath& path, const Node& value) {
            if (key.meaning != Meaning::Point || (key.name == "position" && item.thing.kind == Kind::Entity)) {
                return;
            }
            const std::string name(value.as<std::string>() != nullptr ? trimmed(*value.as<std::string>()) : "");
            if (const std::optional<Vec3> at = pointIn(&value)) {
                item.points.push_back({path, *at});
            } else if (map_ != nullptr && map_->points.contains(name)) {
                item.points.push_back({path, map_->points.at(name), name});
            }
        });
        mapVersion_.items.push_back(std::move(item));
    }

    /// Lists the entries of one of the lists that make scenery.
    void listPlaced(Kind kind, SceneryList list) {
        const std::span<const Node> entries = entriesOf(kind);
        std::vector<std::vector<const Scenery*>> pieces;
        for (const Scenery& piece : map_ != nullptr ? std::span(map_->scenery) : std::span<const Scenery>()) {
            if (piece.list == list) {
                pieces.resize(std::max(pieces.size(), piece.entry + 1));
                pieces[piece.entry].push_back(&piece);
            }
        }
        // In an older map, the entries may have had other places.
        if (!mapVersion_.isLoaded && pieces.size() != entries.size()) {
            pieces.clear();
        }
        pieces.resize(entries.size());
        for (std::size_t i = 0; i < entries.size(); ++i) {
            Item item = itemOf({.kind = kind, .index = i}, entries[i]);
            describePlaced(item, entries[i]);
            item.pieces = std::move(pieces[i]);
            addPlaced(std::move(item), entries[i]);
        }
    }

    /// The entities of a prefab are known by its id, or else by its file.
    [[nodiscard]] std::vector<Item> partsOfPrefab(const Node& entry) const {
        const std::string prefix = std::string(entry.textAt("id")) + '.';
        std::vector<Item> parts;
        for (std::size_t i = 1; map_ != nullptr && i < map_->entities.size(); ++i) {
            const EntityDefinition& entity = map_->entities[i];
            if (prefix == "." ? entity.where.file == entry.textAt("file") && !entity.id.contains('.')
                              : entity.id.starts_with(prefix)) {
                standAt(parts.emplace_back(Item{.thing = {Kind::Entity, entity.id}, .name = entity.id}), entity);
            }
        }
        return parts;
    }

    void addPlaced(Item item, const Node& entry) {
        item.position = pointIn(entry.find("position")).value_or(Vec3{});
        item.heading = headingIn(entry.find("heading")).value_or(0);
        item.rotation = pointIn(entry.find("rotation")).value_or(Vec3{});
        item.place = map_ != nullptr ? map_->findInside(entry.textAt("inside")).value_or(Place::Outside) : item.place;
        const Transform toOwn = item.pose().inverse();
        for (const Scenery* piece : item.pieces) {
            for (const MeshInstance& instance : *piece->look.instances) {
                const Bounds& bounds = piece->look.model->meshes[instance.mesh].bounds;
                item.box = item.box.with((toOwn * piece->look.transform * instance.transform).bounds(bounds));
            }
        }
        if (item.thing.kind == Kind::Prefab) {
            item.parts = partsOfPrefab(entry);
        }
        for (const Item& part : item.parts) {
            // A cloud of dust round a cottage is not what a maker takes for its size.
            if (!part.isZone() || item.box.empty()) {
                item.box = item.box.with((toOwn * part.pose()).bounds(part.box));
            }
        }
        add(std::move(item));
    }

    void inherit(Item& item) const {
        if (const auto found = fromModels_.find(item.thing.id); found != fromModels_.end()) {
            item.inherited = overlaid(found->second, item.inherited);
            item.isFromModel = true;
        }
        const Node& named = item.own.find("template") != nullptr ? item.own : item.inherited;
        Node base = templateKeys(*mapVersion_.game, named.textAt("template"));
        dropOtherInteraction(base, item.inherited);
        item.inherited = overlaid(std::move(base), item.inherited);
        dropOtherInteraction(item.inherited, item.own);
    }

    /// A model's node has its place by standing there, and not by a key.
    void inheritPose(Item& item) const {
        if (!item.isFromModel) {
            return;
        }
        for (auto [key, value] :
             {std::pair("position", pointNode(item.position)), std::pair("heading", numberNode(item.heading))}) {
            if (item.own.find(key) == nullptr && item.inherited.find(key) == nullptr) {
                value.where = fromModels_.at(item.thing.id).where;
                putNode(item.inherited, {key}, std::move(value));
            }
        }
    }

    /// The first line of the comment that stands right above that line.
    [[nodiscard]] std::string noteAbove(int line) const {
        std::string_view note;
        for (int above = line - 2; above >= 0 && above < std::ssize(lines_) && trimmed(lines_[above]).starts_with('#');
             --above) {
            note = trimmed(trimmed(lines_[above]).substr(1));
        }
        return std::string(note);
    }

    void addEntity(Item item) {
        inherit(item);
        item.name = item.thing.id;
        item.sort = (item.own.find("type") != nullptr ? item.own : item.inherited).textAt("type");
        if (item.sort.empty() && map_ != nullptr && map_->entityIndices.contains(item.name)) {
            // It is laid over an entity of a prefab.
            item.sort = map_->entities[map_->entityIndices.at(item.name)].type;
        }
        item.tables = {&keysOf(Tag<EntityDefinition>{}), &keysOf(Tag<EntityLookKeys>{})};
        if (const EntityType* type = findEntityType(item.sort)) {
            item.tables.insert(item.tables.begin(), &type->keys);
        }
        if (map_ != nullptr && map_->entityIndices.contains(item.name) && item.name != "player") {
            standAt(item, map_->entities[map_->entityIndices.at(item.name)]);
            inheritPose(item);
        }
        add(std::move(item));
    }

    void addInside(Item item) {
        item.name = item.thing.id;
        item.sort = "inside";
        item.tables = {&keysOf(Tag<Inside>{})};
        item.isFromModel = modelInsides_.contains(item.name);
        item.place = map_ != nullptr ? map_->findInside(item.name).value_or(Place::Outside) : item.place;
        Bounds extent;
        for (std::size_t i = 0; map_ != nullptr && isInside(item.place) && i < map_->scenery.size(); ++i) {
            extent = map_->scenery[i].traits.place == item.place ? extent.with(map_->scenery[i].bounds) : extent;
        }
        if (!extent.empty()) {
            item.position = flat(extent.centre()) + up * extent.min.y;
            item.box = {extent.min - item.position, extent.max - item.position};
        }
        add(std::move(item));
    }

    MapVersion& mapVersion_;
    const MapDefinition* map_;
    std::string text_;
    std::vector<std::string_view> lines_;
    ById<Node> fromModels_;
    std::set<std::string> modelInsides_;
};

} // namespace

void listItems(MapVersion& mapVersion, const AssetCache& assets) {
    Lister(mapVersion, assets).list();
}

} // namespace diorama::editor
