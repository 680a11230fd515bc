#pragma once

#include "render/frame.h"
#include "render/scene/acting.h"

namespace diorama {

/// Adds what a `particles` entity has in the air at the frame's time. Each particle follows from its number and its
/// age alone, so nothing is kept, and a map is in full swing from its first frame.
void drawEmitter(const Performer& performer, Frame& frame);

} // namespace diorama
