#pragma once

#include "base/diagnostics.h"
#include "game/menus/menu.h"

/// Runs the functions in the scripts' table `screens`, each while all else stands still.
namespace diorama {

/// The Lua of the engine's own screens, which every game loads before its scripts.
[[nodiscard]] std::string_view engineScreens();

/// Binds what screens call, and loads the engine's own. Call it before the game's scripts are loaded.
void bindScreens(Runtime& runtime);
/// Warns of each name in `screens` that looks like a slip for one that the engine calls.
void checkScreenNames(const Runtime& runtime, Diagnostics& diagnostics);

/// Each of these runs its screen up to its first wait.
void openTitle(Runtime& runtime);
void openPause(Runtime& runtime);
/// Does nothing until the game-over screen is due and the scene before it has ended.
void openGameOverIfDue(Runtime& runtime);
/// Makes the game-over screen due if the game has one of its own.
void noteDefeat(Runtime& runtime, const Value& encounter);

/// Gives the open screen its turn, which there must be.
void resumeScreen(Runtime& runtime);
/// Runs the hook `menu` afresh, for the entries that it adds to the pause screen.
void gatherMenuEntries(Runtime& runtime);

} // namespace diorama
