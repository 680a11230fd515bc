#pragma once

#include "render/frame.h"
#include "world/types/moment.h"
#include "world/world.h"

namespace diorama {

/// Adds an effect's particles as they were `ticksAgo`.
void drawEffect(const Effect& effect, double ticksAgo, Frame& frame);

/// `motion` is the way that it went in the last tick.
void drawBoomerang(Vec3 position, Vec3 motion, Moment moment, Frame& frame);

} // namespace diorama
