#include "world/detours.h"

#include "base/ticks.h"
#include "world/motion.h"
#include "world/respawn.h"
#include "world/riding.h"
#include "world/solids.h"

namespace diorama {
namespace {

/// The room that a walker leaves between itself and someone whom it passes or waits for.
constexpr double berth = 0.1;
/// It begins to turn aside this far before it would touch, and aims this far ahead to get back to its line.
constexpr double turningDistance = 1;

/// An enemy walks into the player on purpose.
bool seeksTouch(const World& world, const Entity& walker) {
    return !world.locks.any() && world.battleGrace == 0 &&
           std::ranges::binary_search(world.roster->fighters, world.indexOf(walker));
}

/// The nearest of those who are close to a walker, block it, and pass a test.
const Entity* findNeighbour(const World& world, const Entity& walker, auto accepts) {
    const Capsule& body = walker.body.capsule;
    const Bounds region = body.bounds().grown({turningDistance + berth, -berth, turningDistance + berth});
    if (const Entity& leader = world.leader(); &walker != &leader) {
        const bool isFound = leader.body.capsule.bounds().overlaps(region) &&
                             collidesWithLeader(world, world.indexOf(walker)) && !seeksTouch(world, walker) &&
                             accepts(leader);
        return isFound ? &leader : nullptr;
    }
    const Entity* nearest = nullptr;
    const auto rank = [&](const Entity& other) { return std::pair(other.distanceTo(body), world.indexOf(other)); };
    world.locator.figures.any(region, [&](EntityIndex index) {
        if (const Entity& other = world.entities[index]; other.body.capsule.bounds().overlaps(region) &&
                                                         collidesWithLeader(world, index) && accepts(other) &&
                                                         (nearest == nullptr || rank(other) < rank(*nearest))) {
            nearest = &other;
        }
        return false;
    });
    return nearest;
}

double passingDistance(const Entity& walker, const Entity& other) {
    return walker.body.capsule.radius + other.body.capsule.radius + berth;
}

bool isTaken(Vec3 point, const Entity& walker, const Entity& other) {
    return length(flat(point - other.position())) < passingDistance(walker, other);
}

const Entity* findBlocker(const World& world, const Entity& walker, Vec3 aim) {
    const Vec3 way = flat(aim - walker.position());
    return findNeighbour(world, walker, [&](const Entity& other) {
        const Vec3 offset = flat(other.position() - walker.position());
        const double along = dot(offset, normalized(way));
        const Vec3 closest = normalized(way) * std::min(along, length(way));
        return along > 0 && length(offset - closest) < passingDistance(walker, other) - berth / 4;
    });
}

bool canStandAt(const World& world, const Entity& walker, Vec3 feet) {
    const Capsule capsule = walker.body.capsule.at(feet);
    return !hasPhysics(world, walker) ||
           (findGround(world, capsule, world.game->movement.stepHeight) && !isInDanger(world, capsule));
}

/// Along the tangent to the circle round `other`, on the nearer side that has room and ground.
std::optional<Vec3> wayRound(const World& world, const Entity& walker, const Entity& other, Vec3 forward) {
    const Vec3 offset = flat(other.position() - walker.position());
    const double radius = passingDistance(walker, other);
    const double angle = atan2Degrees(radius, std::sqrt(std::max(0.0, lengthSquared(offset) - radius * radius)));
    const double nearerSide = dot(offset, turned(forward, 90)) > 0 ? -1 : 1;
    for (const double side : {nearerSide, -nearerSide}) {
        const Vec3 tangent = turned(normalized(offset), side * angle);
        const std::array passed{walker.position() + tangent * (2 * berth),
                                other.position() + turned(forward, side * 90) * radius};
        if (std::ranges::all_of(passed, [&](Vec3 feet) { return canStandAt(world, walker, feet); })) {
            return tangent;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Vec3> detourOf(World& world, Entity& walker) {
    Walk& walk = *walker.walk;
    const Vec3 target = positionOf(world, walk.target);
    const Vec3 way = flat(target - walker.position());
    const double turnOfGround = walk.target.carrier ? world.entities[*walk.target.carrier].heading : 0;
    if (const Entity* other = findBlocker(world, walker, target)) {
        const Vec3 forward = normalized(way);
        if (const auto tangent =
                isTaken(target, walker, *other) ? std::nullopt : wayRound(world, walker, *other, forward)) {
            walk.course = walk.course.value_or(turned(forward, -turnOfGround));
            return *tangent * walk.speed;
        }
        const double room = length(flat(other->position() - walker.position())) - passingDistance(walker, *other);
        return forward * std::clamp(room / tickSeconds, 0.0, walk.speed);
    }
    if (!walk.course) {
        return std::nullopt;
    }
    // Its own line is the one that is known to lead through doorways and over bridges.
    const Vec3 course = turned(*walk.course, turnOfGround);
    const double beyond = dot(way, course) - turningDistance;
    const Vec3 aim = target - course * beyond;
    if (beyond <= 0 || findBlocker(world, walker, aim) != nullptr) {
        return std::nullopt;
    }
    return approach(Vec3{}, flat(aim - walker.position()) / tickSeconds, walk.speed);
}

bool isBesideTakenPoint(const World& world, const Entity& walker, Vec3 point) {
    return findNeighbour(world, walker, [&](const Entity& other) {
               return !other.walk && isTaken(point, walker, other) &&
                      length(flat(other.position() - walker.position())) < passingDistance(walker, other) + berth / 4;
           }) != nullptr;
}

} // namespace diorama
