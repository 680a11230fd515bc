#include "base/files.h"
#include "base/text.h"
#include "content/load/model_layout.h"
#include "editor/model/map_version.h"
#include "world/types/entity_types.h"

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
        listScenery();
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
            if (entry.key != "inside" && entry.key != "entity" && entry.key != "scenery") {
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

    void listScenery() {
        const std::span<const Node> entries = entriesOf(Kind::Scenery);
        std::vector<std::vector<const Scenery*>> pieces(entries.size());
        // In an older map, the entries may have had other places.
        const std::span<const Scenery> all = map_ != nullptr ? std::span(map_->scenery) : std::span<const Scenery>();
        const std::span<const Scenery> own(all.begin(), std::ranges::partition_point(all, [](const Scenery& piece) {
                                               return piece.list == SceneryList::Scenery;
                                           }));
        if (!own.empty() && (mapVersion_.isLoaded || own.back().entry + 1 == entries.size())) {
            for (const Scenery& piece : own) {
                if (piece.entry < pieces.size()) {
                    pieces[piece.entry].push_back(&piece);
                }
            }
        }
        for (std::size_t i = 0; i < entries.size(); ++i) {
            addScenery(itemOf({.kind = Kind::Scenery, .index = i}, entries[i]), entries[i], std::move(pieces[i]));
        }
    }

    void addScenery(Item item, const Node& entry, std::vector<const Scenery*> pieces) {
        const std::string_view file = entry.textAt(entry.find("sprite") != nullptr ? "sprite" : "model");
        const std::string_view shape = entry.textAt("shape").empty() ? nameOf(Shape::Box) : entry.textAt("shape");
        item.name = file.empty() ? std::string(shape) : std::filesystem::path(file).stem().string();
        item.sort = file.empty() ? "shape" : entry.find("sprite") != nullptr ? "sprite" : "model";
        item.tables = {&keysOf(Tag<SceneryPlacement>{}), &keysOf(Tag<SceneryTraits>{})};
        item.position = pointIn(entry.find("position")).value_or(Vec3{});
        item.heading = headingIn(entry.find("heading")).value_or(0);
        item.place = map_ != nullptr ? map_->findInside(entry.textAt("inside")).value_or(Place::Outside) : item.place;
        const Transform toOwn = item.pose().inverse();
        for (const Scenery* piece : pieces) {
            for (const MeshInstance& instance : *piece->look.instances) {
                const Bounds& bounds = piece->look.model->meshes[instance.mesh].bounds;
                item.box = item.box.with((toOwn * piece->look.transform * instance.transform).bounds(bounds));
            }
        }
        item.pieces = std::move(pieces);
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
        item.tables = {&keysOf(Tag<EntityDefinition>{}), &keysOf(Tag<EntityLookKeys>{})};
        if (const EntityType* type = findEntityType(item.sort)) {
            item.tables.insert(item.tables.begin(), &type->keys);
        }
        if (map_ != nullptr && map_->entityIndices.contains(item.name) && item.name != "player") {
            const EntityDefinition& entity = map_->entities[map_->entityIndices.at(item.name)];
            const Vec3 size =
                entity.collision ? entity.size : Vec3{2 * entity.radius, entity.height, 2 * entity.radius};
            const Vec3 base = entity.collision ? entity.boxOffset : Vec3{};
            item.entity = &entity;
            item.place = entity.place;
            item.position = entity.position;
            item.heading = entity.heading;
            inheritPose(item);
            item.box = item.isPin() ? pinBox : Bounds{base - flat(size) / 2, base + flat(size) / 2 + up * size.y};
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
