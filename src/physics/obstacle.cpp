#include "physics/obstacle.h"

namespace diorama {
namespace {

/// The share of `edge` at which it is nearest to `offset` from its start.
double shareAlong(Vec3 edge, Vec3 offset) {
    const double along = dot(offset, edge);
    const double whole = lengthSquared(edge);
    if (along <= 0) {
        return 0;
    }
    return along >= whole ? 1 : along / whole;
}

Vec3 nearestToPoint(const Obstacle& triangle, Vec3 point) {
    Vec3 nearest = point - triangle.normal * dot(point - triangle.corners[0], triangle.normal);
    double best = Bounds::endless;
    // Only an edge that has the point on its outer side can beat the projection onto the face.
    for (std::size_t i = 0, before = 2; i < 3; before = i++) {
        const Vec3 start = triangle.corners[before];
        const Vec3 edge = triangle.corners[i] - start;
        if (dot(cross(edge, point - start), triangle.normal) < 0) {
            const Vec3 candidate = start + edge * shareAlong(edge, point - start);
            if (const double distance = lengthSquared(point - candidate); distance < best) {
                best = distance;
                nearest = candidate;
            }
        }
    }
    return nearest;
}

/// Seen from above, an upright line is a point, so this is the same problem in two dimensions.
Vec3 nearestToUprightLine(const Obstacle& triangle, Vec3 onLine) {
    Vec3 nearest;
    double best = Bounds::endless;
    bool isWithin = std::abs(triangle.normal.y) > 1e-9;
    for (std::size_t i = 0, before = 2; i < 3; before = i++) {
        const Vec3 start = triangle.corners[before];
        const Vec3 edge = triangle.corners[i] - start;
        isWithin = isWithin && cross(edge, onLine - start).y * triangle.normal.y >= 0;
        const Vec3 candidate = start + edge * shareAlong(flat(edge), onLine - start);
        if (const double distance = lengthSquared(flat(onLine - candidate)); distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    if (isWithin) {
        return onLine - up * (dot(onLine - triangle.corners[0], triangle.normal) / triangle.normal.y);
    }
    return nearest;
}

/// Distance is convex along the axis. So if the point nearest to the lower end is no higher than that end, no other
/// part of the axis is nearer; likewise at the top; and otherwise the axis might as well be endless.
Vec3 nearestToAxis(const Obstacle& triangle, Vec3 bottom, Vec3 top) {
    constexpr double rounding = 1e-12;
    if (triangle.bounds.min.y < top.y) {
        if (const Vec3 point = nearestToPoint(triangle, bottom); point.y <= bottom.y + rounding) {
            return point;
        }
    }
    if (const Vec3 point = nearestToPoint(triangle, top); point.y >= top.y - rounding) {
        return point;
    }
    const Vec3 point = nearestToUprightLine(triangle, bottom);
    return {point.x, std::clamp(point.y, bottom.y, top.y), point.z};
}

} // namespace

Obstacle Obstacle::of(const Capsule& capsule, Owner owner) {
    return {{capsule.bottom(), capsule.top(), capsule.top()}, {1, 0, 0}, capsule.bounds(), capsule.radius, owner};
}

Contact contactBetween(const Capsule& capsule, const Obstacle& obstacle) {
    const Vec3 bottom = capsule.bottom();
    const Vec3 top = highest(bottom, capsule.top());
    const Vec3 point =
        obstacle.isCharacter()
            ? highest(obstacle.corners[0],
                      {obstacle.corners[0].x, std::min(bottom.y, obstacle.corners[1].y), obstacle.corners[0].z})
            : nearestToAxis(obstacle, bottom, top);

    const Vec3 away = Vec3{bottom.x, std::clamp(point.y, bottom.y, top.y), bottom.z} - point;
    const double distance = length(away);
    Vec3 normal = obstacle.normal;
    if (distance > 1e-9) {
        normal = away * (1 / distance);
    } else if (dot(normal, capsule.centre() - point) < 0) {
        normal = -normal;
    }
    return {point + normal * obstacle.radius, normal, distance - capsule.radius - obstacle.radius, obstacle.owner};
}

std::optional<double> crossing(Vec3 from, Vec3 motion, const Obstacle& triangle) {
    const double closing = dot(motion, triangle.normal);
    if (triangle.isCharacter() || std::abs(closing) < 1e-12) {
        return std::nullopt;
    }
    const double share = dot(triangle.corners[0] - from, triangle.normal) / closing;
    if (share < 0 || share > 1) {
        return std::nullopt;
    }
    // A little slack, or a ray could slip through the seam between two triangles.
    const Vec3 point = from + motion * share;
    return lengthSquared(nearestToPoint(triangle, point) - point) < 1e-14 ? std::optional(share) : std::nullopt;
}

} // namespace diorama
