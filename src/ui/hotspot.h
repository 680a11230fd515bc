#pragma once

#include "base/input.h"
#include "render/overlay.h"

namespace diorama {

/// A part of the screen that answers to a mouse or a finger.
struct Hotspot {
    /// In shares of the screen's width and height.
    Rect area;
    /// Resting on it points at this item, and clicking it points at the tab too.
    Pointing pointing;
    /// A click presses this.
    std::optional<Action> action;

    [[nodiscard]] bool holds(Vec2 point) const {
        return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
               point.y < area.y + area.height;
    }
};

} // namespace diorama
