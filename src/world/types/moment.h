#pragma once

#include "base/angles.h"
#include "base/ticks.h"

namespace diorama {

/// The time that a frame shows.
struct Moment {
    /// From 0, the tick before, to 1, the last one observed.
    double between = 1;
    /// On the world's clock, which stands still in menus and battles.
    double tick = 0;

    /// From -1 to 1 and back, `perSecond` times a second; `phase` is in turns.
    [[nodiscard]] double wave(double perSecond, double phase = 0) const {
        return sinCos(360 * (tick * tickSeconds * perSecond + phase)).sin;
    }
};

} // namespace diorama
