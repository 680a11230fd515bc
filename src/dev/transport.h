#pragma once

#include <cstdint>
#include <optional>

namespace diorama {

/// Pausing, stepping and rewinding, as the author's keys ask for them.
class Transport {
public:
    [[nodiscard]] bool isPaused() const { return isPaused_; }
    void setPaused(bool paused);
    void askForStep();
    [[nodiscard]] bool takeStep();

    /// A tap goes back one tick, and holding goes on at twice the speed of play.
    void holdRewind(bool held);
    /// Shows that tick until further notice.
    void lookAt(std::int64_t tick);
    /// The earlier tick that is on show in place of the present.
    [[nodiscard]] std::optional<std::int64_t> lookingAt() const;

    /// Call once a frame. Gives the tick to rewind to, once the author has settled on it.
    [[nodiscard]] std::optional<std::int64_t> update(double seconds, std::int64_t earliest, std::int64_t present);

private:
    bool isPaused_ = false;
    int stepsAsked_ = 0;
    bool isRewindHeld_ = false;
    int taps_ = 0;
    /// Since the rewind key, or the tick on show, last changed.
    double secondsSince_ = 0;
    std::optional<double> cursor_;
};

} // namespace diorama
