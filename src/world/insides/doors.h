#pragma once

#include "world/world.h"

/// The ways in which the player's place changes.
namespace diorama {

/// Goes through a door that is live, from whichever side the player is on. The world must not be busy.
void startPassage(World& world, EntityIndex doorIndex, bool walks);
void stepPassage(World& world);

/// Changes the place with no door, no walk and no sound.
void setInside(World& world, Place place);

/// For a spawn, a respawn or a load: nothing is logged, and nothing fades or swings.
void snapToPlace(World& world, Place place);

void stepOutsideFade(World& world);

} // namespace diorama
