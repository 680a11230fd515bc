#include "script/handles.h"

#include "base/text.h"
#include "content/keys/reader.h"
#include "world/party/members.h"
#include "world/shaping.h"

namespace diorama {
namespace {

constexpr const char* visitKey = "_visit";
constexpr const char* serialKey = "_serial";
constexpr std::string_view axes = "xyz";

Value plain(const lua::Ref& value) {
    return value.isTable() ? Value() : value.toValue().value_or(Value());
}

/// The position in a point that its key "x", "y" or "z" stands for.
std::optional<int> axisOf(const lua::Call& call) {
    const std::string_view key = call.type(2) == "string" ? call.view(2) : "";
    return key.size() == 1 && axes.contains(key) ? std::optional(static_cast<int>(axes.find(key)) + 1) : std::nullopt;
}

void readPoint(lua::Call& call) {
    if (const std::optional<int> axis = axisOf(call)) {
        call.giveElement(1, *axis);
    }
}

void writePoint(lua::Call& call) {
    const std::optional<int> axis = axisOf(call);
    call.table(1).set(axis ? lua::Any(*axis) : lua::Any(call.ref(2)), call.ref(3));
}

void moveEntries(const lua::Ref& from, const lua::Ref& to) {
    for (const lua::Ref& key : from.keys()) {
        to.set(key, from.get(key));
        from.set(key, {});
    }
}

} // namespace

std::optional<EntityIndex> MapVisit::indexOf(const World& world, const EntityName& name) const {
    if (!name.visit) {
        return name.id == "player" ? 0 : findMember(world, name.id);
    }
    const ById<EntityIndex>& indices = name.serial == 0 ? world.map->entityIndices : world.spawned.indices;
    const auto found = indices.find(name.id);
    const bool isHere =
        name.visit == number && found != indices.end() && world.entities[found->second].serial == name.serial;
    return isHere ? std::optional(found->second) : std::nullopt;
}

Handles::Handles(lua::Machine& machine, World& world, MapVisit& visit)
    : entityMetatable(machine.newTable()), pointMetatable(machine.newTable()), machine_(machine), world_(world),
      visit_(visit), ofMap_(machine.newTable()), ofTravellers_(machine.newTable()), retired_(machine.newTable()),
      setAside_(machine.newTable()) {
    entityMetatable.set("__metatable", "entity");
    pointMetatable.set("__index", machine.function("point", readPoint));
    pointMetatable.set("__newindex", machine.function("point", writePoint));
}

void Handles::leaveMap() {
    std::erase_if(visit_.handleNames, [this](const auto& entry) { return entry.second.visit == visit_.number; });
    visit_.number = ++visit_.lastNumber;
    for (const lua::Ref& id : ofMap_.keys()) {
        ofMap_.set(id, {});
    }
    for (const EntityName& name : std::exchange(visit_.latelyRemoved, {})) {
        retired_.set(name.id, {});
    }
}

void Handles::setMapAside() {
    const lua::Ref kept = machine_.make(Array{Array{}, Array{}});
    moveEntries(ofMap_, kept.get(1));
    moveEntries(retired_, kept.get(2));
    setAside_.set(visit_.number, kept);
    visit_.latelyRemoved.clear();
    visit_.number = ++visit_.lastNumber;
}

void Handles::takeUp(std::int64_t number) {
    const lua::Ref kept = setAside_.get(number);
    moveEntries(kept.get(1), ofMap_);
    moveEntries(kept.get(2), retired_);
    setAside_.set(number, {});
    visit_.number = number;
}

void Handles::retire(EntityIndex index) {
    constexpr std::size_t mostRemembered = 1000;
    const Entity& entity = world_.entities[index];
    const EntityDefinition& definition = *entity.definition;
    const lua::Ref handle = handleOf(index);
    handle.set("position", pointOf(entity.position()));
    handle.set("heading", entity.heading);
    handle.set("type", definition.type);
    handle.set("character", entity.character.empty() ? Value() : entity.character);
    handle.set("data", definition.data.isNull() ? Array{} : definition.data);
    visit_.handleNames.erase(handle.address());
    ofMap_.set(entity.serial, {});

    retired_.set(definition.id, handle);
    visit_.latelyRemoved.push_back(nameOf(index));
    if (visit_.latelyRemoved.size() > mostRemembered) {
        const EntityName& oldest = visit_.latelyRemoved.front();
        if (plain(retired(oldest.id).get(serialKey)) == oldest.serial) {
            retired_.set(oldest.id, {});
        }
        visit_.latelyRemoved.pop_front();
    }
}

EntityName Handles::nameOf(EntityIndex index) const {
    const Entity& entity = world_.entities[index];
    return {index >= world_.firstFollower() ? entity.character : entity.definition->id,
            entity.definition->as<PartyMember>() ? std::nullopt : std::optional(visit_.number), entity.serial};
}

lua::Ref Handles::handleOf(EntityIndex index) {
    const auto [id, visit, serial] = nameOf(index);
    const lua::Any key = serial != 0 ? Value(serial) : Value(id);
    const lua::Ref& known = visit ? ofMap_ : ofTravellers_;
    lua::Ref handle = known.get(key);
    if (handle.isNil()) {
        handle = machine_.make(Dictionary{{"id", id}});
        if (visit) {
            handle.set(visitKey, *visit);
        }
        if (serial != 0) {
            handle.set(serialKey, serial);
        }
        handle.setMetatable(entityMetatable);
        known.set(key, handle);
        visit_.handleNames[handle.address()] = {id, visit, serial};
    }
    return handle;
}

lua::Ref Handles::pointOf(Vec3 point) {
    lua::Ref table = machine_.make(Array{point.x, point.y, point.z});
    table.setMetatable(pointMetatable);
    return table;
}

EntityName Handles::name(lua::Call& call, const lua::Ref& value) const {
    if (const auto known = visit_.handleNames.find(value.address()); known != visit_.handleNames.end()) {
        return known->second;
    }
    const Value id = plain(isHandle(value) ? value.get("id") : value);
    const auto* text = id.as<std::string>();
    if (text == nullptr) {
        call.fail("expected an entity or its id, not " + std::string(value.type()) +
                  "; a method is called with a colon");
    }
    if (isHandle(value)) {
        const auto numberAt = [&value](const char* key) {
            const Value number = plain(value.get(key));
            return number.as<std::int64_t>() != nullptr ? std::optional(*number.as<std::int64_t>()) : std::nullopt;
        };
        return {*text, numberAt(visitKey), numberAt(serialKey).value_or(0)};
    }
    if (const std::optional<EntityIndex> index = findEntity(world_, *text)) {
        return nameOf(*index);
    }
    if (findMember(world_, *text)) {
        return {*text};
    }
    if (retired(*text).isNil()) {
        call.fail("the map " + inQuotes(world_.map->id) + " has no entity " + inQuotes(*text) +
                  suggestion(*text, entityIds(world_)));
    }
    return {*text, visit_.number, -1};
}

Entity* Handles::present(const EntityName& name) const {
    const std::optional<EntityIndex> index = indexOf(name);
    return index && world_.entities[*index].isPresent() ? &world_.entities[*index] : nullptr;
}

Vec3 Handles::point(lua::Call& call, const lua::Ref& value) const {
    if (const Value id = plain(value); id.as<std::string>() != nullptr) {
        const std::string& text = *id.as<std::string>();
        const bool isEntity = findEntity(world_, text) || findMember(world_, text);
        if (const auto found = world_.map->points.find(text); !isEntity && found != world_.map->points.end()) {
            return found->second;
        }
        if (!isEntity) {
            call.fail("there is no entity or point " + inQuotes(text) + " on this map" +
                      suggestion(text, idsOf(world_.map->points)));
        }
    }
    if (isHandle(value) || value.type() == "string") {
        const EntityName entity = name(call, value);
        const std::optional<EntityIndex> index = indexOf(entity);
        if (index) {
            return world_.entities[*index].position();
        }
        const lua::Ref last = value.get("position");
        if (entity.visit != visit_.number || !last.isTable() || isHandle(last)) {
            call.fail(inQuotes(entity.id) + " is no longer on this map");
        }
        return point(call, last);
    }

    std::array<double, 3> coordinates{};
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        const lua::Ref listed = value.get(static_cast<int>(axis) + 1);
        const std::optional<double> number =
            plain(listed.isNil() ? value.get(std::string(1, axes[axis])) : listed).number();
        if (!number) {
            call.fail("a point is {x, y, z}, an entity or its id");
        }
        if (!(std::abs(*number) <= limits::coordinate)) {
            call.fail("a coordinate must be finite and within the limit of ±100,000");
        }
        coordinates[axis] = *number;
    }
    return {coordinates[0], coordinates[1], coordinates[2]};
}

} // namespace diorama
