#include "physics/routes/trial_walker.h"

#include "physics/mover.h"
#include "physics/steps.h"

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

constexpr double longestStride = 2;
/// About a tick of walking.
constexpr double clamberingStride = 0.125;
constexpr double longestClamber = 0.55;
constexpr double dangerStride = 0.25;
/// The mover may slide this far off a line on the nose of a step. Further off, it has met a wall.
constexpr double widestSwerve = 0.06;
/// Shares of the radius: a round foot rolls over bumps this high, and over cracks this wide.
constexpr double bumpShare = 0.2;
constexpr double crackShare = 0.6;
/// A walk stops this far short of a wall, and of a ledge.
constexpr double wallGap = 0.015;
constexpr double ledgeGap = 0.15;
/// A wall is followed in long strides, since its triangles tell where it ends. Nothing tells where a bridge leaves a
/// ledge, so that is followed in strides narrower than a plank.
constexpr double wallStride = 2;
constexpr double ledgeStride = 0.4;
constexpr double dangerGap = 0.03;
/// How far above or below a point its floor may be.
constexpr double furthestFloor = 50;

/// Besides the triangles, in the units of `TrialWalker::work`.
constexpr int workOfGathering = 12;
constexpr int workOfMoving = 40;

Vec3 rightOf(Vec3 direction) {
    return {-direction.z, 0, direction.x};
}

double heightOn(const Obstacle& triangle, Vec3 point) {
    return triangle.corners[0].y - dot(flat(point - triangle.corners[0]), triangle.normal) / triangle.normal.y;
}

bool isSloping(const Obstacle& ground) {
    return std::abs(ground.normal.y) < 0.99;
}

/// Level, not of unit length, and pointing into a triangle that is not upright.
Vec3 inwardFromEdge(const Obstacle& triangle, std::size_t from, std::size_t to) {
    return rightOf(triangle.corners[to] - triangle.corners[from]) * (triangle.normal.y > 0 ? -1 : 1);
}

bool coversFromAbove(const Obstacle& triangle, Vec3 point) {
    constexpr double slack = 1e-7;
    const auto isWithin = [&](std::size_t from, std::size_t to) {
        return dot(point - triangle.corners[from], inwardFromEdge(triangle, from, to)) >= -slack;
    };
    const Bounds& bounds = triangle.bounds;
    return point.x >= bounds.min.x - slack && point.x <= bounds.max.x + slack && point.z >= bounds.min.z - slack &&
           point.z <= bounds.max.z + slack && isWithin(0, 1) && isWithin(1, 2) && isWithin(2, 0);
}

struct TriangleExit {
    double distance = Bounds::endless;
    Vec3 inward;
};

/// Where a level line leaves a triangle, seen from above.
TriangleExit exitFrom(const Obstacle& triangle, Vec3 from, Vec3 direction) {
    TriangleExit first;
    for (std::size_t i = 0, before = 2; i < 3; before = i++) {
        const Vec3 inward = inwardFromEdge(triangle, before, i);
        if (const double closing = -dot(direction, inward); closing > 1e-9) {
            const double distance = dot(from - triangle.corners[before], inward) / closing;
            first = distance < first.distance ? TriangleExit{distance, inward} : first;
        }
    }
    return first;
}

/// A point further along a barrier, at a whole number of strides from the map's origin. Walks that meet one barrier at
/// different places then go on through the same points.
double distanceToNextStop(Vec3 feet, Vec3 direction, double stride) {
    const double place = dot(feet, direction);
    return std::ceil(place / stride + 0.25) * stride - place;
}

Barrier ledgeAt(Vec3 feet, Vec3 normal) {
    const auto along = [&](Vec3 side) {
        return feet + normal * (ledgeGap / 3) + side * distanceToNextStop(feet, side, ledgeStride);
    };
    return {normal, {along(rightOf(normal)), along(-rightOf(normal))}};
}

