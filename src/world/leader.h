#pragma once

#include "world/world.h"

namespace diorama {

/// Moves the leader by the player's input, its ability or its scripted walk.
void stepLeader(World& world, const Controls& controls);

/// Makes an entity of the map the leader, while the chain waits; 0 hands control back.
void handControlTo(World& world, EntityIndex index);

} // namespace diorama
