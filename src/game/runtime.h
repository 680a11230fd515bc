#pragma once

#include "game/game_state.h"
#include "game/host.h"
#include "game/map_loader.h"
#include "game/start_options.h"
#include "script/scripts.h"

namespace diorama {

/// A game's state with what it takes to step it, from one start or load to the next. Only `state` and the memory of
/// `scripts` change what happens; the rest is the host and caches. Lua's functions are bound to it, so it never moves.
struct Runtime {
    Runtime(GameState first, Host program)
        : state(std::move(first)), host(std::move(program)),
          scripts(state.world, state.scripts, {.print = host.print, .clock = host.clock}) {}

    GameState state;
    Host host;
    Scripts scripts;
    /// Holds the Lua values that the open screen and lists need, which the state cannot.
    const lua::Ref keptForMenus = scripts.machine.newTable();

    /// How this game began, but for its saves.
    StartOptions options;
    /// What the scripts and the host have added to the words that a map may use.
    Extensions extensions;
    MapLoader loader;
    /// Holds each dialogue file that has been played, by its name.
    ById<dialogue::Script> dialogueFiles;
};

/// Advances the game by one tick.
void step(Runtime& runtime, const Input& input);

/// Runs what belongs to arriving on the world's map: the hook, and the map's own event.
void greetMap(Runtime& runtime, const std::string& spawnId);

/// Binds the Lua functions that need more than the world: dialogue, menus, battles, saves and translation.
void bindGame(Runtime& runtime);
void bindSaves(Runtime& runtime);

} // namespace diorama
