#pragma once

#include "game/saves/saved_game.h"

namespace diorama {

/// For each map of a save that the game no longer has, looks among the maps that are new since then for one with the
/// same things in it, and makes the save speak of that.
void followRenamedMaps(SavedGame& save, const GameDefinition& game, const Extensions& extensions);

} // namespace diorama
