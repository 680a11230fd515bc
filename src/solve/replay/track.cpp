#include "solve/replay/track.h"

#include <algorithm>

namespace diorama::solver {

Track::Track(std::vector<Vec3> points) : points_(std::move(points)), distances_{0} {
    for (std::size_t index = 1; index < points_.size(); ++index) {
        distances_.push_back(distances_.back() + diorama::length(points_[index] - points_[index - 1]));
    }
}

Vec3 Track::pointAt(double along) const {
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(distances_, std::max(along, 0.0)) - distances_.begin());
    if (next == points_.size()) {
        return points_.back();
    }
    return approach(points_[next - 1], points_[next], std::max(along, 0.0) - distances_[next - 1]);
}

double Track::advance(double before, Vec3 feet) const {
    constexpr double stride = 0.25;
    // A throw or a scene takes the leader further than the usual look ahead.
    const double lookAhead = 4 + 2 * std::max(0.0, diorama::length(pointAt(before) - feet) - 3);
    double best = before;
    for (int number = -16; number * stride <= lookAhead; ++number) {
        const double along = std::clamp(before + number * stride, 0.0, length());
        best = diorama::length(pointAt(along) - feet) < diorama::length(pointAt(best) - feet) ? along : best;
    }
    return best;
}

} // namespace diorama::solver
