#include "content/animation.h"

#include "base/angles.h"

#include <algorithm>

namespace diorama {
namespace {

double dot(const Vec4& a, const Vec4& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

Vec4 weighted(const Vec4& a, double ka, const Vec4& b, double kb) {
    return {a[0] * ka + b[0] * kb, a[1] * ka + b[1] * kb, a[2] * ka + b[2] * kb, a[3] * ka + b[3] * kb};
}

/// Turns the short way round, at a steady rate.
Vec4 slerp(const Vec4& from, const Vec4& to, double share) {
    const double side = dot(from, to) < 0 ? -1 : 1;
    const double cosine = dot(from, to) * side;
    if (cosine > 1 - 1e-6) {
        return weighted(from, 1 - share, to, share * side);
    }
    const double sine = std::sqrt(1 - cosine * cosine);
    const double angle = atan2Degrees(sine, cosine);
    return weighted(from, sinCos(angle * (1 - share)).sin / sine, to, sinCos(angle * share).sin / sine * side);
}

Vec4 hermite(const Vec4& from, const Vec4& leaving, const Vec4& arriving, const Vec4& to, double t, double span) {
    const double eased = t * t * (3 - 2 * t);
    const Vec4 bend = weighted(leaving, t * (1 - t) * (1 - t), arriving, t * t * (t - 1));
    return weighted(weighted(from, 1 - eased, to, eased), 1, bend, span);
}

} // namespace

Transform Trs::transform() const {
    const auto [x, y, z, w] = rotation;
    const double square = dot(rotation, rotation);
    const double k = square > 1e-24 ? 2 / square : 0;
    return {Vec3{1 - k * (y * y + z * z), k * (x * y + z * w), k * (x * z - y * w)} * scale.x,
            Vec3{k * (x * y - z * w), 1 - k * (x * x + z * z), k * (y * z + x * w)} * scale.y,
            Vec3{k * (x * z + y * w), k * (y * z - x * w), 1 - k * (x * x + y * y)} * scale.z, translation};
}

Trs mix(const Trs& from, const Trs& to, double share) {
    // A fade is too short to show that this turn is not quite steady.
    const double side = dot(from.rotation, to.rotation) < 0 ? -1 : 1;
    return {mix(from.translation, to.translation, share), weighted(from.rotation, 1 - share, to.rotation, share * side),
            mix(from.scale, to.scale, share)};
}

Vec4 Channel::at(double seconds) const {
    const bool spline = interpolation == Interpolation::CubicSpline;
    const auto value = [&](std::size_t key) { return values[spline ? key * 3 + 1 : key]; };

    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times, seconds) - times.begin());
    if (next == 0) {
        return value(0);
    }
    const std::size_t key = next - 1;
    if (next == times.size() || interpolation == Interpolation::Step) {
        return value(key);
    }
    const double span = times[next] - times[key];
    const double share = (seconds - times[key]) / span;
    if (spline) {
        return hermite(value(key), values[key * 3 + 2], values[next * 3], value(next), share, span);
    }
    return part == NodePart::Rotation ? slerp(value(key), value(next), share)
                                      : weighted(value(key), 1 - share, value(next), share);
}

} // namespace diorama
