#pragma once

#include "world/world.h"

namespace diorama {

/// Weighs what stands on switches and plates, and runs their timers.
void stepSwitches(World& world);

/// Trips a switch, if it answers to that blow.
void hitSwitch(World& world, EntityIndex index, Blow blow);

} // namespace diorama
