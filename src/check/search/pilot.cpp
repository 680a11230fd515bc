#include "base/ticks.h"
#include "check/search/routes.h"
#include "world/abilities/ability_rules.h"
#include "world/presence.h"
#include "world/riding.h"
#include "world/routes/passing.h"
#include "world/step.h"
#include "world/types/entity_rules.h"

namespace diorama {
namespace {

constexpr int mostDetours = 8;
constexpr int longestPreparation = 300;
constexpr int longestPilotWait = 120 * ticksPerSecond;
constexpr int longestRun = 600;
constexpr int ticksBetweenRehearsals = 4;
/// Near enough to the end of a leg to repeat the next exactly; to go on all the same; and to walk the rest.
constexpr double exactly = 0.002;
constexpr double nearly = 0.3;
constexpr double roughly = 2.5;

bool isWithin(double distance, const World& world, const Leg& leg) {
    if (leg.move.to.station) {
        return standsOn(world, world.leader(), world.entities[*leg.move.maneuver.entity]);
    }
    const Vec3 way = leg.move.to.feet - world.leader().position();
    return world.place == leg.move.to.place && length(flat(way)) <= distance && std::abs(way.y) <= Goal::height;
}

/// Plays a leg in a copy of the world, to see whether this is the moment for it.
bool wouldSucceed(World world, const Leg& leg, GameFunctions* functions) {
    ManeuverRun maneuverRun(leg.move.maneuver, world);
    Controls controls;
    for (int tick = 0; tick < longestRun && !world.locks.any(); ++tick) {
        const std::optional<Input> input = maneuverRun.next(world);
        if (!input) {
            return isWithin(roughly / 2, world, leg);
        }
        controls = {*input, input->held.without(controls.input.held)};
        step(world, controls, functions);
        world.reports = {};
    }
    return leg.move.isCarried && (world.passage || world.jump);
}

/// The search leaves out characters who move, so the leader steps round any that it has come up against.
Input walkingTo(const World& world, Vec3 point) {
    const Entity& leader = world.leader();
    const bool isHeldUp = length(leader.motion) < length(leader.body.velocity) / 2;
    const double speed = world.game->movement.walkSpeed;
    const std::optional<Vec3> way = isHeldUp ? passBodies(world, leader, {point, speed}).velocity : std::nullopt;
    return way && *way != Vec3{} ? pushing(world, *way / speed) : homingOn(world, point);
}

/// The thing that a leg still needs its tool used on.
const Entity* findWork(const World& world, const Leg& leg) {
    const std::optional<Blow> blow = leg.tool->first.rules->blow;
    const Capsule& leader = world.leader().body.capsule;
    const Entity* nearest = nullptr;
    for (const Entity& entity : world.entities) {
        const auto isInWay = [&](double share) {
            return entity.distanceTo(leader.at(mix(leader.feet, leg.move.to.feet, share))) < nearly;
        };
        if ((rulesOf(entity).removedBy == blow || rulesOf(entity).frozenBy == blow) && isRunning(world, entity) &&
            !entity.isIce() && entity.distanceTo(leader) < 1.5 &&
            (leg.move.maneuver.entity == world.indexOf(entity) ||
             std::ranges::any_of(std::array{0.25, 0.5, 0.75, 1.0}, isInWay)) &&
            (nearest == nullptr || entity.distanceTo(leader) < nearest->distanceTo(leader))) {
            nearest = &entity;
        }
    }
    return nearest;
}

} // namespace

bool hasTouched(const World& world, const Goal& goal, std::int64_t since) {
    if (!goal.touch) {
        return false;
    }
    const Entity& entity = world.entities[*goal.touch];
    return entity.definition->as<Launcher>() ? entity.bouncedAt > since : entity.removed;
}

Pilot::Pilot(Route route, const Goal& goal, SearchOptions options) : goal_(goal), options_(std::move(options)) {
    options_.onProgress = {};
    follow(std::move(route));
}

/// The first leg only takes the leader to the start.
void Pilot::follow(Route route) {
    legs_ = std::move(route.legs);
    legs_.insert(legs_.begin(), Leg{.move = {.to = {route.start, Place::Everywhere}, .isPlain = true}});
    leg_ = 0;
    begin(Phase::Settling);
}

std::optional<Input> Pilot::next(const World& world) {
    if (map_.empty()) {
        map_ = world.map->id;
        startedAt_ = world.tick;
        legStart_ = world.leader().position();
    }
    if (world.map->id != map_) {
        begin(Phase::Lost);
    }
    if (phase_ < Phase::Arrived && world.locks.any()) {
        if (phase_ == Phase::Performing) {
            begin(Phase::Settling);
        }
        return Input{};
    }
    while (phase_ < Phase::Arrived) {
        static constexpr std::array phases{&Pilot::prepare, &Pilot::wait, &Pilot::perform, &Pilot::settle};
        ++ticks_;
        if (const std::optional<Input> input = (this->*phases[static_cast<std::size_t>(phase_)])(world)) {
            return input;
        }
    }
    return std::nullopt;
}

std::optional<Input> Pilot::prepare(const World& world) {
    const Leg& leg = legs_[leg_];
    const Entity& leader = world.leader();
    if (ticks_ > longestPreparation) {
        findAnotherWay(world);
        return std::nullopt;
    }
    const Entity* work = leg.tool ? findWork(world, leg) : nullptr;
    const Lead& wanted = work != nullptr ? leg.tool->second : leg.lead;
    const bool isAlike =
        wanted.capsule.radius == leader.body.capsule.radius && wanted.capsule.height == leader.body.capsule.height;
    // A press counts only after a tick without it.
    const bool mayPress = ticks_ % 2 == 0 && !world.ability;
    if (wanted.character != leader.character && (!isAlike || work != nullptr || leg.move.maneuver.ability)) {
        return mayPress ? pressing(Action::Switch) : Input{};
    }
    if (work != nullptr) {
        const bool isFacing =
            std::abs(turnBetween(leader.heading, headingOf(work->position() - leader.position()))) < 5;
        return mayPress && isFacing ? pressing(leg.tool->first.action) : facing(world, work->position());
    }
    if (world.ability && !world.ability->traits.fetches) {
        return Input{};
    }
    legStart_ = leader.position();
    begin(leg.move.isPlain ? Phase::Settling : Phase::Waiting);
    return std::nullopt;
}

std::optional<Input> Pilot::wait(const World& world) {
    const Leg& leg = legs_[leg_];
    const Entity* platform = leg.aboard ? &world.entities[leg.aboard->platform] : nullptr;
    if (ticks_ > longestPilotWait ||
        (leg.aboard && ticks_ > 1 && !standsOn(world, world.leader(), world.entities[leg.aboard->platform]))) {
        findAnotherWay(world);
        return std::nullopt;
    }
    const bool isWorthRehearsing = ticks_ % ticksBetweenRehearsals == 0 &&
                                   (!leg.aboard || length(platform->position() - leg.aboard->position) < roughly);
    if ((!leg.aboard && !leg.move.to.station) || (isWorthRehearsing && wouldSucceed(world, leg, options_.functions))) {
        maneuverRun_.emplace(leg.move.maneuver, world);
        begin(Phase::Performing);
        return std::nullopt;
    }
    return leg.aboard ? homingOn(world, platform->box().base) : Input{};
}

std::optional<Input> Pilot::perform(const World& world) {
    const Leg& leg = legs_[leg_];
    // The search ends a walk at full speed; the pilot has to stop there.
    const bool mustBrake = leg.move.maneuver.kind == Maneuver::Kind::Walk && !leg.move.isCarried &&
                           world.leader().body.footing && isWithin(0.4, world, leg);
    std::optional<Input> input = mustBrake || ticks_ > longestRun ? std::nullopt : maneuverRun_->next(world);
    if (!input) {
        legStart_ = leg.move.to.feet;
        begin(Phase::Settling);
    }
    return input;
}

std::optional<Input> Pilot::settle(const World& world) {
    Leg& leg = legs_[leg_];
    const Body& body = world.leader().body;
    leg.move.to.place = leg_ == 0 ? world.place : leg.move.to.place;
    const Leg* following = leg_ + 1 < legs_.size() ? &legs_[leg_ + 1] : nullptr;
    const bool walksOn = following != nullptr && following->move.isPlain && !following->tool && leg.move.isPlain;
    const bool isThere = walksOn
                             ? isWithin(0.1, world, leg)
                             : isWithin(exactly, world, leg) && length(body.velocity + flowUnderLeader(world)) < 0.05;
    if (body.footing && (isThere || (following != nullptr && following->aboard))) {
        finishLeg(world);
        return std::nullopt;
    }
    const double seconds = (length(leg.move.to.feet - legStart_) + roughly) / world.game->movement.walkSpeed;
    const bool isAstray = !leg.move.isPlain && !isWithin(leg.move.isCarried ? 2 * roughly : roughly, world, leg);
    if (!body.footing && ticks_ < longestRun) {
        return Input{};
    }
    if (!isAstray && ticks_ < toTicks(1.5 * seconds) + 20) {
        return leg.move.isPlain ? walkingTo(world, leg.move.to.feet) : homingOn(world, leg.move.to.feet);
    }
    if (isWithin(nearly, world, leg)) {
        finishLeg(world);
    } else {
        findAnotherWay(world);
    }
    return std::nullopt;
}

void Pilot::finishLeg(const World& world) {
    if (++leg_ < legs_.size()) {
        begin(Phase::Preparing);
    } else {
        findAnotherWay(world);
    }
}

void Pilot::findAnotherWay(const World& world) {
    if (const double left = length(goal_.point - world.leader().position()); left < nearest_ - roughly) {
        nearest_ = left;
        detours_ = 0;
    }
    if (hasTouched(world, goal_, startedAt_) ||
        (world.leader().body.footing && goal_.isMetAt(world, world.leader().position()))) {
        begin(Phase::Arrived);
    } else if (std::optional<Route> route =
                   ++detours_ <= mostDetours ? findRoute(world, goal_, options_) : std::nullopt) {
        legStart_ = world.leader().position();
        follow(std::move(*route));
    } else {
        begin(Phase::Lost);
    }
}

void Pilot::begin(Phase phase) {
    phase_ = phase;
    ticks_ = 0;
}

} // namespace diorama
