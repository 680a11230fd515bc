#include "content/load/key_stamper.h"

#include "base/angles.h"
#include "base/text.h"
#include "content/keys/values.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

Node* findToChange(Node& keys, std::string_view name) {
    auto* table = std::get_if<Node::Table>(&keys.value);
    if (table == nullptr) {
        return nullptr;
    }
    const auto entry = std::ranges::find(*table, name, &NodeEntry::key);
    return entry != table->end() ? &entry->node : nullptr;
}

void addIfMissing(Node& keys, std::string_view name, decltype(Node::value) value) {
    if (keys.find(name) == nullptr) {
        std::get<Node::Table>(keys.value).push_back({std::string(name), keys.where, {std::move(value), keys.where}});
    }
}

Node::List coordinatesOf(Vec3 point, const SourceLocation& where) {
    return {{point.x, where}, {point.y, where}, {point.z, where}};
}

bool takesPlace(const Key& key) {
    return key.typeText(key.meaning) == typeText(Tag<Place>{}, key.meaning);
}

} // namespace

KeyStamper::KeyStamper(const Contents& source, const Stamp& stamp, Reader& reader)
    : source_(source), stamp_(stamp), reader_(reader) {
    for (const EntityDraft& draft : source.entities) {
        entityIds_.insert(draft.keys.textAt("id"));
    }
    for (const Node& entry : source.insides) {
        insideIds_.insert(entry.textAt("id"));
    }
}

EntityDraft KeyStamper::entity(EntityDraft draft) const {
    reader_.checkErrorCount(stamp_.where);
    const GameDefinition& game = *reader_.game;
    countTemplates(draft.keys, game, reader_);
    Node& keys = draft.keys = overlaid(std::exchange(draft.inherited, {}), withTemplate(draft.keys, game, reader_));
    // Every copy would have the same uid, and saves would take them all for one.
    std::erase_if(std::get<Node::Table>(keys.value),
                  [](const NodeEntry& entry) { return entry.key == "template" || entry.key == "uid"; });
    if (const EntityType* type = findEntityType(game.entityTypes, keys.textAt("type"))) {
        writeDefaults(keys, *type);
        stampTable(keys, type->keys);
    }
    stampTable(keys, keysOf(Tag<EntityDefinition>{}));
    if (Node* interact = findToChange(keys, "interact")) {
        const auto kind = std::ranges::find(interactionKeys(), interact->textAt("kind"), &KeyTable::title);
        if (kind != interactionKeys().end()) {
            stampTable(*interact, *kind);
        }
    }
    stampId(keys);
    stampCondition(keys);
    reader_.repeat(valuesIn(keys), stamp_.where);
    return draft;
}

Node KeyStamper::inside(Node keys) const {
    stampTable(keys, keysOf(Tag<Inside>{}));
    stampId(keys);
    reader_.repeat(valuesIn(keys), stamp_.where);
    return keys;
}

/// What an entity leaves out must move too, so it is spelt out first.
void KeyStamper::writeDefaults(Node& keys, const EntityType& type) const {
    const EntityDefinition& defaults = type.defaults;
    const bool startsOnPath = defaults.as<Course>() != nullptr && keys.find("path") != nullptr;
    if (!startsOnPath && !source_.points.contains(keys.textAt("id"))) {
        addIfMissing(keys, "position", coordinatesOf(defaults.position, keys.where));
    }
    addIfMissing(keys, "heading", defaults.heading);
    const bool joinsPlaces = defaults.as<Junction>() != nullptr;
    if (isInside(stamp_.outside) && defaults.place == Place::Outside) {
        addIfMissing(keys, joinsPlaces ? "from" : "inside", std::string("outside"));
    }
    // A door's view looks north unless it says otherwise, whereas a zone's keeps the heading that it finds.
    Node* camera = findToChange(keys, "camera");
    if (joinsPlaces && camera != nullptr && camera->as<Node::Table>() != nullptr &&
        !camera->as<Node::Table>()->empty()) {
        addIfMissing(*camera, "heading", 0.0);
    }
}

void KeyStamper::stampId(Node& keys) const {
    if (const std::string_view id = keys.textAt("id"); !id.empty()) {
        findToChange(keys, "id")->value = stamp_.prefix + std::string(id);
    }
    if (Node* formerly = findToChange(keys, "formerly")) {
        auto* list = std::get_if<Node::List>(&formerly->value);
        for (Node& former : list != nullptr ? std::span(*list) : std::span(formerly, 1)) {
            if (auto* text = std::get_if<std::string>(&former.value)) {
                *text = stamp_.prefix + std::string(trimmed(*text));
            }
        }
    }
}

