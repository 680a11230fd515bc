#pragma once

#include "world/world.h"

namespace diorama {

/// Springs without a target launch the characters who touch them.
void stepSprings(World& world);
/// The same for one character.
void meetSprings(World& world, Entity& character);

/// The leader has entered a spring. Returns whether it has a target and threw the party there.
bool throwParty(World& world, EntityIndex index);

} // namespace diorama
