#include "physics/sweep.h"

namespace diorama {
namespace {

constexpr int mostIterations = 24;
constexpr double closeEnough = 1e-7;

/// A cheap proof that the triangle is not touched before `latest`: its plane is not.
bool staysOffPlane(const Capsule& capsule, Vec3 motion, const Obstacle& triangle, double latest) {
    const double side = dot(capsule.centre() - triangle.corners[0], triangle.normal);
    const double gap =
        std::abs(side) - std::abs(triangle.normal.y) * (capsule.height / 2 - capsule.radius) - capsule.radius;
    const double closing = dot(motion, triangle.normal) * (side < 0 ? 1 : -1);
    return gap > std::max(0.0, closing) - grazingDepth || gap > std::max(0.0, closing * latest) + closeEnough;
}

/// Follows the motion until the gap has shrunk to `level`. The gap between two convex things is a convex function of
/// time, so Newton's method never overshoots, and is exact at once against a face.
std::optional<Hit> advanceTo(double level, Hit at, const Capsule& capsule, Vec3 motion, const Obstacle& obstacle) {
    for (int i = 0; i < mostIterations; ++i) {
        const double closing = -dot(at.contact.normal, motion);
        const double left = at.contact.gap - level;
        if (closing <= 0 || left > closing * (1 - at.share)) {
            return std::nullopt;
        }
        if (left <= closeEnough) {
            break;
        }
        at.share += left / closing;
        at.contact = contactBetween(capsule.at(capsule.feet + motion * at.share), obstacle);
    }
    return at;
}

std::optional<Hit> sweepOne(const Capsule& capsule, Vec3 motion, const Obstacle& obstacle, double latest) {
    const Hit start{0, contactBetween(capsule, obstacle)};
    const double closing = -dot(start.contact.normal, motion);
    const double tooDeep = std::min(-grazingDepth, start.contact.gap - 1e-10);
    if (start.contact.gap - tooDeep > closing || start.contact.gap > closing * latest + closeEnough) {
        return std::nullopt;
    }
    const std::optional<Hit> touch = advanceTo(0, start, capsule, motion, obstacle);
    return touch && advanceTo(tooDeep, *touch, capsule, motion, obstacle) ? touch : std::nullopt;
}

} // namespace

std::optional<Hit> sweep(const Capsule& capsule, Vec3 motion, std::span<const Obstacle> obstacles) {
    const Bounds path = capsule.bounds().swept(motion);
    std::optional<Hit> first;
    for (const Obstacle& obstacle : obstacles) {
        const double latest = first ? first->share : 1;
        if (!path.overlaps(obstacle.bounds) ||
            (!obstacle.isCharacter() && staysOffPlane(capsule, motion, obstacle, latest))) {
            continue;
        }
        const std::optional<Hit> hit = sweepOne(capsule, motion, obstacle, latest);
        // In a tie the deeper contact is the real surface, and the other the edge of its neighbour.
        if (hit && (!first || hit->share < first->share ||
                    (hit->share == first->share && hit->contact.gap < first->contact.gap))) {
            first = hit;
        }
    }
    return first;
}

} // namespace diorama
