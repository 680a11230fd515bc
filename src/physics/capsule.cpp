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
    return lengthSquared(flat(capsule.feet - box.base)) < reach * reach &&
           distanceBetween(capsule, box) < overlappingGap;
}

Touch touchAlong(const Capsule& capsule, Vec3 motion, const StandingBox& box, double gap) {
    const double reach = capsule.radius + (box.size.x + box.size.z) / 2 + gap + std::abs(motion.x) + std::abs(motion.z);
    if (lengthSquared(flat(capsule.feet - box.base)) >= reach * reach) {
        return Touch::None;
    }
    const auto distanceBack = [&](double share) {
        return distanceBetween(capsule.at(capsule.feet - motion * share), box);
    };
    const double atEnd = distanceBack(0);
    if (atEnd < gap || atEnd - length(motion) >= gap) {
        return atEnd < gap ? Touch::Within : Touch::None;
    }
    if (distanceBack(1) < gap) {
        return Touch::Left;
    }
    // The distance is convex along the move, so a search by thirds finds its least.
    double low = 0;
    double high = 1;
    while (high - low > 1e-4) {
        const double third = (high - low) / 3;
        if (distanceBack(low + third) < distanceBack(high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    return distanceBack(low) < gap ? Touch::Crossed : Touch::None;
}

} // namespace diorama
