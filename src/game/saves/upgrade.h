#pragma once

#include "game/saves/saved_game.h"

/// Making a save fit the version of the game that loads it, whether or not its author has raised `version`.
namespace diorama {

/// Gives new flags their first values. What the game no longer has is left out, with a warning. Returns the flags and
/// the items among that, as `{ flags = {...}, inventory = {...} }`.
Value fitToGame(Progress& progress, const GameDefinition& game, Diagnostics& diagnostics, Dictionary formerFlags = {});

/// Does the same for a whole save, which also follows renamed maps, flags of a new kind and new members of the party.
Value fitToGame(SavedGame& save, const GameDefinition& game, const Extensions& extensions, Diagnostics& diagnostics);

/// Returns what the next version of the game needs to know of this one.
[[nodiscard]] Provenance provenanceOf(const Progress& progress, const GameDefinition& game, const MapDefinition& map);

} // namespace diorama
