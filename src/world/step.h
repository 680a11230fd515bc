#pragma once

#include "world/conditions.h"

namespace diorama {

/// Advances the world by one tick. Commands are given between ticks, after `world.reports` has been read and emptied.
void step(World& world, const Controls& controls, GameFunctions* functions = nullptr);

/// Withholds control. Any lock but the menu's also cancels the ability in use.
void takeLock(World& world, Lock lock);

} // namespace diorama
