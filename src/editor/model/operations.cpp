#include "editor/model/operations.h"

#include "base/angles.h"
#include "base/text.h"
#include "world/types/entity_types.h"

#include <algorithm>
#include <ranges>

namespace diorama::editor {
namespace {

using Kind = Thing::Kind;
using Setter = std::function<void(const KeyPath&, Node)>;

/// The keys that a motion changes, with their new values.
void forMovedKeys(const Item& item, const Motion& motion, const Setter& set) {
    const auto move = [&](const KeyPath& key, Vec3 point) {
        if (length(motion.apply(point) - point) > 1e-6) {
            set(key, pointNode(motion.apply(point)));
        }
    };
    if (item.thing.kind != Kind::Inside) {
        move({"position"}, item.position);
        if (wrapHeading(motion.turn) != 0) {
            set({"heading"}, headingNode(item.heading + motion.turn, item.keys.find("heading")));
        }
    }
    // One who only turns on the spot keeps to the same path.
    const bool turnsAlone = motion.shift == Vec3{} && motion.pivot == item.position;
    for (const Point& point : item.points) {
        if (point.name.empty() && (motion.takesLandings || !point.isLanding()) &&
            !(turnsAlone && point.placeInPath())) {
            move(point.key, point.at);
        }
    }
    for (const KeyPath& key : {KeyPath{"camera", "limit_min"}, KeyPath{"camera", "limit_max"}}) {
        if (const std::optional<Vec3> limit = pointIn(nodeAt(item.keys, key)); limit && motion.turn == 0) {
            move(key, *limit);
        }
    }
}

/// Visits each thing that `item` names.
void forMentions(const Item& item, const std::function<void(const Thing&, const Key&, const KeyPath&)>& visit) {
    visitKeys(item.tables, item.keys, [&](const Key& key, const KeyPath& path, const Node& value) {
        if (value.as<std::string>() == nullptr) {
            return;
        }
        const std::string id(trimmed(*value.as<std::string>()));
        const bool isSilenced = key.name == "id" && path.size() > 1;
        if (key.meaning == Meaning::Point || key.name == "door" || isSilenced) {
            visit({Kind::Entity, id}, key, path);
        }
        if (namesAnInside(key) || isSilenced) {
            visit({Kind::Inside, id}, key, path);
        }
    });
}

/// The keys of a new thing that is made after an item.
class Copy {
public:
    /// It must stand alone, without the model or the defaults that the original has its keys from.
    Copy(const Item& item, const MapVersion& source)
        : keys(item.line == 0 || item.isFromModel ? item.keys : item.own), item_(item), source_(source) {
        if (item.isFromModel && item.entity != nullptr) {
            if (!item.isFigure() && !item.isPin()) {
                set({"size"}, pointNode(item.entity->size));
            }
            if (isInside(item.place)) {
                set({"inside"}, textNode(source.map->idOf(item.place)));
            }
        }
    }

    void set(const KeyPath& key, Node value) {
        // A list is inherited whole or not at all.
        if (key.size() > 1 && nodeAt(keys, {key.front()}) == nullptr) {
            putNode(keys, {key.front()}, *nodeAt(item_.keys, {key.front()}));
        }
        putNode(keys, key, std::move(value));
    }

    /// On another map, the names of what was not copied mean nothing.
    void rename(const std::map<Thing, std::string>& newIds, bool isOnOtherMap, Vec3 shift) {
        if (newIds.contains(item_.thing)) {
            keys = overlaid(tableNode({{"id", {}}}), keys);
            set({"id"}, textNode(newIds.at(item_.thing)));
        }
        forMentions(item_, [&](const Thing& named, const Key& key, const KeyPath& path) {
            if (newIds.contains(named)) {
                set(path, textNode(newIds.at(named)));
            } else if (isOnOtherMap && key.meaning == Meaning::Point && source_.map->points.contains(named.id)) {
                set(path, pointNode(source_.map->points.at(named.id) + shift));
            } else if (isOnOtherMap && key.name == "door") {
                dropNode(keys, path);
            }
        });
    }

    void putIn(const std::string& inside) {
        if (item_.place == Place::Everywhere || (item_.entity != nullptr && item_.entity->as<Junction>())) {
            return;
        }
        inside.empty() ? dropNode(keys, {"inside"}) : set({"inside"}, textNode(inside));
    }

