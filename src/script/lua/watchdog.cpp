#include "script/lua/watchdog.h"

#include <algorithm>
#include <ctime>
#include <utility>

namespace diorama::lua {

void Watchdog::look(bool counts) {
    // The coarse clock needs no system call, and moves every few milliseconds.
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    const std::int64_t moment = now.tv_sec * 1'000'000'000 + now.tv_nsec;
    if (std::exchange(lastLook_, moment) == moment) {
        return;
    }
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    const double sample = static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
    const double taken = sample - std::exchange(lastSample_, sample);
    if (counts && taken > 0) {
        seconds_ += taken;
        longest_ = std::max(longest_, taken);
    }
}

} // namespace diorama::lua
