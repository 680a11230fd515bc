#include "world/routes/planner.h"

#include "base/ticks.h"
#include "world/respawn.h"
#include "world/riding.h"
#include "world/routes/passing.h"
#include "world/routes/steering.h"
#include "world/solids.h"

#include <algorithm>

namespace diorama {
namespace {

using Answer = Itinerary::Answer;
using Lane = RoutePlanner::Lane;
using RouteRequest = Itinerary::Request;

/// About a millisecond.
constexpr std::int64_t workPerTick = 15'000;
/// A walker waits for someone rather than go further round them than this.
constexpr double longestWayRoundBodies = 20;
/// A walk whose way is shut again and again must still end.
constexpr int mostExtensions = 16;

/// The world as one walker plans its way through it, and the means to try walks there.
class WalkersTerrain final : public Terrain {
public:
    WalkersTerrain(const World& world, const Entity& walker, const Itinerary& itinerary)
        : world_(world), walker_(walker), itinerary_(itinerary), solids_(world, walker) {
        solids_.with(Solids::Characters::None);
    }

    void gather(Gathered& into) const override {
        solids_.gather(into);
        if (itinerary_.mindsBodies) {
            addStandingBodies(world_, walker_, positionOf(world_, itinerary_.goal), into);
        }
    }

    [[nodiscard]] std::optional<Vec3> wayOutOfDanger(const Capsule& capsule) const override {
        const Entity* danger = itinerary_.mindsDanger ? dangerAt(world_, capsule) : nullptr;
        if (danger == nullptr) {
            return std::nullopt;
        }
        return normalized(flat(capsule.feet - danger->nearestPoint(capsule.feet)),
                          normalized(flat(capsule.feet - danger->position()), {1, 0, 0}));
    }