    Node keys;

private:
    const Item& item_;
    const MapVersion& source_;
};

Vec3 scaleOf(const Item& item) {
    const Node* scale = item.keys.find("scale");
    const double even = numberIn(scale).value_or(1);
    return pointIn(scale).value_or(Vec3{even, even, even});
}

Vec3 times(Vec3 a, Vec3 b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}

} // namespace

Vec3 Motion::apply(Vec3 point) const {
    return turned(point - pivot, turn) + pivot + shift;
}

void moveThings(MapEdit& edit, const Things& things, const Motion& motion) {
    for (const Item* item : edit.before.withMembers(things)) {
        forMovedKeys(*item, motion,
                     [&](const KeyPath& key, Node value) { edit.set(item->thing, key, std::move(value)); });
    }
}

bool canResize(const Item& item) {
    return (item.thing.kind == Kind::Scenery || item.thing.kind == Kind::Entity) && !item.box.empty() && !item.isPin();
}

void resizeThing(MapEdit& edit, const Item& item, const Bounds& box) {
    const Vec3 old = item.box.size();
    const Vec3 size = box.size();
    const auto ratio = [](double now, double was) { return was > 1e-6 ? now / was : 1; };
    const Vec3 factor{ratio(size.x, old.x), ratio(size.y, old.y), ratio(size.z, old.z)};
    if (length(size - old) < 1e-6) {
        return;
    }

    Vec3 shift = flat(box.centre()) + up * box.min.y;
    if (item.isFigure()) {
        const bool isTaller = std::abs(size.y - old.y) > 1e-6;
        const double width = std::abs(size.x - old.x) > 1e-6 ? size.x : size.z;
        edit.set(item.thing, {isTaller ? "height" : "radius"}, numberNode(isTaller ? size.y : width / 2));
    } else if (item.sort == "sprite" || (item.keys.find("model") != nullptr && item.keys.find("size") == nullptr)) {
        edit.set(item.thing, {"scale"}, pointNode(times(scaleOf(item), factor)));
        shift = box.min - times(item.box.min, factor);
    } else {
        const Vec3 written =
            item.entity != nullptr ? old : pointIn(item.keys.find("size")).value_or(SceneryPlacement{}.size);
        edit.set(item.thing, {"size"}, pointNode(times(written, factor)));
    }
    if (length(shift) > 1e-6) {
        edit.set(item.thing, {"position"}, pointNode(item.pose().point(shift)));
    }
}

void pasteThings(MapEdit& edit, const Clipping& clipping, Vec3 shift, const std::optional<std::string>& inside) {
    const MapVersion& source = *clipping.source;
    const std::vector<const Item*> items = source.withMembers(clipping.things);
    std::map<Thing, std::string> newIds;
    for (const Item* item : items) {
        if (!item->thing.isNumbered()) {
            newIds[item->thing] = edit.freeId(item->thing.id);
        }
    }
    const bool bringsInside =
        std::ranges::count(items, Kind::Inside, [](const Item* item) { return item->thing.kind; }) > 0;

    Things copies;
    for (const Item* item : items) {
        Copy copy(*item, source);
        copy.rename(newIds, source.mapId != edit.before.mapId, shift);
        if (item->keys.find("uid") != nullptr && !clipping.isCut) {
            copy.set({"uid"}, textNode(makeUid()));
        }
        if (item->thing.kind == Kind::Prefab && item->keys.find("id") != nullptr) {
            copy.set({"id"}, textNode(edit.freeId(item->keys.textAt("id"))));
        }
        if (!clipping.isCut) {
            dropNode(copy.keys, {"formerly"});
        }
        if (inside && !bringsInside) {
            copy.putIn(*inside);
        }
        forMovedKeys(*item, {.shift = shift, .takesLandings = clipping.takesLandings},
                     [&](const KeyPath& key, Node value) { copy.set(key, std::move(value)); });
        const Thing added = edit.add(item->thing.kind, std::move(copy.keys));
        if (std::ranges::count(clipping.things, item->thing) > 0) {
            copies.push_back(added);
        }
    }
    edit.selection = copies;
}

void duplicateThings(MapEdit& edit, const Things& things, Vec3 shift) {
    pasteThings(edit, {&edit.before, things}, shift, std::nullopt);
}

void deleteThings(MapEdit& edit, const Things& things) {
    const std::vector<const Item*> items = edit.before.withMembers(things);
    std::set<Thing> gone;
    for (const Item* item : items) {
        if (!item->isFromModel) {
            gone.insert(item->thing);
        }
    }
    for (const Item& item : edit.before.items) {
        forMentions(item, [&](const Thing& named, const Key& key, const KeyPath& path) {
            if (gone.contains(item.thing) || !gone.contains(named)) {
                return;
            }
            if (key.meaning == Meaning::Point) {
                edit.set(item.thing, path, pointNode(edit.before.find(named)->position));
            } else if (key.name == "door") {
                edit.unset(item.thing, path);
            }
        });
    }
    // From the back, so that the scenery still to go keeps its places.
    for (const Item* item : items | std::views::reverse) {
        if (item->isFromModel && item->thing.kind == Kind::Entity) {
            edit.set(item->thing, {"when"}, {false});
        } else {
            edit.remove(item->thing);
        }
    }
    edit.selection.emplace();
}

void renameThing(MapEdit& edit, const Item& item, const std::string& id) {
    if (item.entity != nullptr && item.keys.find("position") == nullptr && item.position != Vec3{}) {
        // It stands at the empty node that has its name.
        edit.set(item.thing, {"position"}, textNode(item.thing.id));
    }
    for (const Item& other : edit.before.items) {
        forMentions(other, [&](const Thing& named, const Key& key, const KeyPath& path) {
            if (named == item.thing && (&other != &item || key.name != "position")) {
                edit.set(other.thing, path, textNode(id));
            }
        });
    }
    edit.set(item.thing, {"id"}, textNode(id));
    edit.selection = {{item.thing.kind, id}};
}

void changeType(MapEdit& edit, const Item& item, const EntityType& type) {
    edit.set(item.thing, {"type"}, textNode(type.name));
    const EntityType* former = findEntityType(item.sort);
    for (const NodeEntry& entry : *item.own.as<Node::Table>()) {
        if (former != nullptr && former->keys.find(entry.key) != nullptr && type.keys.find(entry.key) == nullptr) {
            edit.unset(item.thing, {entry.key});
        }
    }
}

} // namespace diorama::editor
