#include "physics/push_out.h"

#include "physics/half_spaces.h"

namespace diorama {
namespace {

constexpr double furthestEscape = 500;

bool holds(const Gathered::Solid& solid, Vec3 point) {
    return solid.collider.bounds.overlaps({point, point}) &&
           solid.collider.mesh->contains(solid.collider.toMesh.point(point));
}

std::optional<Contact> deepestOverlap(const Capsule& capsule, Vec3 ground, std::span<const Obstacle> obstacles) {
    const Bounds bounds = capsule.bounds().grown(-grazingDepth);
    std::optional<Contact> deepest;
    for (const Obstacle& obstacle : obstacles) {
        if (!obstacle.isCharacter() && bounds.overlaps(obstacle.bounds) &&
            gapToPlane(capsule, obstacle) < -grazingDepth && gapAlong(ground, capsule, obstacle) < -grazingDepth) {
            const Contact contact = contactBetween(capsule, obstacle);
            if (contact.gap < (deepest ? deepest->gap : -2 * grazingDepth)) {
                deepest = contact;
            }
        }
    }
    return deepest;
}

/// Clears a shallow overlap by the smallest move. That is less than a radius, so the axis crosses no surface.
std::optional<Vec3> nudge(const Capsule& start, Vec3 ground, const Gait& gait, NearbyObstacles& nearby) {
    HalfSpaces clear;
    Vec3 shift;
    for (int round = 0; round <= HalfSpaces::capacity; ++round) {
        const Capsule capsule = start.at(start.feet + shift);
        const Gathered& near = nearby.within(capsule.bounds());
        const std::optional<Contact> overlap = deepestOverlap(capsule, ground, near.obstacles);
        if (!overlap) {
            const auto buries = [&](const Gathered::Solid& solid) { return holds(solid, capsule.centre()); };
            return std::ranges::any_of(near.solids, buries) ? std::nullopt : std::optional(capsule.feet);
        }
        // Ground lifts straight up: along its normal, a character placed on a hillside would shift downhill.
        const Vec3 way = gait.isWalkable(overlap->normal) ? up : overlap->normal;
        clear.add({way, dot(way, shift) - overlap->gap / dot(way, overlap->normal)});
        const std::optional<Vec3> next = clear.nearestTo({});
        if (!next || length(*next) > 0.9 * start.radius) {
            break;
        }
        shift = *next;
    }
    return std::nullopt;
}

/// Whether the way from `stuck` to `feet` crosses a fixed surface other than those that the capsule is stuck in.
bool passesThroughWall(const Capsule& stuck, Vec3 feet, NearbyObstacles& nearby) {
    const Vec3 way = feet - stuck.feet;
    const Gathered& near = nearby.within(stuck.bounds().swept(way));
    return std::ranges::any_of(near.obstacles, [&](const Obstacle& triangle) {
        const auto buries = [&](const Gathered::Solid& solid) {
            return solid.owner == triangle.owner &&
                   (holds(solid, stuck.bottom()) || holds(solid, stuck.centre()) || holds(solid, stuck.top()));
        };
        return !triangle.owner.movable && crossing(stuck.centre(), way, triangle) &&
               contactBetween(stuck, triangle).gap > grazingDepth - stuck.radius &&
               !std::ranges::any_of(near.solids, buries);
    });
}

/// Buried or crushed, normals point every way and say nothing. So search outwards, up and sideways but never down:
/// the shortest way out of a crate is often through the floor.
std::optional<Vec3> escape(const Capsule& stuck, bool mayPassWalls, const Gait& gait, NearbyObstacles& nearby) {
    constexpr int bearings = 8;
    double distance = stuck.radius / 2;
    while (distance < furthestEscape) {
        for (int i = -1; i < bearings; ++i) {
            const Vec3 way = i < 0 ? up : directionOf(360.0 * i / bearings);
            const std::optional<Vec3> feet = nudge(stuck.at(stuck.feet + way * distance), up, gait, nearby);
            if (feet && (mayPassWalls || !passesThroughWall(stuck, *feet, nearby))) {
                return feet;
            }
        }
        distance += std::max(stuck.radius / 2, distance / 16);
    }
    return std::nullopt;
}

} // namespace

Vec3 pushOut(const Capsule& capsule, Vec3 ground, const Gait& gait, NearbyObstacles& nearby) {
    std::optional<Vec3> feet = nudge(capsule, ground, gait, nearby);
    if (!feet) {
        feet = escape(capsule, false, gait, nearby);
    }
    if (!feet) {
        feet = escape(capsule, true, gait, nearby);
    }
    return feet.value_or(capsule.feet);
}

} // namespace diorama
