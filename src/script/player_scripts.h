#pragma once

#include "script/scripts.h"

/// A game's own abilities and actions: the scripts that the player sets off with a key.
namespace diorama {

/// Reports each ability of a character that neither the engine nor the scripts have.
void checkAbilityNames(const Scripts& scripts, Diagnostics& diagnostics);

/// Runs the hook `action` for each of the game's own actions that a free player has pressed in this tick.
void announceActions(Scripts& scripts);

/// Starts, resumes or cancels the function of the ability in use.
void resumeAbility(Scripts& scripts);

} // namespace diorama
