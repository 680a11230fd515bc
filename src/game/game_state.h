#pragma once

#include "game/battles.h"
#include "game/conversations.h"
#include "game/map_stack.h"
#include "game/menus/menu.h"
#include "game/saving.h"
#include "game/settings.h"
#include "game/texts.h"
#include "script/script_state.h"

namespace diorama {

/// The game that takes this one's place at the end of the tick: the title, a saved one, or else a new one.
struct NextStart {
    bool isTitle = false;
    std::optional<std::string> load;
};

/// What the player or a script has asked of whatever runs the game. Whoever does it clears it.
struct HostRequests {
    bool quit = false;
    std::optional<NextStart> start;
    /// The player is about to press a new control for this action.
    std::optional<Action> rebind;
};

struct LogEntry {
    std::int64_t tick = 0;
    Happening happening;
};

/// A game being played, as a value. With the memory of its Lua machine, it is all that decides what the next input
/// does. Nothing in it points at anything that changes, and whatever waits names its script by a task's number.
struct GameState {
    /// Counts the steps made so far.
    std::int64_t tick = 0;
    /// The map that is being played, which is the top of a stack of maps.
    World world;
    /// The maps beneath it, which stand still until they are on top again.
    std::vector<SuspendedMap> suspended;
    std::optional<MapShift> shift;
    ScriptState scripts;

    Conversations conversations;
    Battles battles;
    Menu menu;
    bool isAtTitle = false;
    Texts texts;
    /// Dialogue is typed at this many characters a second.
    int textSpeed = Settings::usualTextSpeed;

    Saving saving;
    HostRequests hostRequests;
    ActionSet held;
    /// Is like `held`, but counts the stick as the four directions, for menus and choices.
    ActionSet heldInMenus;
    /// What happened in the last step. What happens on starting counts as part of the first.
    std::vector<LogEntry> log;

    [[nodiscard]] auto fields() const {
        return std::tie(world, suspended, scripts.events, conversations, battles, menu, saving, held);
    }
};

} // namespace diorama
