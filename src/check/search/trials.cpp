#include "check/search/trials.h"

#include "base/ticks.h"
#include "check/search/look_ahead.h"
#include "check/search/sides.h"
#include "world/presence.h"

namespace diorama {
namespace {

using End = Outcome::End;
using Kind = Maneuver::Kind;

constexpr int triggerCost = 300;
constexpr int flagCost = 3000;
constexpr int playingCost = 100'000;

constexpr int longestFlight = 240;
constexpr int ticksBetweenDrops = 8;

} // namespace

int costOf(const Needs& needs) {
    const bool takesProgress = !needs.items.empty() || !needs.members.empty();
    return (needs.takesPlaying ? playingCost : 0) + (takesProgress ? playingCost / 2 : 0) +
           (needs.flags.empty() ? 0 : flagCost);
}

bool Trials::lead(std::size_t index) {
    lead_ = static_cast<std::uint32_t>(index);
    return probe.stand(from.feet, from.place, index);
}

Outcome Trials::attempt(const Maneuver& maneuver) {
    std::vector<EntityIndex> met = std::exchange(probe.met, {});
    const Outcome outcome = probe.perform(maneuver);
    if (outcome.end == End::Thrown) {
        meetGiftsOnCurve(outcome.entity);
    }
    touched_ = std::exchange(probe.met, std::move(met));
    for (const EntityIndex entity : touched_) {
        if (std::ranges::count(probe.met, entity) == 0) {
            probe.met.push_back(entity);
        }
    }
    record(maneuver, outcome, touchedGoal(maneuver, outcome));
    return outcome;
}

void Trials::fly(Maneuver flight) {
    withTalent(&AbilityTraits::hovers, [&](Action action) {
        flight.kind = Kind::Hover;
        flight.ticks = longestFlight;
        flight.ability = action;
        std::vector<Body> trail;
        const Outcome whole = probe.perform(flight, &trail);
        record(flight, whole);
        Vec3 last = from.feet;
        for (std::size_t i = ticksBetweenDrops; i < trail.size(); i += ticksBetweenDrops) {
            const Vec3 fall = up * (space.bottom - trail[i].capsule.feet.y);
            const double share = probe.room(trail[i].capsule.feet, fall);
            const Vec3 below = trail[i].capsule.feet + fall * share;
            if (std::abs(below.y - last.y) < 0.2 && length(below - last) < jumpingReach) {
                continue;
            }
            last = below;
            flight.ticks = static_cast<int>(i) + 1;
            if (!whole.entered.empty() && share < 1) {
                // Only the flight itself can tell which of the stops it has passed by then.
                record(flight, probe.perform(flight));
                continue;
            }
            Outcome outcome = share < 1 ? probe.drop(trail[i], from.place) : Outcome{};
            outcome.ticks += flight.ticks;
            record(flight, outcome);
        }
    });
}

void Trials::record(const Maneuver& maneuver, Outcome outcome, std::optional<std::uint32_t> goal) {
    Move move{.to = {outcome.feet, from.place}, .maneuver = maneuver, .cost = outcome.ticks + stuntCost};
    move.cost += (maneuver.kind == Kind::Walk ? 0 : stuntCost) + (outcome.hasMeddled ? triggerCost : 0);
    move.isCarried = outcome.end == End::Passage || outcome.end == End::Thrown;
    move.entered = std::move(outcome.entered);
    const EntityDefinition& touched = *world.entities[outcome.entity].definition;
    if (outcome.end == End::Thrown) {
        outcome = throwParty(*touched.as<Launcher>(), move.to.place);
        move.to.feet = outcome.feet;
        move.entered.insert(move.entered.end(), outcome.entered.begin(), outcome.entered.end());
    } else if (outcome.end == End::Passage) {
        move.to.place = beyond(*touched.as<Junction>(), from.place);
        const Side* side = space.sideOf(outcome.entity, move.to.place);
        // A passage that starts from above a door may well end on the roof.
        move.cost += triggerCost * static_cast<int>(std::abs(outcome.feet.y - touched.position.y));
        move.to.feet = side != nullptr ? side->feet : Vec3{};
        outcome.end = side != nullptr ? End::Standing : End::Lost;
    }
    found.meetsDanger = found.meetsDanger || outcome.end == End::Harmed;
    found.fallsOut = found.fallsOut || outcome.end == End::Void;
    const bool isStillAboard =
        from.station && !move.isCarried &&
        outcome.ground == Owner{static_cast<std::uint32_t>(space.stations[*from.station].platform), true};
    if (outcome.end == End::Standing && !isStillAboard) {
        move.to.goal = goal;
        add(move);
    }
}

void Trials::add(Move move) {
    if (!space.stops.empty()) {
        const std::vector<EntityIndex> before = space.stopsAt(from.feet, from.place);
        for (const EntityIndex stop : space.stopsAt(move.to.feet, move.to.place)) {
            if (std::ranges::count(before, stop) + std::ranges::count(move.entered, stop) == 0) {
                move.entered.push_back(stop);
            }
        }
    }
    if (space.shunsStops && !move.entered.empty()) {
        return;
    }
    move.to.shove = from.shove;
    move.lead = lead_;
    move.variant = variant;
    move.cost += extraCost_ + (lead_ == 0 ? 0 : stuntCost + costOf(space.leads[lead_].needs));
    move.cost += variant ? abilityCost + costOf(space.variants[*variant].needs) : 0;
    found.moves.push_back(std::move(move));
}

bool Trials::isNear(Landmark::Kind kind, double distance) {
    return std::ranges::count(probe.landmarksIn(around(distance)), kind, &Landmark::kind) > 0;
}

std::vector<EntityIndex> Trials::giftsIn(const Bounds& region) {
    std::vector<EntityIndex> gifts;
    for (const Landmark* landmark : probe.landmarksIn(region)) {
        if (landmark->kind == Landmark::Kind::Entity && world.entities[landmark->index].definition->as<Gift>()) {
            gifts.push_back(landmark->index);
        }
    }
    return gifts;
}

Bounds Trials::around(double distance) const {
    return space.leads.front().capsule.at(from.feet).bounds().grown(distance);
}

int Trials::ticksToWalk(double distance) const {
    return toTicks(distance / movement.walkSpeed + movement.startTime / 2);
}

void Trials::meetGiftsOnCurve(EntityIndex index) {
    const Launcher& launcher = *world.entities[index].definition->as<Launcher>();
    const std::optional<Place> place = placeAfter(launcher);
    const auto curve = space.curves.find(index);
    if (!place || curve == space.curves.end()) {
        return;
    }
    const Place here = std::exchange(world.place, *place);
    for (const Vec3 feet : curve->second) {
        const Capsule capsule = world.leader().body.capsule.at(feet);
        for (const EntityIndex gift : giftsIn(capsule.bounds())) {
            probe.lookAt(capsule.bounds());
            if (overlaps(capsule, world.entities[gift].box()) && probe.isLive(gift)) {
                probe.met.push_back(gift);
            }
        }
    }
    world.place = here;
}

std::optional<Place> Trials::placeAfter(const Launcher& launcher) {
    if (!launcher.door) {
        return from.place;
    }
    const EntityIndex index = world.map->entityIndices.at(launcher.door.name);
    if (!probe.isLive(index) || world.entities[index].isLocked) {
        probe.lookAt(Bounds{}.with(world.entities[index].position()));
        return std::nullopt;
    }
    return beyond(*world.entities[index].definition->as<Junction>(), from.place);
}

Outcome Trials::throwParty(const Launcher& launcher, Place& place) {
    const std::optional<Place> after = placeAfter(launcher);
    if (!after) {
        return {};
    }
    place = *after;
    return probe.drop({.capsule = world.leader().body.capsule.at(*launcher.target)}, place);
}

std::optional<std::uint32_t> Trials::touchedGoal(const Maneuver& maneuver, const Outcome& outcome) const {
    for (const std::uint32_t i : space.touchGoals) {
        const EntityIndex wanted = *space.goals[i].touch;
        if (hasTouched(wanted) && (!world.entities[wanted].definition->as<Launcher>() || maneuver.entity == wanted ||
                                   (outcome.end == End::Thrown && outcome.entity == wanted))) {
            return i;
        }
    }
    return std::nullopt;
}

} // namespace diorama
