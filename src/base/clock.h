#pragma once

namespace diorama {

/// Tells how long the calling thread has worked. Only the watchdog reads it, so no time reaches the simulation.
struct WorkClock {
    /// Returns a number that changes every few milliseconds, and is cheap enough to ask for at every call.
    double (*moment)() = nullptr;
    /// Returns the processor time of the thread in seconds, which leaves out the time that other programs took.
    double (*seconds)() = nullptr;
};

[[nodiscard]] WorkClock systemWorkClock();

} // namespace diorama
