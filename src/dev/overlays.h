#pragma once

#include "tool_ui/sketch.h"
#include "world/world.h"

namespace diorama {

/// Which of the things that a player never sees are drawn.
struct Overlays {
    bool collision = false;
    bool triggers = false;
    /// Only the guards' routes are sketched: what they see is the presenter's to draw.
    bool vision = false;
    bool trails = false;
    bool locks = false;
};

void drawOverlays(Sketch& sketch, const World& world, const Overlays& overlays);

} // namespace diorama
