#pragma once

#include "base/clock.h"

#include <cstdint>

namespace diorama::lua {

/// Counting instructions is not enough: one of them can compare two texts of 100 MB, and compiling counts none. This
/// notices work that takes far longer than its count explains on this very processor, and would hang the game.
class Watchdog {
public:
    /// With an empty clock it never finds anything overdue.
    explicit Watchdog(WorkClock clock) : clock_(clock) {}

    /// Is cheap enough for every call. The time since the last look is the script's if `counts`.
    void look(bool counts) {
        if (const double moment = clock_.moment != nullptr ? clock_.moment() : 0; moment != lastMoment_) {
            lastMoment_ = moment;
            sample(counts);
        }
    }
    void reset() { seconds_ = longest_ = 0; }
    [[nodiscard]] bool isOverdue(std::int64_t instructions) {
        const double share = (seconds_ - longest_) / (0.6 + 25e-9 * static_cast<double>(instructions));
        return share > 1 && share > slowness();
    }

private:
    void sample(bool counts);
    /// Returns how many times longer than a quick processor this one may take. It is measured when first needed.
    [[nodiscard]] double slowness();

    WorkClock clock_;
    double slowness_ = 0;
    double lastMoment_ = 0;
    double lastSample_ = 0;
    double seconds_ = 0;
    /// One long pause, such as a table's growth, is not held against the script.
    double longest_ = 0;
};

} // namespace diorama::lua
