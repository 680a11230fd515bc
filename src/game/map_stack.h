#pragma once

#include "script/script_state.h"

/// `map.push` and `map.pop`: a second map over the first, which stands still until it is on top again.
namespace diorama {

struct GameState;
struct Runtime;

struct SuspendedMap {
    /// Its progress is out of date, since that goes along with the party.
    World world;
    SuspendedVisit visit;

    [[nodiscard]] auto fields() const { return std::tie(world); }
};

/// A push or a pop that is under way. The maps are swapped once a fade, or the battle's transition, hides them.
struct MapShift {
    /// Is empty for a pop.
    Reference map;
    Reference spawn;
    /// It is answered with whether the maps were swapped.
    lua::TaskId waiter = lua::TaskId::None;
    bool hasSwapped = false;
};

void bindMapStack(Runtime& runtime);

/// Returns whether the next step will swap the maps.
[[nodiscard]] bool isShiftDue(const GameState& state);
/// Goes on with a shift after the world's step; `wasDue` is what `isShiftDue` said before that. Also leaves a map on
/// which a script has failed, as nothing else may ever leave it.
void stepMapStack(Runtime& runtime, bool wasDue);
/// Abandons any shift, and pops at once until only `depth` maps lie beneath.
void unwindMaps(Runtime& runtime, std::size_t depth);

/// Returns the map from which a save goes on, with the progress that has been made over it. One must be set aside.
[[nodiscard]] World bottomWorldOf(const GameState& state);

} // namespace diorama
