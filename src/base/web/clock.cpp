#include "base/clock.h"

#include <emscripten.h>

namespace diorama {

WorkClock systemWorkClock() {
    // A browser has no processor clock, and asking it the time is too slow to do at every call.
    const auto moment = [] {
        static unsigned calls = 0;
        return static_cast<double>(++calls >> 6U);
    };
    return {moment, [] { return emscripten_get_now() / 1000; }};
}

} // namespace diorama
