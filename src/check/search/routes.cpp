#include "check/search/routes.h"

namespace diorama {
namespace {

/// Plain walks become one wherever the straight line between their ends is plain too.
void straighten(const SearchSpace& space, Route& route) {
    Probe probe(space);
    std::vector<Leg> legs;
    Vec3 from = route.start;
    for (Leg& leg : route.legs) {
        const auto isOrdinary = [](const Move& move) { return move.isPlain && !move.variant && move.lead == 0; };
        const Spot& to = leg.move.to;
        if (!legs.empty() && isOrdinary(legs.back().move) && isOrdinary(leg.move) && probe.stand(from, to.place, 0) &&
            probe.isPlainWalk(from, to.feet)) {
            legs.back().move.to = to;
            continue;
        }
        from = legs.empty() ? from : legs.back().move.to.feet;
        legs.push_back(std::move(leg));
    }
    route.legs = std::move(legs);
}

} // namespace

Route routeTo(const SearchSpace& space, const Exploration& exploration, std::uint32_t visit) {
    Route route;
    for (const std::uint32_t index : exploration.pathTo(visit)) {
        const Visit& step = exploration.visits[index];
        if (!step.parent) {
            route.start = step.spot().feet;
        } else if (step.move.maneuver.kind != Maneuver::Kind::Ride) {
            Leg& leg = route.legs.emplace_back(Leg{step.move, space.leads[step.move.lead]});
            if (const auto tool = step.move.variant ? space.variants[*step.move.variant].tool : std::nullopt) {
                leg.tool = {space.talents[*tool], space.leads[space.talents[*tool].lead]};
            }
            if (const std::optional<std::uint32_t> station = exploration.visits[*step.parent].spot().station) {
                leg.aboard = space.stations[*station];
            }
        }
    }
    straighten(space, route);
    return route;
}

std::optional<Route> findRoute(const World& world, const Goal& goal, const SearchOptions& options) {
    SearchSpace space(world, SearchSpace::Scope::AsItIs, options.functions);
    space.setGoals({goal});
    const Body& body = world.leader().body;
    Spot start{body.capsule.feet, world.place};
    double nearest = Bounds::endless;
    for (std::uint32_t i = 0; i < space.stations.size() && body.footing && body.footing->owner.movable; ++i) {
        const Station& station = space.stations[i];
        const double distance = length(station.position - world.entities[station.platform].position());
        if (station.platform == body.footing->owner.index && distance < nearest) {
            nearest = distance;
            start = {topAt(space, station), world.place, i};
        }
    }
    if (!body.footing) {
        start.feet = Probe(space).drop(body, world.place).feet;
    }

    const Exploration exploration = exploreTowardsGoal(space, start, options);
    if (!exploration.visits.back().spot().goal) {
        return std::nullopt;
    }
    return routeTo(space, exploration, static_cast<std::uint32_t>(exploration.visits.size() - 1));
}

} // namespace diorama
