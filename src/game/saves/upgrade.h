#pragma once

#include "game/saves/saved_game.h"

namespace diorama {

/// Fits a save's progress to the game as it is now. New flags take their first values. What the game no longer has
/// is left out with a warning, and returned as `{flags, inventory}` for the hook `loaded` to make something of.
dialogue::Value fitToGame(Progress& progress, const GameDefinition& game, Diagnostics& diagnostics);

} // namespace diorama
