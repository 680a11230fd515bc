#include "physics/half_spaces.h"

#include <memory>

namespace diorama {

void HalfSpaces::add(const HalfSpace& space) {
    if (count_ == 0) {
        std::construct_at(&spaces_);
    }
    if (count_ < spaces_.size()) {
        spaces_[count_++] = space;
    }
}

bool HalfSpaces::allow(Vec3 point) const {
    return std::ranges::all_of(all(), [point](const HalfSpace& space) { return space.clearanceOf(point) > -1e-11; });
}

std::optional<Vec3> HalfSpaces::nearestOnBoundary(Vec3 wanted) const {
    std::optional<Vec3> best;
    const auto consider = [&](Vec3 point) {
        if (allow(point) && (!best || lengthSquared(point - wanted) < lengthSquared(*best - wanted))) {
            best = point;
        }
    };
    for (std::size_t i = 0; i < count_; ++i) {
        consider(wanted - spaces_[i].normal * spaces_[i].clearanceOf(wanted));
        for (std::size_t j = 0; j < i; ++j) {
            const std::optional<Line> crease = creaseOf(spaces_[i], spaces_[j]);
            if (!crease) {
                continue;
            }
            consider(crease->point + crease->direction * dot(wanted, crease->direction));
            for (const HalfSpace& third : all().first(j)) {
                if (const double closing = dot(third.normal, crease->direction); std::abs(closing) > 1e-6) {
                    consider(crease->point - crease->direction * (third.clearanceOf(crease->point) / closing));
                }
            }
        }
    }
    return best;
}

std::optional<Line> creaseOf(const HalfSpace& a, const HalfSpace& b) {
    const Vec3 along = cross(a.normal, b.normal);
    const double sineSquared = lengthSquared(along);
    if (sineSquared < 1e-12) {
        return std::nullopt;
    }
    return Line{cross(b.normal * a.offset - a.normal * b.offset, along) / sineSquared, along / std::sqrt(sineSquared)};
}

} // namespace diorama
