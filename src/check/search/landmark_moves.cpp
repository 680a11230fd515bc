#include "check/search/landmark_moves.h"

#include "base/ticks.h"
#include "check/search/look_ahead.h"
#include "check/search/temporary_pose.h"
#include "world/solids.h"

namespace diorama {
namespace {

using End = Outcome::End;
using Kind = Maneuver::Kind;

constexpr double throwingReach = 7.5;

void tryGoal(Trials& trials, std::uint32_t index) {
    const Spot& from = trials.from;
    const Goal& goal = trials.space.goals[index];
    const double distance = length(flat(goal.point - from.feet));
    if (goal.touch || goal.place.value_or(from.place) != from.place) {
        return;
    }
    if (distance <= walkingReach + goal.within && std::abs(goal.point.y - from.feet.y) <= walkingReach) {
        const Vec3 aim = approach(goal.point, from.feet, std::max(0.0, goal.within - 0.5));
        const Maneuver walk{.aim = aim, .ticks = trials.ticksToWalk(distance) + 10};
        const Outcome outcome = trials.probe.perform(walk);
        if (outcome.end == End::Standing && goal.isMetAt(trials.world, outcome.feet)) {
            trials.add({.to = {.feet = outcome.feet, .place = from.place, .goal = index},
                        .maneuver = walk,
                        .cost = outcome.ticks,
                        .entered = outcome.entered});
        }
    }
    if (trials.effort.isScout && distance < flyingReach && from.feet.y > goal.point.y + 0.2 &&
        trials.probe.room(from.feet + up * 1.3, flat(goal.point - from.feet)) * distance > distance - walkingReach) {
        trials.fly({.aim = goal.point});
    }
}

bool canHit(Trials& trials, const Entity& gift) {
    const Vec3 hand = trials.world.leader().body.capsule.centre();
    const Vec3 way = flat(gift.position() - hand);
    const Solids solids(trials.world);
    trials.probe.lookAt({hand, hand}, way);
    return gift.distanceTo(Capsule::sphere(hand + way, Boomerang::radius)) < 0 && !solids.nearby().castRay(hand, way);
}

/// Steers for a gift until the top of the bounce, or for longer, and then looks for somewhere to come down.
void bounceAt(Trials& trials, EntityIndex gift, EntityIndex launcher, int rise) {
    for (const int ticks : {rise, rise * 3 / 2, rise * 2}) {
        for (int i = 0; i < directions; ++i) {
            const Outcome outcome = trials.attempt({.kind = Kind::Bounce,
                                                    .direction = directionOf(360.0 * i / directions),
                                                    .aim = trials.world.entities[gift].position(),
                                                    .entity = launcher,
                                                    .ticks = ticks});
            if (!trials.hasTouched(gift)) {
                break;
            }
            if (outcome.end == End::Standing) {
                return;
            }
        }
    }
}

/// Steering at once goes furthest; steering from near the top gets round an overhang.
void bounce(Trials& trials, EntityIndex index, const Launcher& launcher) {
    const int rise = toTicks(launcher.launchSpeed / trials.movement.gravity);
    for (int i = 0; i < 2 * directions; ++i) {
        const Vec3 direction = directionOf(180.0 * i / directions);
        trials.attempt({.kind = Kind::Bounce, .direction = direction, .entity = index});
        if (i % 2 == 0) {
            trials.attempt({.kind = Kind::Bounce, .direction = direction, .entity = index, .ticks = rise * 2 / 3});
        }
    }
    const Vec3 base = trials.world.entities[index].position();
    const double height = launcher.launchSpeed * launcher.launchSpeed / (2 * trials.movement.gravity);
    const double reach = trials.movement.walkSpeed * 2 * rise * tickSeconds;
    for (const EntityIndex gift : trials.giftsIn(Bounds{}.with(base).with(base + up * height).grown(reach))) {
        trials.probe.lookAt(Bounds{}.with(trials.world.entities[gift].position()));
        if (trials.probe.isLive(gift) && trials.world.entities[gift].position().y > base.y + walkingReach / 2) {
            bounceAt(trials, gift, index, rise);
        }
    }
}

void tryEntity(Trials& trials, EntityIndex index) {
    const Entity& entity = trials.world.entities[index];
    const EntityDefinition& definition = *entity.definition;
    const double distance = entity.distanceTo(trials.world.leader().body.capsule);
    const Junction* door = definition.as<Junction>();
    if (door != nullptr && door->opensOn == OpensOn::Interact && !entity.isLocked &&
        distance < definition.reach - 0.02) {
        // From far off or from above, something else may take the prompt, or the passage go astray.
        const double awkwardness = distance + length(entity.position() - trials.from.feet);
        trials.record({.kind = Kind::Open, .entity = index},
                      {.end = End::Passage, .feet = entity.position(), .entity = index, .ticks = toTicks(awkwardness)});
    }
    if (!trials.effort.isScout) {
        return;
    }
    if (definition.as<Gift>() && distance < throwingReach &&
        trials.space.talentThat(&AbilityTraits::fetches) != nullptr && canHit(trials, entity)) {
        trials.probe.met.push_back(index);
    }
    const Launcher* launcher = definition.as<Launcher>();
    if (launcher != nullptr && !launcher->target && distance < walkingReach) {
        bounce(trials, index, *launcher);
    } else if ((launcher || door || isPrize(definition)) && distance < walkingReach + definition.reach) {
        trials.attempt({.aim = entity.position(), .ticks = trials.ticksToWalk(jumpingReach)});
        trials.attempt({.kind = Kind::Hop, .aim = entity.position()});
    }
}

void board(Trials& trials, std::uint32_t index) {
    const Spot& from = trials.from;
    const Station& station = trials.space.stations[index];
    const Place home = trials.world.entities[station.platform].place;
    if ((from.station && trials.space.stations[*from.station].platform == station.platform) ||
        (home != from.place && home != Place::Everywhere)) {
        return;
    }
    const TemporaryPose pose(trials.world, station);
    for (const Kind kind : {Kind::Walk, Kind::Hop, Kind::Leap}) {
        const Maneuver maneuver{
            .kind = kind, .entity = station.platform, .ticks = trials.ticksToWalk(2 * jumpingReach)};
        const Outcome outcome = trials.probe.perform(maneuver);
        if (outcome.end == End::Standing &&
            outcome.ground == Owner{static_cast<std::uint32_t>(station.platform), true}) {
            trials.add({.to = {topAt(trials.space, station), from.place, index},
                        .maneuver = maneuver,
                        .cost = outcome.ticks + abilityCost + costOf(station.needs)});
            return;
        }
    }
}

} // namespace

void tryLandmark(Trials& trials, const Landmark& landmark) {
    if (landmark.kind == Landmark::Kind::Goal) {
        tryGoal(trials, static_cast<std::uint32_t>(landmark.index));
    } else if (landmark.kind == Landmark::Kind::Entity) {
        const Entity& entity = trials.world.entities[landmark.index];
        const bool isFetched =
            entity.definition->as<Gift>() && trials.space.talentThat(&AbilityTraits::fetches) != nullptr;
        // In some variant it may be there, or unlocked, although it is not now.
        if (landmark.bounds.overlaps(
                trials.around(isFetched ? throwingReach : walkingReach + entity.definition->reach))) {
            trials.probe.lookAt(Bounds{}.with(entity.box().base));
        }
        if (trials.probe.isLive(landmark.index)) {
            tryEntity(trials, landmark.index);
        }
    } else if (landmark.kind == Landmark::Kind::Station && trials.effort.isScout &&
               landmark.bounds.overlaps(trials.around(jumpingReach))) {
        board(trials, static_cast<std::uint32_t>(landmark.index));
    }
}

void ride(Trials& trials, const Station& station) {
    const Spot& from = trials.from;
    trials.lead(0);
    for (const std::size_t next : station.next) {
        const Vec3 way = topAt(trials.space, trials.space.stations[next]) - from.feet;
        if (trials.probe.room(from.feet + up * trials.movement.stepHeight, way) == 1) {
            trials.add({.to = {from.feet + way, from.place, static_cast<std::uint32_t>(next)},
                        .maneuver = {.kind = Kind::Ride},
                        .cost = stuntCost});
        }
    }
}

} // namespace diorama
