#pragma once

#include "base/vec.h"

#include <array>
#include <optional>
#include <span>

namespace diorama {

/// The points x for which dot(normal, x) >= offset. The normal has length 1.
struct HalfSpace {
    Vec3 normal;
    double offset = 0;

    [[nodiscard]] double clearanceOf(Vec3 point) const { return dot(normal, point) - offset; }
};

/// The few surfaces that hem in one motion.
class HalfSpaces {
public:
    static constexpr int capacity = 8;

    /// Most stay empty, and clearing their room would be a tenth of a step's time.
    HalfSpaces() {} // NOLINT(modernize-use-equals-default)

    /// Ignored when full; callers stop after `capacity` rounds.
    void add(const HalfSpace& space);
    [[nodiscard]] std::span<const HalfSpace> all() const { return {spaces_.data(), count_}; }
    [[nodiscard]] bool allow(Vec3 point) const;

    /// The point nearest to `wanted` that is in all of them. Clipping against one plane after another would
    /// depend on their order and jitter in corners; this tries every face, crease and corner.
    [[nodiscard]] std::optional<Vec3> nearestTo(Vec3 wanted) const {
        return count_ == 0 || allow(wanted) ? wanted : nearestOnBoundary(wanted);
    }

private:
    [[nodiscard]] std::optional<Vec3> nearestOnBoundary(Vec3 wanted) const;

    union {
        std::array<HalfSpace, capacity> spaces_; // NOLINT(readability-identifier-naming): private.
    };
    std::size_t count_ = 0;
};

struct Line {
    /// Its point nearest to the origin.
    Vec3 point;
    Vec3 direction;
};

/// Where two boundaries meet, unless they are parallel.
[[nodiscard]] std::optional<Line> creaseOf(const HalfSpace& a, const HalfSpace& b);

} // namespace diorama
