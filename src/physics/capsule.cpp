#include "physics/capsule.h"

#include "base/angles.h"

namespace diorama {
namespace {

/// How far the capsule's axis is above or below a span of heights.
double verticalGap(const Capsule& capsule, double low, double high) {
    return std::max({0.0, low - capsule.top().y, capsule.bottom().y - high});
}

} // namespace

double distanceBetween(const Capsule& a, const Capsule& b) {
    return length(flat(a.feet - b.feet) + up * verticalGap(a, b.bottom().y, b.top().y)) - a.radius - b.radius;
}

double distanceBetween(const Capsule& capsule, const StandingBox& box) {
    const Vec3 local = turned(capsule.feet - box.base, -box.heading);
    return length(Vec3{std::max(0.0, std::abs(local.x) - box.size.x / 2),
                       verticalGap(capsule, box.base.y, box.base.y + box.size.y),
                       std::max(0.0, std::abs(local.z) - box.size.z / 2)}) -
           capsule.radius;
}

bool overlaps(const Capsule& capsule, const StandingBox& box) {
    const double reach = capsule.radius + (box.size.x + box.size.z) / 2;
    return lengthSquared(flat(capsule.feet - box.base)) < reach * reach && distanceBetween(capsule, box) < -1e-3;
}

} // namespace diorama