/// The part of a triangle at the height of `point`, as distances from there along `side`. It is empty if `x > y`.
Vec2 spanOf(const Obstacle& triangle, Vec3 point, Vec3 side) {
    Vec2 span{Bounds::endless, -Bounds::endless};
    for (std::size_t i = 0, before = 2; i < 3; before = i++) {
        const Vec3 a = triangle.corners[before] - point;
        const Vec3 b = triangle.corners[i] - point;
        // A little below, since the contact with a low wall is on its very top.
        constexpr double level = -1e-3;
        if ((a.y < level) != (b.y < level)) {
            const double place = dot(mix(a, b, (level - a.y) / (b.y - a.y)), side);
            span = {std::min(span.x, place), std::max(span.y, place)};
        }
    }
    return span;
}

} // namespace

TrialEnd TrialWalker::walk(Vec3 from, Vec3 to) {
    const Vec3 way = flat(to - from);
    const int strides = static_cast<int>(std::ceil(length(way) / longestStride - 1e-6));
    TrialEnd end{from};
    for (int i = 1; i <= strides && !end.barrier; ++i) {
        end = stride(end.feet, flat(from + way * (1.0 * i / strides) - end.feet));
    }
    return end;
}

void TrialWalker::gather(const Bounds& region) {
    // What was gathered for a longer stride may hold this region, but would slow every query.
    near_.region = {};
    nearby_.within(region);
    work += workOfGathering + std::ssize(near_.obstacles);
}

TrialEnd TrialWalker::stride(Vec3 from, Vec3 way) {
    const double margin = crackShare * shape_.radius;
    const double climb = gait_.stepHeight + shape_.radius + length(way) * std::min(gait_.gradient(), 4.0);
    const Bounds body = shape_.at(from).bounds().swept(way).grown({margin, 0, margin});
    gather(body.swept(up * climb).swept(up * -climb));

    const TrialEnd end = followGround(from, way);
    const Vec3 motion = end.feet - from;
    const auto sweepRaised = [&](double lift) {
        return nearby_.sweep({from + up * lift, shape_.radius, std::max(shape_.height - lift, 2 * shape_.radius)},
                             motion);
    };
    // Raising the capsule clears uneven ground, but makes its foot narrower than it is, so that is only a second try.
    std::optional<Hit> hit = sweepRaised(wallGap);
    if (hit && gait_.isWalkable(hit->contact.normal)) {
        work += std::ssize(near_.obstacles) / 2;
        hit = sweepRaised(bumpShare * shape_.radius);
    }
    if (!hit) {
        return end;
    }
    work += workOfGathering + std::ssize(near_.obstacles);
    const Contact& contact = hit->contact;
    // The raised capsule may graze a ceiling under which the real one fits.
    const bool isCeiling = contact.normal.y < -0.5;
    if (isCeiling || gait_.isWalkable(contact.normal) || isStep(contact, shape_.radius, gait_, nearby_)) {
        // The mover is slow, so it is asked only about the part that needs it.
        if (length(way) <= longestClamber) {
            return clamber(from, way);
        }
        const TrialEnd half = stride(from, way / 2);
        return half.barrier ? half : stride(half.feet, flat(from + way - half.feet));
    }
    const Vec3 touching = from + motion * hit->share;
    return {approach(touching, from, wallGap), wallAt(touching, contact)};
}

TrialEnd TrialWalker::clamber(Vec3 from, Vec3 way) {
    const int strides = static_cast<int>(std::ceil(length(way) / clamberingStride));
    Moved at{from, Footing{}};
    for (int i = 1; i <= strides; ++i) {
        const Vec3 motion = flat(from + way * (1.0 * i / strides) - at.feet);
        nearby_.within(shape_.at(at.feet).bounds().swept(motion).grown(up * (gait_.stepHeight + shape_.radius)));
        work += workOfMoving + std::ssize(near_.obstacles);
        const TrialEnd ahead = followGround(at.feet, motion);
        if (ahead.barrier) {
            return {at.feet, ahead.barrier};
        }
        const Moved moved = move(shape_.at(at.feet), motion, at.footing, gait_, nearby_);
        const Vec3 swerve = flat(moved.feet - at.feet) - motion;
        if (!moved.footing || length(swerve) > widestSwerve) {
            return {at.feet, ledgeAt(at.feet, normalized(moved.footing ? swerve : -motion))};
        }
        if (const auto side =
                moved.feet.y > ahead.feet.y + wallGap ? rampSideUnder(moved.feet, ahead.feet.y) : std::nullopt) {
            return {at.feet, ledgeAt(at.feet, *side)};
        }
        at = moved;
    }
    return {at.feet};
}

