#pragma once

#include "base/vec.h"

#include <vector>

namespace diorama::solver {

/// A route as a line through space, against which progress is measured.
class Track {
public:
    explicit Track(std::vector<Vec3> points);

    /// Returns how far along it the nearest point to `feet` lies. It looks only a little way from `before`, since
    /// another stretch may pass just behind a wall.
    [[nodiscard]] double advance(double before, Vec3 feet) const;
    [[nodiscard]] Vec3 pointAt(double along) const;
    [[nodiscard]] double length() const { return distances_.back(); }

private:
    std::vector<Vec3> points_;
    std::vector<double> distances_;
};

} // namespace diorama::solver
