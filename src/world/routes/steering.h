#pragma once

#include "world/world.h"

/// Following a route. Until its route is found, and if there is none, a walker makes straight for its target.
namespace diorama {

/// Gives a walker a new goal, and asks for a route there.
void setGoal(World& world, Entity& walker, const CarriedPoint& goal, const RouteLimits& limits);
/// The same for a goal that moves. It keeps to the route that it has until the next is found, and asks only now and
/// then, so this may be called on every tick.
void trackGoal(World& world, Entity& walker, const CarriedPoint& goal, const RouteLimits& limits);
void dropGoal(Entity& walker);

/// The velocity for this tick: to the next corner of its route or else to `target`, and round anyone who is in the way.
[[nodiscard]] Vec3 steerTowards(World& world, Entity& walker, Vec3 target, double speed);

/// Whether a walker that was at `before` has just stepped off a ledge or into danger, and must not.
[[nodiscard]] bool isMisstep(const World& world, const Entity& walker, const Body& before, NearbyObstacles& nearby);

/// Call after each step at `velocity`. Asks for a route again if the walker is held up or the map has changed.
void reviewRoute(World& world, Entity& walker, Vec3 velocity, bool hasBalked);

/// Whether its next step towards `target` is along a route that has been tried.
[[nodiscard]] bool isWayKnown(const World& world, const Entity& walker, Vec3 target);
/// Whether it is getting along a route that turns.
[[nodiscard]] inline bool isGoingRound(const Entity& walker) {
    return !walker.itinerary.corners.empty() && walker.itinerary.ticksHeldUp == 0;
}
/// Whether it has hardly moved for a while, although it tried.
[[nodiscard]] bool isHeldUp(const Entity& walker);
/// Whether it is over or under `target` on another floor, and may yet get to the right one.
[[nodiscard]] bool isOnWrongFloor(const Entity& walker, Vec3 target);

/// The walker's position, its corners in turn, and its goal.
[[nodiscard]] std::vector<Vec3> pointsOfRoute(const World& world, const Entity& walker);
[[nodiscard]] double distanceLeft(const World& world, const Entity& walker);

} // namespace diorama