/// If a capsule is borne up by the side of a ramp that is too high above `floor`, returns that side's normal.
std::optional<Vec3> TrialWalker::rampSideUnder(Vec3 feet, double floor) {
    const std::optional<Hit> nose = nearby_.sweep(shape_.at(feet), up * -wallGap);
    if (!nose) {
        return std::nullopt;
    }
    const Vec3 point = nose->contact.point;
    const Vec3 outward = normalized(flat(nose->contact.normal));
    const auto top = findTread(point, -outward, wallGap, 0, {point.y - 2 * wallGap, point.y + 2 * wallGap});
    const bool isTooHigh = top && isSloping(*top->triangle) && point.y - floor > stepOnto(*top->triangle) &&
                           // Where a ramp begins, its face bears the capsule up, and not its side.
                           std::abs(dot(nose->contact.normal, top->triangle->normal)) < 0.999;
    return isTooHigh ? std::optional(normalized(-exitFrom(*top->triangle, point, outward).inward, outward))
                     : std::nullopt;
}

/// Heeds ledges and dangers, and goes through walls.
TrialEnd TrialWalker::followGround(Vec3 from, Vec3 way) {
    constexpr double hair = 1e-3;
    const double whole = length(way);
    const Vec3 direction = normalized(way);
    const double radius = shape_.radius;
    const double step = gait_.stepHeight + 2 * hair;
    // A walker may start with its middle over a drop, or borne up by the nose of a step.
    std::optional<Tread> next = findTread(from, direction, 0, radius, {from.y - step - radius / 2, from.y + radius});
    if (!next) {
        return {from, ledgeAt(from, -direction)};
    }
    const Obstacle* ground = nullptr;
    TriangleExit exit{0};
    double lastDrop = 0;
    while (next) {
        ground = next->triangle;
        const TriangleExit entry = std::exchange(exit, exitFrom(*ground, from, direction));
        exit.distance = std::max(exit.distance, next->distance);
        if (exit.distance >= whole) {
            break;
        }
        // A round foot never touches a step of which it cuts only a corner, so two drops there are one.
        const bool cutsCorner = lastDrop > 0 && exit.distance - entry.distance < radius &&
                                dot(normalized(entry.inward), normalized(exit.inward)) < 0.9;
        const double height = heightOn(*ground, from + direction * exit.distance);
        const double deepest = std::max(stepOnto(*ground) - (cutsCorner ? lastDrop : 0), 2 * hair);
        next = findTread(from, direction, exit.distance + hair, crackShare * radius, {height - deepest, height + step});
        lastDrop = next ? height - heightOn(*next->triangle, from + direction * exit.distance) - hair : 0;
    }

    const bool isStopped = exit.distance < whole;
    Vec3 feet = from + (isStopped ? direction * std::max(0.0, exit.distance - ledgeGap) : way);
    // On a slope, a round foot rests above the ground that is under its middle.
    feet.y = heightOn(*ground, feet) + radius * (1 / std::abs(ground->normal.y) - 1);
    return stopShortOfDanger(
        from, {feet, isStopped ? std::optional(ledgeAt(feet, normalized(exit.inward, -direction))) : std::nullopt});
}

TrialEnd TrialWalker::stopShortOfDanger(Vec3 from, const TrialEnd& end) const {
    const int samples = static_cast<int>(std::ceil(length(end.feet - from) / dangerStride));
    Vec3 safe = from;
    for (int i = 1; i <= samples; ++i) {
        const Vec3 feet = mix(from, end.feet, 1.0 * i / samples);
        if (const auto wayOut = terrain_.wayOutOfDanger({feet, shape_.radius + dangerGap, shape_.height})) {
            return {safe, ledgeAt(safe, *wayOut)};
        }
        safe = feet;
    }
    return end;
}

