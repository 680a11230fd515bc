#pragma once

#include "world/world.h"

namespace diorama {

struct JumpOrder {
    Vec3 start;
    Vec3 target;
    /// The curve passes half of this above the middle of the straight line. Not negative.
    double arc = 8;
    /// From 0.05 to 100.
    double timeScale = 1;
    bool recordsRespawn = false;
};

/// Throws the leader and the whole chain along a curve, one after another. No other jump may be running.
void startPartyJump(World& world, const JumpOrder& order);
void stepPartyJump(World& world);

} // namespace diorama
