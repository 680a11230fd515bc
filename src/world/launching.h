#pragma once

#include "world/world.h"

/// What entities with a `Launcher` do to those who touch them.
namespace diorama {

/// Those without a target launch the characters who touch them.
void launchCharacters(World& world);
/// The same for one character.
void meetLaunchers(World& world, Entity& character);

/// The leader has entered one. Returns whether it has a target and threw the party there.
bool throwParty(World& world, EntityIndex index);

} // namespace diorama
