#include "check/search/routes.h"

#include "check/search/shoves.h"

#include <ranges>

namespace diorama {
namespace {

bool isRollingWalk(Probe& probe, Vec3 from, Vec3 to) {
    constexpr double longestPiece = 1.5;
    const int pieces = static_cast<int>(std::ceil(length(flat(to - from)) / longestPiece));
    std::optional<Vec3> end = from;
    for (int i = 0; i < pieces && end; ++i) {
        end = probe.endOfPlainWalk(*end, flat(to - from) / pieces);
    }
    return end && std::abs(end->y - to.y) < 0.05;
}

/// Plain walks become one wherever the straight line between their ends is plain too.
void straighten(const SearchSpace& space, Route& route) {
    Probe probe(space);
    std::vector<Leg> legs;
    Vec3 from = route.start;
    for (Leg& leg : route.legs) {
        const auto isOrdinary = [](const Move& move) {
            return move.isPlain && !move.variant && move.lead == 0 && !move.to.shove;
        };
        const Spot& to = leg.move.to;
        if (!legs.empty() && isOrdinary(legs.back().move) && isOrdinary(leg.move) && probe.stand(from, to.place, 0) &&
            (probe.isPlainWalk(from, to.feet) || isRollingWalk(probe, from, to.feet))) {
            legs.back().move.to = to;
            continue;
        }
        from = legs.empty() ? from : legs.back().move.to.feet;
        legs.push_back(std::move(leg));
    }
    route.legs = std::move(legs);
}

/// The walks and pushes that make up a move that pushes a block. `before` is the last push that is not part of it.
std::vector<Move> stepsOfPushing(const Move& move, const Shove* before) {
    // No maneuver may last for ever, so a long push is made in parts.
    constexpr int mostPushesInOne = 12;
    std::vector<const Shove*> shoves;
    for (const Shove* shove = move.to.shove.get(); shove != before; shove = shove->before.get()) {
        shoves.push_back(shove);
    }
    std::vector<Move> steps;
    const auto addStep = [&](Vec3 feet, const Maneuver& maneuver) {
        steps.push_back({.to = {.feet = feet, .place = move.to.place, .shove = move.to.shove},
                         .maneuver = maneuver,
                         .isPlain = maneuver.kind == Maneuver::Kind::Walk});
    };
    int pushesInOne = 0;
    for (const Shove* shove : std::views::reverse(shoves)) {
        if (!steps.empty() && steps.back().maneuver.direction == shove->direction && ++pushesInOne < mostPushesInOne) {
            steps.pop_back();
        } else {
            pushesInOne = 0;
            for (const Vec3 point : shove->approach) {
                addStep(point, {.entity = shove->block});
            }
        }
        addStep(shove->feet, {Maneuver::Kind::Push, shove->direction, shove->rest, shove->block});
    }
    return steps;
}

} // namespace

Route routeTo(const SearchSpace& space, const Exploration& exploration, std::uint32_t visit) {
    Route route;
    for (const std::uint32_t index : exploration.pathTo(visit)) {
        const Visit& step = exploration.visits[index];
        if (!step.parent) {
            route.start = step.spot().feet;
            continue;
        }
        if (step.move.maneuver.kind == Maneuver::Kind::Ride) {
            continue;
        }
        const Spot& from = exploration.visits[*step.parent].spot();
        const std::size_t first = route.legs.size();
        const bool pushes = step.move.maneuver.kind == Maneuver::Kind::Push;
        for (const Move& move : pushes ? stepsOfPushing(step.move, from.shove.get()) : std::vector{step.move}) {
            route.legs.push_back({move, space.leads[step.move.lead]});
        }
        if (const auto tool = step.move.variant ? space.variants[*step.move.variant].tool : std::nullopt) {
            route.legs[first].tool = {space.talents[*tool], space.leads[space.talents[*tool].lead]};
        }
        if (from.station) {
            route.legs[first].aboard = space.stations[*from.station];
        }
    }
    straighten(space, route);
    return route;
}

std::optional<Route> findRoute(const World& world, const Goal& goal, const SearchOptions& options) {
    SearchSpace space(world, SearchSpace::Scope::AsItIs, options.functions);
    space.stops = goal.shuns;
    space.shunsStops = true;
    space.seeksGifts = goal.touch.has_value();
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
