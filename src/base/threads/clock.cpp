#include "base/clock.h"

#include <ctime>

namespace diorama {
namespace {

template <clockid_t Which>
double secondsOn() {
    timespec now{};
    clock_gettime(Which, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

} // namespace

WorkClock systemWorkClock() {
    return {secondsOn<CLOCK_MONOTONIC_COARSE>, secondsOn<CLOCK_THREAD_CPUTIME_ID>};
}

} // namespace diorama
