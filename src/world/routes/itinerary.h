#pragma once

#include "physics/routes/route_search.h"
#include "world/reports.h"

namespace diorama {

/// How hard to look for a route.
struct RouteLimits {
    /// It may end this far from the goal.
    double within = 0.1;
    /// It is at most this much longer than the straight line.
    double longestDetour = Bounds::endless;
    /// The search may use up the planner's share of this many ticks.
    int ticks = 60;

    [[nodiscard]] auto fields() const { return std::tie(within, longestDetour, ticks); }
};

/// The way that one walker means to take to its goal.
struct Itinerary {
    enum class Answer : std::uint8_t { Unasked, Awaited, Found, Lacking };
    /// A request is deferred if it has proved too long for the quick lane while the slow one was in use.
    enum class Request : std::uint8_t { None, Queued, Deferred, Underway };

    /// The walker goes by its last answer while a newer request is under way.
    Answer answer = Answer::Unasked;
    Request request = Request::None;
    /// False if it sets out from danger, or has been ordered into it.
    bool mindsDanger = true;
    /// Characters who stand still count as walls. They do so only once they have left it no room to pass.
    bool mindsBodies = false;
    /// The map has changed, or the walker has left its line.
    bool isStale = false;
    /// The points at which it still has to turn, from the last to the next, in the same space as `goal`.
    std::vector<Vec3> corners;
    CarriedPoint goal;
    RouteLimits limits;

    /// Ticks of the world: of its last answer, and before which a search that has failed is not tried again.
    std::int64_t answeredAt = 0;
    std::int64_t retriesAt = 0;
    int ticksHeldUp = 0;
    /// How often it has refused a step on the way to its next corner.
    int balks = 0;
    /// How often its walk has been given more time.
    int extensions = 0;

    [[nodiscard]] auto fields() const {
        return std::tie(answer, request, mindsDanger, mindsBodies, isStale, corners, goal, limits, answeredAt,
                        retriesAt, ticksHeldUp, balks, extensions);
    }
};

/// The searches that are under way. Each begins in the quick lane, and moves to the slow one if it outlasts a tick, so
/// that one hopeless search never holds up everybody else's.
struct RoutePlanner {
    struct Lane {
        std::optional<EntityIndex> walker;
        CarriedPoint goal;
        RouteSearch search;

        [[nodiscard]] auto fields() const { return std::tie(walker, goal, search); }
    };

    Lane quick;
    Lane slow;
    /// False only if no itinerary has a request that waits.
    bool hasRequests = false;
    /// Walkers are served in turn, starting after this one.
    EntityIndex lastServed = 0;

    [[nodiscard]] auto fields() const { return std::tie(quick, slow, hasRequests, lastServed); }
};

} // namespace diorama
