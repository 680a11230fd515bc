#pragma once

#include "world/world.h"

namespace diorama {

/// A freeze freezes an enemy, and any other blow makes it dizzy.
void stun(World& world, Entity& enemy, Blow blow);
/// One tick of getting over that.
void recover(World& world, Entity& enemy);

/// Asks for a battle with the first enemy that the leader touches.
void startBattles(World& world);

/// The party has got away from a battle: no enemy attacks or gives chase for two seconds.
void grantGrace(World& world);

} // namespace diorama
