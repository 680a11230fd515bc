#include "world/routes/steering.h"

#include "base/ticks.h"
#include "world/respawn.h"
#include "world/riding.h"
#include "world/routes/passing.h"
#include "world/routes/planner.h"

#include <ranges>

namespace diorama {
namespace {

constexpr double cornerReach = 0.03;
/// A route still holds for a goal that has moved no further than this.
constexpr double goalSlack = 0.25;
constexpr int ticksToBeHeldUp = 8;
constexpr int ticksBetweenRequests = 15;
/// After this many, the route is taken to be wrong about the ground.
constexpr int mostBalks = 60;

Vec3 cornerOf(const World& world, const Itinerary& itinerary, Vec3 corner) {
    return positionOf(world, CarriedPoint{corner, itinerary.goal.carrier});
}

bool mayAskAgain(const World& world, const Itinerary& itinerary) {
    return itinerary.request == Itinerary::Request::None && world.tick >= itinerary.answeredAt + ticksBetweenRequests;
}

} // namespace

void setGoal(World& world, Entity& walker, const CarriedPoint& goal, const RouteLimits& limits) {
    dropGoal(walker);
    Itinerary& itinerary = walker.itinerary;
    itinerary.answer = Itinerary::Answer::Awaited;
    itinerary.goal = goal;
    itinerary.limits = limits;
    requestRoute(world, walker);
}

void trackGoal(World& world, Entity& walker, const CarriedPoint& goal, const RouteLimits& limits) {
    Itinerary& itinerary = walker.itinerary;
    if (itinerary.answer == Itinerary::Answer::Unasked || itinerary.goal.carrier != goal.carrier) {
        setGoal(world, walker, goal, limits);
    } else if (mayAskAgain(world, itinerary) && length(goal.point - itinerary.goal.point) > goalSlack) {
        itinerary.goal = goal;
        itinerary.limits = limits;
        requestRoute(world, walker);
    }
}

void dropGoal(Entity& walker) {
    // Keeping the list's memory spares the next route an allocation.
    std::vector<Vec3> corners = std::move(walker.itinerary.corners);
    corners.clear();
    walker.itinerary = {.corners = std::move(corners)};
}

Vec3 steerTowards(World& world, Entity& walker, Vec3 target, double speed) {
    Itinerary& itinerary = walker.itinerary;
    std::vector<Vec3>& corners = itinerary.corners;
    while (!corners.empty() &&
           length(flat(cornerOf(world, itinerary, corners.back()) - walker.position())) < cornerReach) {
        corners.pop_back();
        itinerary.balks = 0;
    }
    const Vec3 aim = corners.empty() ? target : cornerOf(world, itinerary, corners.back());
    const Passing passing = passBodies(world, walker, {aim, speed, corners.empty()});
    if (itinerary.answer == Itinerary::Answer::Found) {
        itinerary.isStale = itinerary.isStale || passing.velocity.has_value();
        if (passing.hasNoRoom && !itinerary.mindsBodies && world.tick >= itinerary.retriesAt &&
            itinerary.request == Itinerary::Request::None) {
            itinerary.mindsBodies = true;
            requestRoute(world, walker);
        }
    }
    return passing.velocity.value_or(approach(Vec3{}, flat(aim - walker.position()) / tickSeconds, speed));
}

bool isMisstep(const World& world, const Entity& walker, const Body& before, NearbyObstacles& nearby) {
    const Itinerary& itinerary = walker.itinerary;
    // With no route, an ordered walk goes straight on whatever is there.
    const bool isCareful = walker.walk ? itinerary.answer != Itinerary::Answer::Lacking && itinerary.balks < mostBalks
                                       : walker.definition->movement != Movement::Player && &walker != &world.leader();
    if (itinerary.answer == Itinerary::Answer::Unasked || !isCareful || !before.footing) {
        return false;
    }
    const Capsule& capsule = walker.body.capsule;
    if (!walker.body.footing) {
        // On a route that cuts across the corner of a stair, it may be in the air for a moment.
        const bool isOnRoute = itinerary.answer == Itinerary::Answer::Found && (walker.walk || isGoingRound(walker));
        return !isOnRoute ||
               !nearby.castRay(capsule.feet, up * -(world.game->movement.stepHeight + capsule.radius / 4));
    }
    return itinerary.mindsDanger && isInDanger(world, capsule) && !isInDanger(world, before.capsule);
}

void reviewRoute(World& world, Entity& walker, Vec3 velocity, bool hasBalked) {
    Itinerary& itinerary = walker.itinerary;
    if (itinerary.answer == Itinerary::Answer::Unasked || velocity == Vec3{}) {
        return;
    }
    const bool isSlow = lengthSquared(flat(walker.motion)) < lengthSquared(velocity) / 4;
    itinerary.ticksHeldUp = isSlow ? itinerary.ticksHeldUp + 1 : 0;
    itinerary.balks += hasBalked && itinerary.answer == Itinerary::Answer::Found ? 1 : 0;
    itinerary.isStale = itinerary.isStale || world.isDisturbed || hasBalked;

    const bool mayHaveOpened = itinerary.answer == Itinerary::Answer::Lacking && world.tick >= itinerary.retriesAt;
    const bool mayHaveShut = itinerary.answer == Itinerary::Answer::Found && isHeldUp(walker);
    if (mayAskAgain(world, itinerary) && (itinerary.isStale || mayHaveOpened || mayHaveShut)) {
        requestRoute(world, walker);
    }
}

bool isWayKnown(const World& world, const Entity& walker, Vec3 target) {
    const Itinerary& itinerary = walker.itinerary;
    // A route may end short of its goal, at the brink of something.
    const bool isOnLastLeg = length(target - positionOf(world, itinerary.goal)) <= goalSlack &&
                             length(flat(target - walker.position())) > itinerary.limits.within;
    return itinerary.answer == Itinerary::Answer::Found && (!itinerary.corners.empty() || isOnLastLeg);
}

bool isHeldUp(const Entity& walker) {
    return walker.itinerary.ticksHeldUp >= ticksToBeHeldUp;
}

bool isOnWrongFloor(const Entity& walker, Vec3 target) {
    const Itinerary& itinerary = walker.itinerary;
    return (itinerary.answer == Itinerary::Answer::Awaited || !itinerary.corners.empty()) &&
           std::abs(target.y - walker.position().y) > walker.body.capsule.height / 2;
}

std::vector<Vec3> pointsOfRoute(const World& world, const Entity& walker) {
    std::vector<Vec3> points{walker.position()};
    for (const Vec3 corner : std::views::reverse(walker.itinerary.corners)) {
        points.push_back(cornerOf(world, walker.itinerary, corner));
    }
    points.push_back(positionOf(world, walker.itinerary.goal));
    return points;
}

double distanceLeft(const World& world, const Entity& walker) {
    double distance = 0;
    Vec3 after = positionOf(world, walker.itinerary.goal);
    for (const Vec3 corner : walker.itinerary.corners) {
        const Vec3 point = cornerOf(world, walker.itinerary, corner);
        distance += length(flat(std::exchange(after, point) - point));
    }
    return distance + length(flat(after - walker.position()));
}

} // namespace diorama
