#include "world/rays.h"

#include "world/presence.h"
#include "world/solids.h"

#include <algorithm>

namespace diorama {
namespace {

/// The lesser share of `way` at which `start` comes within `radius` of the origin, if it does so from outside.
std::optional<double> enteringShare(Vec3 start, Vec3 way, double radius) {
    const double half = dot(start, way);
    const double outside = lengthSquared(start) - radius * radius;
    const double discriminant = half * half - lengthSquared(way) * outside;
    if (outside < 0 || half >= 0 || discriminant < 0) {
        return std::nullopt;
    }
    return (-half - std::sqrt(discriminant)) / lengthSquared(way);
}

Vec3 nearestOnAxis(const Capsule& capsule, Vec3 point) {
    return flat(capsule.feet) + up * std::min(std::max(point.y, capsule.bottom().y), capsule.top().y);
}

/// A ray that starts within a capsule does not hit it.
std::optional<double> shareToCapsule(const Capsule& capsule, Vec3 from, Vec3 way) {
    if (length(from - nearestOnAxis(capsule, from)) <= capsule.radius + 1e-9) {
        return std::nullopt;
    }
    double first = enteringShare(flat(from - capsule.feet), flat(way), capsule.radius).value_or(2);
    if (const double height = from.y + way.y * first; height < capsule.bottom().y || height > capsule.top().y) {
        first = 2;
    }
    for (const Vec3 end : {capsule.bottom(), capsule.top()}) {
        first = std::min(first, enteringShare(from - end, way, capsule.radius).value_or(2));
    }
    return first <= 1 ? std::optional(first) : std::nullopt;
}

/// Tests the whole ray against what is in `region`.
std::optional<RayResult> firstHitIn(const World& world, const Bounds& region, Vec3 from, Vec3 way,
                                    std::span<const EntityIndex> ignored) {
    std::optional<RayResult> first;
    const auto note = [&](double share, Vec3 normal, std::optional<EntityIndex> entity) {
        const bool isIgnored = entity && (entity == world.leaderIndex || std::ranges::count(ignored, *entity) > 0);
        if (!isIgnored && (!first || share * length(way) < first->distance)) {
            first = {from + way * share, dot(normal, way) > 0 ? -normal : normal, share * length(way), entity};
        }
    };
    const Solids solids(world);
    for (const Obstacle& triangle : solids.nearby().within(region).obstacles) {
        if (const std::optional<double> share = crossing(from, way, triangle)) {
            note(*share, triangle.normal, triangle.owner.movable ? std::optional(triangle.owner.index) : std::nullopt);
        }
    }
    world.locator.figures.find(region, world.gathered.colliderIndices);
    for (const EntityIndex index : world.gathered.colliderIndices) {
        const Capsule& capsule = world.entities[index].body.capsule;
        if (const std::optional<double> share = shareToCapsule(capsule, from, way);
            share && isSolid(world, world.entities[index], world.place)) {
            const Vec3 point = from + way * *share;
            note(*share, normalized(point - nearestOnAxis(capsule, point)), index);
        }
    }
    return first;
}

} // namespace

std::optional<RayResult> castRay(const World& world, Vec3 from, Vec3 to, std::span<const EntityIndex> ignored) {
    // The box round a long, slanting ray holds most of a map, so it is searched a stretch at a time.
    constexpr double usualStretch = 4;
    constexpr double mostStretches = 64;
    const Vec3 way = to - from;
    const double stretches = std::min(std::ceil(length(way) / usualStretch), mostStretches);
    for (int i = 1; i <= static_cast<int>(stretches); ++i) {
        const Vec3 start = from + way * ((i - 1) / stretches);
        const Vec3 end = from + way * (i / stretches);
        const std::optional<RayResult> hit =
            firstHitIn(world, Bounds{start, start}.with(end).grown(1e-6), from, way, ignored);
        if (hit && hit->distance <= length(way) * (i / stretches)) {
            return hit;
        }
    }
    return std::nullopt;
}

} // namespace diorama
