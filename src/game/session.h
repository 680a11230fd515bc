#pragma once

#include "game/battles.h"
#include "game/conversations.h"
#include "game/map_loader.h"
#include "game/menus/menu.h"
#include "game/playthrough.h"
#include "game/saves/save_store.h"
#include "game/settings.h"

namespace diorama {

/// What the player or a script has asked of the program around the game.
struct Wishes {
    bool quit = false;
    bool newGame = false;
    std::optional<std::string> load;
    std::optional<Action> rebind;
};

/// A save that waits for a tick with no lock held.
struct PendingSave {
    std::string slot;
    /// The map and place at which it goes on, if not wherever the party then stands.
    std::optional<std::pair<std::string, Whereabouts>> place;
};

/// The parts of a play-through, from one start or load to the next. They refer to each other, so it never moves.
struct Session {
    Session(World unplaced, HostHooks host)
        : world(std::move(unplaced)), hooks(std::move(host)), scripts(world, hooks.print),
          conversations(scripts, texts), battles(scripts, hooks.battle) {}

    World world;
    HostHooks hooks;
    Settings settings;
    Texts texts;
    Scripts scripts;
    Conversations conversations;
    Battles battles;
    Menu menu;
    /// What the hook `menu` has added to the pause menu: labels and their events.
    std::vector<std::pair<std::string, Reference>> menuEntries;
    bool isAtTitle = false;
    bool hasSavesAtTitle = false;

    SaveStore saves;
    /// Where a save point that names no slot writes.
    std::string usualSlot = "1";
    std::vector<PendingSave> pendingSaves;
    Wishes wishes;

    Extensions extensions;
    MapLoader loader;
    /// Counts the stick as the four directions, for menus and choices.
    ActionSet heldInMenus;
    ActionSet held;
};

/// Loads the scripts, and the map or the save, and runs the hooks that belong to that. Null if it reported an error.
[[nodiscard]] std::unique_ptr<Session> openSession(std::shared_ptr<const GameDefinition> game,
                                                   const StartOptions& options, SaveStore saves, HostHooks hooks,
                                                   Diagnostics& diagnostics);

/// One tick.
void stepSession(Session& session, const Input& input);

/// Runs what belongs to arriving on the world's map: the hook, and the map's own event.
void greetMap(Session& session, const std::string& spawnId);

/// Binds the Lua functions that need more than the world: dialogue, menus, battles, saves and translation.
void bindGame(Session& session);

} // namespace diorama
