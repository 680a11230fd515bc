#pragma once

#include "render/frame.h"

namespace diorama {

[[nodiscard]] inline Room roomOf(Place place) {
    return isInside(place) ? static_cast<Room>(place) + 1 : outdoors;
}

/// Adds a lamp, flickering, and its halo. The frame has its time and its atmosphere already.
void drawLamp(const Lamp& lamp, const Transform& transform, Room room, Frame& frame);

} // namespace diorama
