#include "world/routes/passing.h"

#include "base/ticks.h"
#include "world/motion.h"
#include "world/presence.h"
#include "world/respawn.h"
#include "world/solids.h"

#include <algorithm>

namespace diorama {
namespace {

/// The room that a walker leaves between itself and someone whom it passes or waits for.
constexpr double berth = 0.1;
/// It begins to turn aside this far before it would touch.
constexpr double turningDistance = 1;

/// An enemy walks into the player on purpose.
bool seeksTouch(const World& world, const Entity& walker) {
    return !world.locks.any() && world.battleGrace == 0 &&
           std::ranges::binary_search(world.roster->fighters, world.indexOf(walker));
}

bool blockEachOther(const World& world, const Entity& walker, const Entity& other) {
    return &walker == &world.leader() || &other == &world.leader();
}

/// Calls `visit` with everyone in a region whom a walker would go round, in no promised order.
void forEachBody(const World& world, const Entity& walker, const Bounds& region, auto visit) {
    const Entity& leader = world.leader();
    if (&walker != &leader && leader.body.capsule.bounds().overlaps(region) &&
        collidesWithLeader(world, world.indexOf(walker)) && !seeksTouch(world, walker)) {
        visit(leader);
    }
    const EntityDefinition& own = *walker.definition;
    if (&walker != &leader && !((own.solid || own.as<PartyMember>()) && hasPhysics(world, walker))) {
        return;
    }
    world.locator.figures.any(region, [&](EntityIndex index) {
        const Entity& other = world.entities[index];
        if (&other != &walker && &other != &leader && other.body.capsule.bounds().overlaps(region) &&
            (&walker == &leader ? collidesWithLeader(world, index) : isSolid(world, other, world.place))) {
            visit(other);
        }
        return false;
    });
}

/// The nearest of those who would be close to a walker at `feet`, and pass a test.
const Entity* findNeighbour(const World& world, const Entity& walker, Vec3 feet, auto accepts) {
    const Capsule body = walker.body.capsule.at(feet);
    const Entity* nearest = nullptr;
    const auto rank = [&](const Entity& other) { return std::pair(other.distanceTo(body), world.indexOf(other)); };
    forEachBody(world, walker, body.bounds().grown({turningDistance + berth, -berth, turningDistance + berth}),
                [&](const Entity& other) {
                    if (accepts(other) && (nearest == nullptr || rank(other) < rank(*nearest))) {
                        nearest = &other;
                    }
                });
    return nearest;
}

double passingDistance(const Entity& walker, const Entity& other) {
    return walker.body.capsule.radius + other.body.capsule.radius + berth;
}

bool isTaken(Vec3 point, const Entity& walker, const Entity& other) {
    return length(flat(point - other.position())) < passingDistance(walker, other);
}

bool standsStill(const Entity& entity) {
    return !entity.walk && lengthSquared(entity.motion) < 0.01;
}

/// Of those who do not block it, a walker minds only one who stands or comes towards it. Two whose ways cross would
/// each give way to the other, and walk on side by side.
bool isWorthAvoiding(const Entity& walker, const Entity& other, const Approach& approach) {
    const Vec3 forward = normalized(flat(approach.aim - walker.position()));
    const bool isOncoming = dot(other.motion, forward) < -0.7 * length(other.motion);
    return (standsStill(other) || isOncoming) && other.distanceTo(walker.body.capsule) > -berth &&
           !(approach.isEnd && isTaken(approach.aim, walker, other));
}

const Entity* findBlocker(const World& world, const Entity& walker, const Approach& approach) {
    const Vec3 way = flat(approach.aim - walker.position());
    return findNeighbour(world, walker, walker.position(), [&](const Entity& other) {
        const Vec3 offset = flat(other.position() - walker.position());
        const double along = dot(offset, normalized(way));
        const Vec3 closest = normalized(way) * std::min(along, length(way));
        return along > 0 && length(offset - closest) < passingDistance(walker, other) - berth / 4 &&
               (blockEachOther(world, walker, other) || isWorthAvoiding(walker, other, approach));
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
        const Vec3 beside = other.position() + turned(forward, side * 90) * radius;
        const auto standsThere = [&](const Entity& third) {
            return &third != &other && standsStill(third) && isTaken(beside, walker, third);
        };
        if (findNeighbour(world, walker, beside, standsThere) == nullptr && canStandAt(world, walker, beside) &&
            canStandAt(world, walker, walker.position() + tangent * (2 * berth))) {
            return tangent;
        }
    }
    return std::nullopt;
}

} // namespace

Passing passBodies(const World& world, const Entity& walker, const Approach& approach) {
    const Entity* other = findBlocker(world, walker, approach);
    if (other == nullptr) {
        return {};
    }
    const Vec3 forward = normalized(flat(approach.aim - walker.position()));
    const bool isOnAim = isTaken(approach.aim, walker, *other);
    if (const auto tangent = isOnAim ? std::nullopt : wayRound(world, walker, *other, forward)) {
        return {*tangent * approach.speed};
    }
    Passing passing{.hasNoRoom = standsStill(*other) && !(isOnAim && approach.isEnd)};
    if (blockEachOther(world, walker, *other)) {
        const double room = length(flat(other->position() - walker.position())) - passingDistance(walker, *other);
        passing.velocity = forward * std::clamp(room / tickSeconds, 0.0, approach.speed);
    }
    return passing;
}

bool isBesideTakenPoint(const World& world, const Entity& walker, Vec3 point) {
    return findNeighbour(world, walker, walker.position(), [&](const Entity& other) {
               return blockEachOther(world, walker, other) && !other.walk && isTaken(point, walker, other) &&
                      length(flat(other.position() - walker.position())) < passingDistance(walker, other) + berth / 4;
           }) != nullptr;
}

Vec3 placeBeside(const World& world, const Entity& walker, const Entity& other) {
    const Capsule& body = walker.body.capsule;
    const auto lastPlaceFrom = [&](Vec3 far) {
        for (Vec3 near = other.position(); length(far - near) > 0.01;) {
            const Vec3 middle = mix(near, far, 0.5);
            (other.distanceTo(body.at(middle)) < 2 * berth ? near : far) = middle;
        }
        return far;
    };
    const Vec3 way = flat(body.feet - other.position());
    for (int i = 0; i < 16 && hasPhysics(world, walker); ++i) {
        // Each side takes its turn, a sixteenth of the circle further round each time.
        const int sixteenths = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        const double distance =
            i == 0 ? length(way) : length(other.definition->size) + 2 * other.body.capsule.radius + 2 * body.radius;
        const Vec3 feet =
            lastPlaceFrom(other.position() + turned(normalized(way, {0, 0, 1}), 22.5 * sixteenths) * distance);
        const std::optional<Ground> ground = findGround(world, body.at(feet), body.height / 2);
        Solids solids(world);
        const Vec3 eye = body.at(feet).centre();
        if (ground && !solids.without(other).nearby().castRay(eye, flat(other.nearestPoint(eye) - eye) * 0.9)) {
            return feet;
        }
    }
    return lastPlaceFrom(body.feet);
}

void addStandingBodies(const World& world, const Entity& walker, Vec3 goal, Gathered& into) {
    into.colliderIndices.clear();
    forEachBody(world, walker, into.region.grown(berth), [&](const Entity& other) {
        if (standsStill(other) && !isTaken(goal, walker, other)) {
            into.colliderIndices.push_back(static_cast<std::uint32_t>(world.indexOf(other)));
        }
    });
    std::ranges::sort(into.colliderIndices);
    for (const std::uint32_t index : into.colliderIndices) {
        // Sunk by its radius, it is as wide at the ground as it is higher up.
        const Capsule& body = world.entities[index].body.capsule;
        const double radius = body.radius + berth;
        into.add(Capsule{body.feet - up * radius, radius, body.height + radius + berth}, {index, true});
    }
}

} // namespace diorama
