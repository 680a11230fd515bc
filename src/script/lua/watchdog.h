#pragma once

#include <cstdint>

namespace diorama::lua {

/// Counting instructions is not enough: one of them can compare two texts of 100 MB, and compiling counts none. This
/// notices work that takes far more processor time than its count explains, which would otherwise hang the game.
class Watchdog {
public:
    /// Cheap enough for every call. The time since the last look is the script's if `counts`.
    void look(bool counts);
    void reset() { seconds_ = longest_ = 0; }
    [[nodiscard]] bool isOverdue(std::int64_t instructions) const {
        return seconds_ - longest_ > slowness * (0.6 + 25e-9 * static_cast<double>(instructions));
    }

private:
#ifdef NDEBUG
    static constexpr double slowness = 1;
#else
    static constexpr double slowness = 50;
#endif

    std::int64_t lastLook_ = 0;
    double lastSample_ = 0;
    double seconds_ = 0;
    /// One long pause, such as a table's growth, is not held against the script.
    double longest_ = 0;
};

} // namespace diorama::lua
