#pragma once

#include "base/vec.h"

namespace diorama {

/// One thing that a mouse or a finger has done.
struct PointerEvent {
    enum class Kind { Move, Press, Release, Wheel, Back };

    Kind kind = Kind::Move;
    /// In shares of the window's width and height, from its top left.
    Vec2 at;
    /// How far the wheel has turned down, in rows.
    double rows = 0;
};

} // namespace diorama
