#include "editor/model/map_version.h"

#include "content/load/scenery_loader.h"
#include "world/types/entity_rules.h"

#include <algorithm>

namespace diorama::editor {
namespace {

/// How far walls and eaves may stand out from the inside that they cover, and how far a roof may rise above it.
constexpr double shellReach = 1;
constexpr double roofHeight = 4;

bool holds(const Bounds& outer, const Bounds& inner) {
    return !inner.empty() && outer.with(inner).min == outer.min && outer.with(inner).max == outer.max;
}

} // namespace

std::string listKeyOf(Thing::Kind kind) {
    return std::array{"", "inside", "entity", "scenery", "tiles", "prefab"}[static_cast<std::size_t>(kind)];
}

bool listsThings(std::string_view key) {
    return std::ranges::count(spelled("inside", "entity", "scenery", "tiles", "prefab"), key) > 0;
}

std::string nameOfScenery(const Node& keys) {
    const std::string_view file = keys.textAt(keys.find("sprite") != nullptr ? "sprite" : "model");
    if (file.empty()) {
        return std::string(keys.textAt("shape").empty() ? nameOf(Shape::Box) : keys.textAt("shape"));
    }
    // Some kits call their files "wall.gltf.glb".
    const std::filesystem::path stem = std::filesystem::path(file).stem();
    return stem.extension() == ".gltf" ? stem.stem() : stem;
}

bool isPrefabId(std::string_view mapId) {
    return mapId.ends_with(".toml");
}

std::string mapFile(std::string_view mapId) {
    return isPrefabId(mapId) ? std::string(mapId) : "maps/" + std::string(mapId) + ".toml";
}

bool suitsFileName(std::string_view name) {
    const auto suits = [](unsigned char c) { return c >= 0x80 || std::isalnum(c) != 0 || c == '_' || c == '-'; };
    return !name.empty() && name.size() <= 100 && std::ranges::all_of(name, suits);
}

Transform Item::pose() const {
    return transformOf({.position = position, .heading = heading, .rotation = rotation});
}

std::optional<std::size_t> Point::placeInPath() const {
    const auto* index = key.size() > 1 ? std::get_if<std::size_t>(&key[1]) : nullptr;
    return index != nullptr ? std::optional(*index) : std::nullopt;
}

bool Item::isPin() const {
    return entity != nullptr && !entity->look && rulesOf(*entity).isPoint;
}

bool Item::isUnseen() const {
    if (entity == nullptr) {
        return std::ranges::none_of(pieces, [](const Scenery* piece) { return piece->traits.visible; }) &&
               std::ranges::all_of(parts, &Item::isUnseen);
    }
    const bool isBare = !entity->look && !entity->sprite && !isFigure();
    return !entity->visible || (isBare && (isPin() || rulesOf(*entity).isRegion));
}

const Item* MapVersion::find(const Thing& thing) const {
    const auto index = indices.find(thing);
    return index == indices.end() ? nullptr : &items[index->second];
}

Things MapVersion::membersOf(const Item& inside) const {
    if (inside.thing.kind != Thing::Kind::Inside || !isInside(inside.place)) {
        return {};
    }
    Bounds shell =
        inside.box.empty() ? Bounds{} : inside.pose().bounds(inside.box).grown({shellReach, 0.01, shellReach});
    shell.max.y += roofHeight;
    // A room of a model has the model's own walls, and a hidden one may lie within something else.
    const bool hasShell = !shell.empty() && !inside.isFromModel && !map->inside(inside.place).hidden;

    Things members;
    for (const Item& item : items) {
        const Junction* door = item.entity != nullptr ? item.entity->as<Junction>() : nullptr;
        const bool isShell = hasShell && !item.pieces.empty() && item.place == Place::Outside &&
                             holds(shell, item.pose().bounds(item.box));
        const bool isWithin = item.place == inside.place && item.thing.kind != Thing::Kind::Inside;
        if (isWithin || isShell || (door != nullptr && (door->to == inside.place || door->from == inside.place))) {
            members.push_back(item.thing);
        }
    }
    return members;
}

Bounds MapVersion::boundsOf(const Things& things) const {
    Bounds bounds;
    for (const Item* item : withMembers(things)) {
        bounds = item->box.empty() ? bounds : bounds.with(item->pose().bounds(item->box));
    }
    return bounds;
}

std::vector<const Item*> MapVersion::withMembers(const Things& things) const {
    std::set<std::size_t> found;
    for (const Thing& thing : things) {
        if (const Item* item = find(thing); item != nullptr && thing.kind != Thing::Kind::Map) {
            found.insert(indices.at(thing));
            for (const Thing& member : membersOf(*item)) {
                found.insert(indices.at(member));
            }
        }
    }
    std::vector<const Item*> result(found.size());
    std::ranges::transform(found, result.begin(), [&](std::size_t index) { return &items[index]; });
    return result;
}

} // namespace diorama::editor
