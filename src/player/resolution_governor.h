#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace diorama {

/// Chooses the share of the window's width and height at which the world is drawn, from how long frames take.
class ResolutionGovernor {
public:
    [[nodiscard]] double scale() const { return scales[step_]; }

    /// Takes the time between two frames of ordinary play.
    void addFrame(double seconds) {
        frames_.push_back(seconds);
        watched_ += seconds;
        if (frames_.size() < fewestFrames || watched_ < shortestWatch) {
            return;
        }
        // The median ignores a stall, such as that of a save.
        std::ranges::sort(frames_);
        judge(frames_[frames_.size() / 2]);
        frames_.clear();
        watched_ = 0;
    }

    /// Another map or another size of window may be quicker. Waiting for the screen hides how much time there is to
    /// spare, so this tries a step up.
    void reconsider() {
        const std::size_t step = step_ > 0 ? step_ - 1 : 0;
        *this = {};
        step_ = step;
    }

private:
    static constexpr std::array scales{1.0, 0.75, 0.625, 0.5};
    static constexpr double wanted = 1.0 / 60;
    static constexpr std::size_t fewestFrames = 7;
    static constexpr double shortestWatch = 0.4;

    void judge(double median) {
        const bool isSlow = median > 1.05 * wanted;
        if (step_ == 0) {
            atFullSize_ = median;
        }
        if (!isSlow) {
            const double growth = step_ > 0 ? scales[step_ - 1] / scales[step_] : 1;
            step_ -= step_ > 0 && median * growth * growth < wanted ? 1 : 0;
            atFullSize_ = 0;
        } else if (step_ + 1 < scales.size()) {
            step_ += isFutile_ ? 0 : 1;
        } else if (const double full = std::exchange(atFullSize_, 0); full > 0 && median > 0.95 * full) {
            // Something else sets the pace, such as a screen of 50 Hz, so the blur buys nothing.
            isFutile_ = true;
            step_ = 0;
        }
    }

    std::size_t step_ = 0;
    std::vector<double> frames_;
    double watched_ = 0;
    /// The median from which the present descent began, or 0.
    double atFullSize_ = 0;
    bool isFutile_ = false;
};

} // namespace diorama
