#pragma once

#include "base/ticks.h"

#include <algorithm>

namespace diorama {

/// Turns the time between frames into whole ticks, at any refresh rate.
class Pacer {
public:
    void addFrame(double seconds) {
        // After a stall the game slows down, rather than rush through a burst of ticks that nobody saw.
        constexpr double longestFrame = 0.25;
        owed_ = std::min(owed_ + seconds, longestFrame);
    }

    [[nodiscard]] bool takeTick() {
        const bool isDue = owed_ >= tickSeconds;
        owed_ -= isDue ? tickSeconds : 0;
        return isDue;
    }

    /// Time that passes while the game must wait is not made up afterwards.
    void hold() { owed_ = std::min(owed_, tickSeconds); }

    /// How far the present is from the last tick to the next.
    [[nodiscard]] double between() const { return std::min(owed_ / tickSeconds, 1.0); }

private:
    double owed_ = 0;
};

} // namespace diorama