    [[nodiscard]] TrialWalker trialWalker() const {
        const MovementSettings& movement = world_.game->movement;
        return {walker_.body.capsule, Gait(movement.stepHeight, movement.maxSlope), *this, world_.gathered};
    }

private:
    const World& world_;
    const Entity& walker_;
    const Itinerary& itinerary_;
    Solids solids_;
};

RouteQuery queryOf(const Entity& walker, Vec3 goal, const RouteLimits& limits) {
    return {walker.position(), goal, limits.within, length(goal - walker.position()) + limits.longestDetour,
            limits.ticks * workPerTick};
}

void beginSearch(World& world, Lane& lane, EntityIndex index) {
    Entity& walker = world.entities[index];
    Itinerary& itinerary = walker.itinerary;
    const Vec3 goal = positionOf(world, itinerary.goal);
    itinerary.request = RouteRequest::Underway;
    itinerary.isStale = false;
    itinerary.mindsDanger =
        !isInDanger(world, walker.body.capsule) && !(walker.walk && isInDanger(world, walker.body.capsule.at(goal)));

    RouteQuery query = queryOf(walker, goal, itinerary.limits);
    if (itinerary.mindsBodies) {
        query.longest = std::min(query.longest, distanceLeft(world, walker) + longestWayRoundBodies);
    }
    std::vector<Vec3> former;
    former.reserve(itinerary.corners.size());
    for (const Vec3 corner : itinerary.corners) {
        former.push_back(positionOf(world, CarriedPoint{corner, itinerary.goal.carrier}));
    }
    lane.walker = index;
    lane.goal = itinerary.goal;
    lane.search.begin(query, former);
}

void acceptRoute(World& world, Entity& walker, const RouteSearch& search, TrialWalker& trials) {
    Itinerary& itinerary = walker.itinerary;
    const double distanceBefore = distanceLeft(world, walker);
    const Entity* carrier = itinerary.goal.carrier ? &world.entities[*itinerary.goal.carrier] : nullptr;
    itinerary.answer = Answer::Found;
    itinerary.corners.clear();
    for (const Vec3 corner : search.corners()) {
        itinerary.corners.push_back(pinTo(world, carrier, corner).point);
    }
    // It may have walked on while the search lasted.
    if (const Vec3 start = search.query().start; !itinerary.corners.empty() && start != walker.position() &&
                                                 trials.walk(walker.position(), search.corners().back()).barrier) {
        itinerary.corners.push_back(pinTo(world, carrier, start).point);
    }

    const double detour = distanceLeft(world, walker) - distanceBefore;
    if (walker.walk && detour > 1 && ++itinerary.extensions <= mostExtensions) {
        walker.walk->ticksLeft += toTicks(std::min(2 * detour / walker.walk->speed, 1e6));
    }
}

void acceptFailure(World& world, Entity& walker, const RouteSearch& search) {
    Itinerary& itinerary = walker.itinerary;
    // Retries then keep the planner busy for at most a tenth of the time.
    itinerary.retriesAt = world.tick + ticksPerSecond / 2 + 10 * search.work() / workPerTick;
    if (std::exchange(itinerary.mindsBodies, false)) {
        requestRoute(world, walker);
    } else {
        itinerary.answer = Answer::Lacking;
        itinerary.corners.clear();
    }
}

void vacateLane(Lane& lane) {
    lane.walker.reset();
    lane.search.clear();
}

/// Returns the work that was done.
std::int64_t advanceLane(World& world, Lane& lane, std::int64_t work) {
    Entity& walker = world.entities[*lane.walker];
    const WalkersTerrain terrain(world, walker, walker.itinerary);
    TrialWalker trials = terrain.trialWalker();
    const RouteSearch::Outcome outcome = lane.search.advance(trials, work);
    if (outcome == RouteSearch::Outcome::Pending) {
        return trials.work;
    }
    walker.itinerary.request = RouteRequest::None;
    walker.itinerary.answeredAt = world.tick;
    if (outcome == RouteSearch::Outcome::Found) {
        acceptRoute(world, walker, lane.search, trials);
    } else {
        acceptFailure(world, walker, lane.search);
    }
    vacateLane(lane);
    return trials.work;
}

/// Its walker may have been given another goal, or another index.
void dropIfUnwanted(World& world, Lane& lane) {
    if (!lane.walker) {
        return;
    }
    const Itinerary* itinerary =
        *lane.walker < world.entities.size() ? &world.entities[*lane.walker].itinerary : nullptr;
    if (itinerary == nullptr || itinerary->request != RouteRequest::Underway || itinerary->goal != lane.goal) {
        vacateLane(lane);
        world.planner.hasRequests = true;
    }
}

/// Looks through up to `unseen` entities until one has taken the quick lane. Returns whether one has.
bool admitNext(World& world, std::size_t& unseen) {
    RoutePlanner& planner = world.planner;
    for (; unseen > 0 && !planner.quick.walker; --unseen) {
        const EntityIndex index = planner.lastServed = (planner.lastServed + 1) % world.entities.size();
        const Entity& walker = world.entities[index];
        if (walker.itinerary.request == RouteRequest::None || index == planner.slow.walker) {
            continue;
        }
        Lane& lane = walker.itinerary.request == RouteRequest::Deferred ? planner.slow : planner.quick;
        // A route starts where its walker lands.
        if (lane.walker || !walker.body.footing) {
            planner.hasRequests = true;
        } else {
            beginSearch(world, lane, index);
        }
    }
    return planner.quick.walker.has_value();
}

void leaveQuickLane(World& world) {
    RoutePlanner& planner = world.planner;
    if (!planner.slow.walker) {
        std::swap(planner.quick, planner.slow);
        return;
    }
    world.entities[*planner.quick.walker].itinerary.request = RouteRequest::Deferred;
    planner.hasRequests = true;
    vacateLane(planner.quick);
}

} // namespace

void planRoutes(World& world) {
    RoutePlanner& planner = world.planner;
    dropIfUnwanted(world, planner.quick);
    dropIfUnwanted(world, planner.slow);
    std::size_t unseen = std::exchange(planner.hasRequests, false) ? world.entities.size() : 0;
    const std::int64_t reserved = planner.slow.walker ? workPerTick / 2 : 0;
    std::int64_t work = workPerTick;
    while (work > reserved && admitNext(world, unseen)) {
        work -= advanceLane(world, planner.quick, work - reserved);
        if (planner.quick.walker && planner.quick.search.work() > 2 * workPerTick) {
            leaveQuickLane(world);
        }
    }
    planner.hasRequests = planner.hasRequests || unseen > 0;
    if (planner.slow.walker && work > 0) {
        advanceLane(world, planner.slow, work);
    }
}

void requestRoute(World& world, Entity& walker) {
    if (walker.itinerary.request == RouteRequest::None) {
        walker.itinerary.request = RouteRequest::Queued;
        world.planner.hasRequests = true;
    }
}

TrialEnd tryWalk(const World& world, const Entity& walker, Vec3 to) {
    const Itinerary plain{.mindsDanger = !isInDanger(world, walker.body.capsule)};
    return WalkersTerrain(world, walker, plain).trialWalker().walk(walker.position(), to);
}

std::optional<std::vector<Vec3>> findCorners(const World& world, const Entity& walker, Vec3 goal,
                                             const RouteLimits& limits) {
    const Itinerary plain;
    const WalkersTerrain terrain(world, walker, plain);
    TrialWalker trials = terrain.trialWalker();
    RouteSearch search;
    search.begin(queryOf(walker, goal, limits));
    if (search.advance(trials, INT64_MAX) != RouteSearch::Outcome::Found) {
        return std::nullopt;
    }
    return std::vector(search.corners().rbegin(), search.corners().rend());
}

} // namespace diorama
