#include "dev/transport.h"

#include "base/ticks.h"

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

/// Seconds after which a press is no tap, and after which no further tap is expected.
constexpr double tapSeconds = 0.3;
constexpr double rewindSpeed = 2;

} // namespace

void Transport::setPaused(bool paused) {
    isPaused_ = paused;
    isRewindHeld_ = isRewindHeld_ && paused;
}

void Transport::askForStep() {
    stepsAsked_ += std::exchange(isPaused_, true) ? 1 : 0;
}

bool Transport::takeStep() {
    const bool isDue = stepsAsked_ > 0 && !cursor_;
    stepsAsked_ -= isDue ? 1 : 0;
    return isDue;
}

void Transport::holdRewind(bool held) {
    if (std::exchange(isRewindHeld_, held) != held) {
        secondsSince_ = 0;
        taps_ += held ? 1 : 0;
        isPaused_ = true;
    }
}

void Transport::lookAt(std::int64_t tick) {
    cursor_ = static_cast<double>(tick);
    secondsSince_ = 0;
    isPaused_ = true;
}

std::optional<std::int64_t> Transport::lookingAt() const {
    return cursor_ ? std::optional(std::llround(*cursor_)) : std::nullopt;
}

std::optional<std::int64_t> Transport::update(double seconds, std::int64_t earliest, std::int64_t present) {
    if (!cursor_ && taps_ == 0) {
        return std::nullopt;
    }
    const double secondsRunning = isRewindHeld_ ? std::clamp(secondsSince_ - tapSeconds, 0.0, seconds) : 0;
    const double back = std::exchange(taps_, 0) + secondsRunning * rewindSpeed * ticksPerSecond;
    cursor_ = std::clamp(cursor_.value_or(static_cast<double>(present)) - back, static_cast<double>(earliest),
                         static_cast<double>(present));
    const bool isSettled = !isPaused_ || (!isRewindHeld_ && (stepsAsked_ > 0 || secondsSince_ > tapSeconds));
    secondsSince_ += seconds;
    if (!isSettled) {
        return std::nullopt;
    }
    const std::int64_t tick = *lookingAt();
    cursor_.reset();
    return tick < present ? std::optional(tick) : std::nullopt;
}

} // namespace diorama