void KeyStamper::stampCondition(Node& keys) const {
    if (stamp_.whenKey == nullptr) {
        return;
    }
    Node* own = findToChange(keys, "when");
    if (own == nullptr) {
        std::get<Node::Table>(keys.value).push_back({"when", stamp_.whenKey->where, *stamp_.whenKey});
        return;
    }
    Condition parsed;
    readValue(reader_, Key{.name = "when"}, *own, parsed);
    if (parsed) {
        *own = joinedCondition({conditionText(*own), parsed->where()}, stamp_);
    }
}

void KeyStamper::stampTable(Node& keys, const KeyTable& table) const {
    auto* entries = std::get_if<Node::Table>(&keys.value);
    if (entries == nullptr) {
        return;
    }
    for (NodeEntry& entry : *entries) {
        if (const Key* key = table.find(entry.key)) {
            stampValue(entry.node, *key);
        }
    }
    if (&table == &keysOf(Tag<CameraChange>{})) {
        stampCameraLimits(keys);
    }
}

void KeyStamper::stampValue(Node& value, const Key& key) const {
    if (key.meaning == Meaning::Point) {
        stampPoint(value, key);
    } else if (key.meaning == Meaning::Entity) {
        stampName(value);
    } else if (key.meaning == Meaning::Heading) {
        double heading = 0;
        readValue(reader_, key, value, heading);
        value.value = wrapHeading(heading + stamp_.heading);
    } else if (takesPlace(key)) {
        stampPlace(value);
    } else if (key.inner != nullptr) {
        auto* list = std::get_if<Node::List>(&value.value);
        for (Node& element : list != nullptr ? std::span(*list) : std::span(&value, 1)) {
            // A waypoint may be written as its point alone.
            const Key* point = element.as<Node::Table>() == nullptr ? key.inner->find("at") : nullptr;
            point != nullptr ? stampPoint(element, *point) : stampTable(element, *key.inner);
        }
    }
}

void KeyStamper::stampPoint(Node& value, const Key& key) const {
    // What is no point stays as it is, for the reader to report in its own words.
    if (const auto* list = value.as<Node::List>(); list != nullptr && list->size() == 3) {
        Vec3 point;
        readValue(reader_, key, value, point);
        value.value = coordinatesOf(stamp_.pose().point(point), value.where);
    } else {
        stampName(value);
    }
}

/// A name that the prefab does not define is left for the file that places it.
void KeyStamper::stampName(Node& value) const {
    const auto* text = value.as<std::string>();
    const std::string_view name = text != nullptr ? trimmed(*text) : "";
    if (!name.empty() && (entityIds_.contains(name) || source_.points.contains(name))) {
        value.value = stamp_.prefix + std::string(name);
    }
}

void KeyStamper::stampPlace(Node& value) const {
    const auto* text = value.as<std::string>();
    const std::string_view name = text != nullptr ? trimmed(*text) : "";
    if (name == "outside" && isInside(stamp_.outside)) {
        value.value = stamp_.outsideId;
    } else if (!name.empty() && insideIds_.contains(name)) {
        value.value = stamp_.prefix + std::string(name);
    }
}

/// The limits are two corners of a box along the map's axes, so a turn mixes them.
void KeyStamper::stampCameraLimits(Node& camera) const {
    constexpr Vec3 furthest{limits::coordinate, limits::coordinate, limits::coordinate};
    const std::size_t errorsBefore = reader_.diagnostics.errorCount();
    CameraChange change;
    readValue(reader_, Key{.name = "camera"}, camera, change);
    if ((!change.limitMin && !change.limitMax) || reader_.diagnostics.errorCount() > errorsBefore) {
        return;
    }
    const Bounds box = stamp_.pose().bounds({change.limitMin.value_or(-furthest), change.limitMax.value_or(furthest)});
    for (const auto& [name, corner] : {std::pair("limit_min", box.min), std::pair("limit_max", box.max)}) {
        if (wrapHeading(stamp_.heading) != 0) {
            addIfMissing(camera, name, false);
        }
        if (Node* limit = findToChange(camera, name)) {
            limit->value = coordinatesOf(highest(-furthest, lowest(corner, furthest)), limit->where);
        }
    }
}

std::string conditionText(const Node& when) {
    if (const auto* truth = when.as<bool>()) {
        return showValue(*truth);
    }
    return when.as<std::string>() != nullptr ? *when.as<std::string>() : "";
}

Node joinedCondition(const Node& own, const Stamp& stamp) {
    // The renderer takes conditions that are written in one place for the same, so the place names both.
    SourceLocation where = own.where;
    where.within += fmt::format("{}placed at {}:{}:{}", where.within.empty() ? "" : ", ", stamp.where.file,
                                stamp.where.line, stamp.where.column);
    where.column = std::max(where.column - 2, 0);
    return {fmt::format("({}) and ({})", conditionText(own), conditionText(*stamp.whenKey)), where};
}

} // namespace diorama
