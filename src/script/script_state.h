#pragma once

#include "script/canvas.h"
#include "script/event_queue.h"
#include "script/handles.h"

namespace diorama {

/// A function that runs beside the events and holds no lock, as one that a conversation calls does.
struct SideTask {
    lua::TaskId task = lua::TaskId::None;
    /// Is blamed for an error that no line of Lua made, as when the function is the engine's own.
    SourceLocation where;
};

/// A script's ability whose function has not yet returned.
struct RunningAbility {
    lua::TaskId task = lua::TaskId::None;
    AbilityUse use;
    /// It has itself begun something that withholds control, such as a jump or a message, and goes on through that.
    bool hasTakenLock = false;
};

/// What the scripts keep of a map while another lies over it.
struct SuspendedVisit {
    std::int64_t number = 0;
    std::deque<EntityName> latelyRemoved;
    std::map<EntityIndex, lua::TaskId> behaviors;
};

/// The scripts' part of a game's state, apart from what is inside Lua.
struct ScriptState {
    EventQueue events;
    std::vector<SideTask> sideTasks;
    /// The task of each entity with a scripted behaviour. It is none once that has failed, for the rest of the visit.
    std::map<EntityIndex, lua::TaskId> behaviors;
    /// The entities whose behaviour a script has changed. Their tasks end before the behaviours' next turn.
    std::vector<EntityIndex> changedBehaviors;
    std::optional<RunningAbility> ability;
    /// The task of the open screen, or of a list's item. It and all later ones run while the map waits for them.
    lua::TaskId firstInMenu = lua::TaskId::None;
    MapVisit visit;
    /// Counts those of this tick.
    int raysCast = 0;
    /// What `input` reports in this tick.
    Controls controls;
    Canvas canvas;
};

} // namespace diorama