/// The highest ground between two `heights`, at the distance `first` or across a crack of up to `gap` beyond it.
std::optional<TrialWalker::Tread> TrialWalker::findTread(Vec3 from, Vec3 direction, double first, double gap,
                                                         Vec2 heights) {
    constexpr int tries = 3;
    for (int i = 0; i <= (gap > 0 ? tries : 0); ++i) {
        Tread tread{nullptr, first + gap * i / tries};
        const Vec3 point = from + direction * tread.distance;
        double highest = heights.x;
        work += 1 + std::ssize(near_.obstacles) / 24;
        for (const Obstacle& obstacle : near_.obstacles) {
            if (!isGround(obstacle) || !coversFromAbove(obstacle, point)) {
                continue;
            }
            if (const double height = heightOn(obstacle, point); height > highest && height <= heights.y) {
                highest = height;
                tread.triangle = &obstacle;
            }
        }
        if (tread.triangle != nullptr) {
            return tread;
        }
    }
    return std::nullopt;
}

Barrier TrialWalker::wallAt(Vec3 feet, const Contact& contact) const {
    constexpr double seam = 0.01;
    const Vec3 normal = normalized(flat(contact.normal));
    const Vec3 right = rightOf(normal);
    // The face is made of several triangles, which come in any order.
    Vec2 face;
    for (Vec2 known{1, -1}; face != known;) {
        known = face;
        for (const Obstacle& triangle : near_.obstacles) {
            if (std::abs(dot(triangle.normal, right)) > seam || triangle.isCharacter() || isGround(triangle) ||
                std::abs(dot(contact.point - triangle.corners[0], triangle.normal)) > seam) {
                continue;
            }
            if (const Vec2 span = spanOf(triangle, contact.point, right);
                span.x <= face.y + seam && span.y >= face.x - seam) {
                face = {std::min(face.x, span.x), std::max(face.y, span.y)};
            }
        }
    }
    const auto along = [&](Vec3 side, double toEnd) {
        const double toStop = distanceToNextStop(feet, side, wallStride);
        return feet + normal * wallGap + side * (toStop < toEnd ? toStop : toEnd + shape_.radius + wallGap);
    };
    return {normal, {along(right, face.y), along(-right, -face.x)}};
}

std::optional<double> TrialWalker::floorAt(Vec3 point, double within) {
    const double radius = std::max(shape_.radius - within, shape_.radius / 10);
    gather(Bounds{point, point}.grown({radius, furthestFloor, radius}));
    // Someone in mid-jump is more likely above its floor than below.
    const auto remoteness = [&](double height) { return height > point.y ? 2 * (height - point.y) : point.y - height; };
    std::optional<double> nearest;
    for (const Obstacle& obstacle : near_.obstacles) {
        if (!isGround(obstacle) || !coversFromAbove(obstacle, point)) {
            continue;
        }
        const double height = heightOn(obstacle, point);
        // A point within a crate or a chest does not mean its lid.
        const bool isLid = obstacle.owner.movable && height > point.y + gait_.stepHeight;
        const Capsule aboveSteps{flat(point) + up * (height + gait_.stepHeight), radius,
                                 std::max(shape_.height - gait_.stepHeight, 2 * radius)};
        if (!isLid && (!nearest || remoteness(height) < remoteness(*nearest)) && hasRoom(aboveSteps)) {
            nearest = height;
        }
    }
    return nearest;
}

/// Whether the mover gets up the side of a ramp depends on the exact approach, so only a much lower step is sure.
double TrialWalker::stepOnto(const Obstacle& ground) const {
    return std::max(isSloping(ground) ? gait_.stepHeight / 2 : gait_.stepHeight, clamberingStride) + 0.002;
}

bool TrialWalker::isGround(const Obstacle& obstacle) const {
    return std::abs(obstacle.normal.y) >= gait_.slope.cos;
}

bool TrialWalker::hasRoom(const Capsule& capsule) const {
    const Bounds bounds = capsule.bounds();
    const auto cuts = [&](const Obstacle& obstacle) {
        return obstacle.bounds.overlaps(bounds) && contactBetween(capsule, obstacle).gap < overlappingGap;
    };
    const auto buries = [&](const Gathered::Solid& solid) {
        return solid.collider.mesh->contains(solid.collider.toMesh.point(capsule.centre()));
    };
    return std::ranges::none_of(near_.obstacles, cuts) && std::ranges::none_of(near_.solids, buries) &&
           !terrain_.wayOutOfDanger(capsule);
}

} // namespace diorama
