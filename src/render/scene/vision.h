#pragma once

#include "render/frame.h"
#include "render/scene/acting.h"

namespace diorama {

/// Marks the ground on which a guard would see the leader.
void drawVision(const Performer& guard, Frame& frame);

} // namespace diorama
