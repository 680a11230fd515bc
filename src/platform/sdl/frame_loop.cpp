#include "platform/frame_loop.h"

#include <chrono>
#include <utility>

namespace diorama {

void runFrames(Window& window, const std::function<bool(double seconds)>& frame) {
    auto last = std::chrono::steady_clock::now();
    for (bool goesOn = true; goesOn; window.swap()) {
        const auto now = std::chrono::steady_clock::now();
        goesOn = frame(std::chrono::duration<double>(now - std::exchange(last, now)).count());
    }
}

} // namespace diorama
