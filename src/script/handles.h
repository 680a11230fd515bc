#pragma once

#include "script/lua/machine.h"
#include "world/world.h"

#include <deque>

namespace diorama {

/// Names an entity in a way that outlasts it. One of the map's is gone once its map is left; the player and the chain's
/// members, who go by their characters, last from map to map.
struct EntityName {
    std::string id;
    /// None for those who travel.
    std::optional<std::int64_t> visit;
    /// Tells a spawned entity from a later one with its id.
    std::int64_t serial = 0;
};

/// One stay on one map, with the handles that scripts have been given.
struct MapVisit {
    /// Tells this visit from every other.
    std::int64_t number = 0;
    /// Is the highest number that a visit has had.
    std::int64_t lastNumber = 0;
    /// The name in each handle, by its address: reading it out of the table costs more than most uses of it.
    std::map<const void*, EntityName> handleNames;
    /// The spawned entities that were removed last, oldest first. Their ids still give a handle, and not an error.
    std::deque<EntityName> latelyRemoved;

    /// Finds also an entity that is removed, or whose `when` fails.
    [[nodiscard]] std::optional<EntityIndex> indexOf(const World& world, const EntityName& name) const;
};

/// How scripts hold entities and points.
class Handles {
public:
    Handles(lua::Machine& machine, World& world, MapVisit& visit);

    /// Every handle of the map's entities goes stale.
    void leaveMap();
    /// They are stale only until `takeUp` is given this visit's number.
    void setMapAside();
    void takeUp(std::int64_t number);
    /// Lets go of a spawned entity whose index is about to be freed. Its handle keeps the last values of its fields.
    void retire(EntityIndex index);
    /// The stale handle of a spawned entity that was lately removed, or else nil.
    [[nodiscard]] lua::Ref retired(const std::string& id) const { return retired_.get(id); }

    /// The same table each time, so that handles compare equal.
    [[nodiscard]] lua::Ref handleOf(EntityIndex index);
    /// A list of three numbers that also reads as `.x`, `.y` and `.z`.
    [[nodiscard]] lua::Ref pointOf(Vec3 point);

    [[nodiscard]] EntityName nameOf(EntityIndex index) const;
    /// From a handle or an id; fails the call if the map never had it.
    [[nodiscard]] EntityName name(lua::Call& call, const lua::Ref& value) const;
    /// Also for one that is removed, or whose `when` fails.
    [[nodiscard]] std::optional<EntityIndex> indexOf(const EntityName& name) const {
        return visit_.indexOf(world_, name);
    }
    /// Null if it is not there just now.
    [[nodiscard]] Entity* present(const EntityName& name) const;
    /// From three numbers, a handle, or the name of an entity or a point; fails the call otherwise.
    [[nodiscard]] Vec3 point(lua::Call& call, const lua::Ref& value) const;
    [[nodiscard]] bool isHandle(const lua::Ref& value) const {
        return value.isTable() && value.metatable() == entityMetatable;
    }

    /// The entity API fills it.
    const lua::Ref entityMetatable;
    const lua::Ref pointMetatable;

private:
    lua::Machine& machine_;
    World& world_;
    MapVisit& visit_;
    /// These tables hold the handles by id, or a spawned entity's by its serial number.
    const lua::Ref ofMap_;
    const lua::Ref ofTravellers_;
    const lua::Ref retired_;
    /// Holds what `ofMap_` and `retired_` had, for each visit that is set aside.
    const lua::Ref setAside_;
};

} // namespace diorama
