#pragma once

#include "world/world.h"

/// Answering walkers' requests for routes.
namespace diorama {

/// Does one tick's share of searching. The share is counted in work and not in time, so it is the same everywhere.
void planRoutes(World& world);

/// Queues a search for the goal of the walker's itinerary, unless one is queued or under way.
void requestRoute(World& world, Entity& walker);

/// How a straight walk from where the walker stands would end, among the scenery, the solid props and the dangers.
[[nodiscard]] TrialEnd tryWalk(const World& world, const Entity& walker, Vec3 to);

/// The corners of a route from where the walker stands, first to last, found at once. For tools: a tick cannot afford
/// it.
[[nodiscard]] std::optional<std::vector<Vec3>> findCorners(const World& world, const Entity& walker, Vec3 goal,
                                                           const RouteLimits& limits);

} // namespace diorama
