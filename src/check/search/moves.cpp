#include "check/search/moves.h"

#include "base/ticks.h"
#include "check/search/lookout.h"
#include "check/search/sides.h"
#include "world/motion.h"
#include "world/presence.h"
#include "world/solids.h"

namespace diorama {
namespace {

using End = Outcome::End;
using Kind = Maneuver::Kind;

constexpr int directions = 8;
/// Ticks added to a move's cost, so that routes are as plain as they can be.
constexpr int stuntCost = 30;
constexpr int abilityCost = 120;
constexpr int triggerCost = 300;
constexpr int flagCost = 3000;
constexpr int playingCost = 100'000;

/// How far off something is worth a walk of its own, and how far a tool is sure to reach.
constexpr double walkingReach = 2;
constexpr double toolReach = 1;
constexpr double throwingReach = 7.5;
constexpr int longestFlight = 240;
constexpr int ticksBetweenDrops = 8;
/// Of a variant with more parts than this, such as a field of grass, only those within a flight are flipped.
constexpr std::size_t mostPartsToFlip = 1000;

int costOf(const Needs& needs) {
    return (needs.takesPlaying ? playingCost : 0) + (needs.flags.empty() ? 0 : flagCost);
}

/// Puts a platform at one of its stations for as long as it lives.
class Posing {
public:
    Posing(World& world, const Station& station)
        : world_(world), entity_(world.entities[station.platform]), before_(entity_) {
        entity_.exists = true;
        entity_.removed = false;
        setPose(world, entity_, station.position, station.heading);
    }
    ~Posing() {
        setPose(world_, entity_, before_.position(), before_.heading);
        entity_ = before_;
    }
    Posing(const Posing&) = delete;
    Posing& operator=(const Posing&) = delete;

private:
    World& world_;
    Entity& entity_;
    Entity before_;
};

class MoveFinder {
public:
    MoveFinder(const Stage& stage, Probe& probe, const Spot& from, Effort effort)
        : stage_(stage), probe_(probe), world_(probe.world()), movement_(world_.game->movement), from_(from),
          effort_(effort) {}

    Moves find() {
        probe_.explored = {};
        std::optional<Posing> posing;
        if (from_.station) {
            ride(stage_.stations[*from_.station]);
            posing.emplace(world_, stage_.stations[*from_.station]);
        }
        tryWithEachWalker();
        for (const std::uint32_t variant : variantsInTheWay()) {
            variant_ = variant;
            const std::vector<Variant::Part> parts = partsToFlip(variant);
            flip(parts);
            tryWithEachWalker();
            flip(parts);
        }
        found_.met = std::exchange(probe_.met, {});
        found_.steps = std::exchange(probe_.steps, 0);
        return std::move(found_);
    }

private:
    /// Only those that differ in space that the moves so far have passed through can make a difference.
    std::vector<std::uint32_t> variantsInTheWay() {
        std::vector<std::uint32_t> variants;
        for (const Landmark* landmark : probe_.landmarksIn(probe_.explored.grown({0.3, 1, 0.3}))) {
            if (landmark->kind == Landmark::Kind::Variant && (variants.empty() || variants.back() != landmark->index) &&
                (!stage_.variants[landmark->index].tool || landmark->bounds.overlaps(around(toolReach)))) {
                variants.push_back(static_cast<std::uint32_t>(landmark->index));
            }
        }
        return variants;
    }

    std::vector<Variant::Part> partsToFlip(std::uint32_t variant) {
        const std::vector<Variant::Part>& all = stage_.variants[variant].parts;
        if (all.size() <= mostPartsToFlip) {
            return all;
        }
        std::vector<Variant::Part> near;
        for (const Landmark* landmark : probe_.landmarksIn(probe_.explored.with(around(flyingReach)))) {
            if (landmark->kind == Landmark::Kind::Variant && landmark->index == variant) {
                near.push_back(all[landmark->part]);
            }
        }
        return near;
    }

    void flip(std::span<const Variant::Part> parts) {
        for (const Variant::Part& part : parts) {
            part.flip(world_);
        }
    }

    /// The first who can stand here tries everything. Smaller ones only try again where that one was stopped.
    void tryWithEachWalker() {
        std::vector<Vec3> open;
        open.reserve(directions);
        for (int i = 0; i < directions; ++i) {
            open.push_back(directionOf(360.0 * i / directions));
        }
        bool isFirst = true;
        for (const std::size_t walker : stage_.walkers) {
            if (open.empty() || !lead(walker)) {
                continue;
            }
            found_.canStand = true;
            std::erase_if(open, [&](Vec3 direction) { return tryDirection(direction); });
            for (const Landmark* landmark : probe_.landmarksIn(around(effort_.isScout ? flyingReach : walkingReach))) {
                if (isFirst || landmark->kind == Landmark::Kind::Goal) {
                    tryLandmark(*landmark);
                }
            }
            isFirst = false;
        }
    }

    /// Returns false if something stands in the way that a smaller walker might get past.
    bool tryDirection(Vec3 direction) {
        const double stride = from_.station ? jumpingReach : effort_.stride;
        const Maneuver walk{.direction = direction, .ticks = ticksToWalk(stride)};
        if (const Vec3 to = from_.feet + direction * stride; !from_.station && probe_.isPlainWalk(from_.feet, to)) {
            add({.to = {to, from_.place}, .maneuver = walk, .cost = walk.ticks, .isPlain = true});
            tryFlightPastWalk(direction);
            return true;
        }
        const Outcome outcome = attempt(walk);
        if (outcome.hasLeftGround || outcome.end == End::Hazard) {
            tryCrossing(direction, outcome);
            return true;
        }
        if (outcome.end == End::Standing && dot(outcome.feet - from_.feet, direction) > 0.9 * stride) {
            return true;
        }
        if (isNear(Landmark::Kind::Tunnel, effort_.stride)) {
            withTalent(Ability::Dig,
                       [&](Action action) { attempt({.kind = Kind::Dig, .direction = direction, .ability = action}); });
        }
        if (outcome.end == End::Standing && !hasRoomAbove(probe_, from_.feet, direction * (effort_.stride + 0.5))) {
            return false;
        }
        const Outcome hop = attempt({.kind = Kind::Hop, .direction = direction});
        return hop.end == End::Standing && hop.feet.y > from_.feet.y + movement_.stepHeight;
    }

    /// Only scouts fly, and so they must notice an edge anywhere in their neighbourhood.
    void tryFlightPastWalk(Vec3 direction) {
        if (!effort_.isScout || stage_.talentFor(Ability::Fly) == nullptr) {
            return;
        }
        const Vec3 above = from_.feet + direction * (effort_.stride + walkingReach) + up * movement_.stepHeight;
        const Vec3 fall = up * (stage_.bottom - above.y);
        const double share = probe_.room(above, fall);
        const Vec3 below = above + fall * share;
        if (share < 1 && below.y < from_.feet.y - movement_.stepHeight &&
            distanceToBarrier(probe_, from_.feet, direction, below) <= flyingReach) {
            fly({.direction = direction});
        }
    }

    /// Over the drop or the hazard that a walk ran into.
    void tryCrossing(Vec3 direction, const Outcome& walk) {
        const double distance = walk.end == End::Standing
                                    ? distanceToBarrier(probe_, from_.feet, direction, walk.feet)
                                    : distanceToGround(probe_, from_.feet, direction, stage_.bottom);
        // The further a jump falls, the further it carries.
        const double airTime =
            (2 * movement_.jumpSpeed + std::sqrt(2 * movement_.gravity * std::abs(from_.feet.y - walk.feet.y))) /
            movement_.gravity;
        const double reach = walk.end == End::Standing ? effort_.stride + movement_.walkSpeed * airTime : flyingReach;
        const Kind jump = walk.hasLeftGround ? Kind::Leap : Kind::Hop;
        const bool mayCatchSomething = effort_.isScout && isNear(Landmark::Kind::Entity, jumpingReach);
        if (distance <= reach) {
            attempt({.kind = Kind::Hop, .direction = direction});
        }
        if ((distance <= reach || mayCatchSomething) && jump == Kind::Leap) {
            attempt({.kind = Kind::Leap, .direction = direction});
        }
        if (distance <= 2 * reach) {
            withTalent(Ability::Dash,
                       [&](Action action) { attempt({.kind = jump, .direction = direction, .ability = action}); });
        }
        if (distance <= flyingReach && effort_.isScout) {
            fly({.direction = direction});
        }
    }

    /// One flight, let go of wherever it passes over different ground.
    void fly(Maneuver flight) {
        withTalent(Ability::Fly, [&](Action action) {
            flight.kind = Kind::Fly;
            flight.ticks = longestFlight;
            flight.ability = action;
            std::vector<Body> trail;
            record(flight, probe_.perform(flight, &trail));
            Vec3 last = from_.feet;
            for (std::size_t i = ticksBetweenDrops; i < trail.size(); i += ticksBetweenDrops) {
                const Vec3 fall = up * (stage_.bottom - trail[i].capsule.feet.y);
                const double share = probe_.room(trail[i].capsule.feet, fall);
                const Vec3 below = trail[i].capsule.feet + fall * share;
                if (std::abs(below.y - last.y) < 0.2 && length(below - last) < jumpingReach) {
                    continue;
                }
                last = below;
                flight.ticks = static_cast<int>(i) + 1;
                Outcome outcome = share < 1 ? probe_.drop(trail[i], from_.place) : Outcome{};
                outcome.ticks += flight.ticks;
                record(flight, outcome);
            }
        });
    }

    void tryLandmark(const Landmark& landmark) {
        if (landmark.kind == Landmark::Kind::Goal) {
            tryGoal(static_cast<std::uint32_t>(landmark.index));
        } else if (landmark.kind == Landmark::Kind::Entity && probe_.isLive(landmark.index)) {
            tryEntity(landmark.index);
        } else if (landmark.kind == Landmark::Kind::Station && effort_.isScout &&
                   landmark.bounds.overlaps(around(jumpingReach))) {
            board(static_cast<std::uint32_t>(landmark.index));
        }
    }

    void tryGoal(std::uint32_t index) {
        const Goal& goal = stage_.goals[index];
        const double distance = length(flat(goal.point - from_.feet));
        if (goal.touch || goal.place.value_or(from_.place) != from_.place) {
            return;
        }
        if (distance <= walkingReach + goal.within && std::abs(goal.point.y - from_.feet.y) <= walkingReach) {
            const Vec3 aim = approach(goal.point, from_.feet, std::max(0.0, goal.within - 0.5));
            const Maneuver walk{.aim = aim, .ticks = ticksToWalk(distance) + 10};
            const Outcome outcome = probe_.perform(walk);
            if (outcome.end == End::Standing && goal.isMetAt(outcome.feet, from_.place)) {
                add({.to = {.feet = outcome.feet, .place = from_.place, .goal = index},
                     .maneuver = walk,
                     .cost = outcome.ticks});
            }
        }
        if (effort_.isScout && distance < flyingReach && from_.feet.y > goal.point.y + 0.2 &&
            probe_.room(from_.feet + up * 1.3, flat(goal.point - from_.feet)) * distance > distance - walkingReach) {
            fly({.aim = goal.point});
        }
    }

    void tryEntity(EntityIndex index) {
        const Entity& entity = world_.entities[index];
        const EntityDefinition& definition = *entity.definition;
        const double distance = entity.distanceTo(world_.leader().body.capsule);
        const Door* door = definition.as<Door>();
        if (door != nullptr && door->opensOn == OpensOn::Interact && !entity.isLocked &&
            distance < definition.reach - 0.02) {
            // From far off or from above, something else may take the prompt, or the passage go astray.
            const double awkwardness = distance + length(entity.position() - from_.feet);
            record({.kind = Kind::Open, .entity = index},
                   {.end = End::Door, .feet = entity.position(), .entity = index, .ticks = toTicks(awkwardness)});
        }
        if (!effort_.isScout) {
            return;
        }
        if (definition.as<Pickup>() && distance < throwingReach && stage_.talentFor(Ability::Throw) != nullptr &&
            canHit(entity)) {
            probe_.met.push_back(index);
        }
        const Spring* spring = definition.as<Spring>();
        if (spring != nullptr && !spring->target && distance < walkingReach) {
            bounce(index, *spring);
        } else if ((spring || door || isPrize(definition)) && distance < walkingReach + definition.reach) {
            attempt({.aim = entity.position(), .ticks = ticksToWalk(jumpingReach)});
            attempt({.kind = Kind::Hop, .aim = entity.position()});
        }
    }

    bool canHit(const Entity& pickup) {
        const Vec3 hand = world_.leader().body.capsule.centre();
        const Vec3 way = flat(pickup.position() - hand);
        const Solids solids(world_);
        return pickup.distanceTo(Capsule::sphere(hand + way, Boomerang::radius)) < 0 &&
               !solids.vicinity().castRay(hand, way);
    }

    /// Steering at once goes furthest; steering from near the top gets round an overhang.
    void bounce(EntityIndex index, const Spring& spring) {
        const int rise = toTicks(spring.launchSpeed / movement_.gravity);
        for (int i = 0; i < 2 * directions; ++i) {
            const Vec3 direction = directionOf(180.0 * i / directions);
            attempt({.kind = Kind::Bounce, .direction = direction, .entity = index});
            if (i % 2 == 0) {
                attempt({.kind = Kind::Bounce, .direction = direction, .entity = index, .ticks = rise * 2 / 3});
            }
        }
        const Vec3 base = world_.entities[index].position();
        const double height = spring.launchSpeed * spring.launchSpeed / (2 * movement_.gravity);
        const double reach = movement_.walkSpeed * 2 * rise * tickSeconds;
        for (const EntityIndex pickup : pickupsIn(Bounds{}.with(base).with(base + up * height).grown(reach))) {
            if (probe_.isLive(pickup) && world_.entities[pickup].position().y > base.y + walkingReach / 2) {
                bounceAt(pickup, index, rise);
            }
        }
    }

    /// Steers for a pickup until the top of the bounce, or for longer, and then looks for somewhere to come down.
    void bounceAt(EntityIndex pickup, EntityIndex spring, int rise) {
        for (const int ticks : {rise, rise * 3 / 2, rise * 2}) {
            for (int i = 0; i < directions; ++i) {
                const Outcome outcome = attempt({.kind = Kind::Bounce,
                                                 .direction = directionOf(360.0 * i / directions),
                                                 .aim = world_.entities[pickup].position(),
                                                 .entity = spring,
                                                 .ticks = ticks});
                if (std::ranges::count(touched_, pickup) == 0) {
                    break;
                }
                if (outcome.end == End::Standing) {
                    return;
                }
            }
        }
    }

    std::vector<EntityIndex> pickupsIn(const Bounds& region) {
        std::vector<EntityIndex> pickups;
        for (const Landmark* landmark : probe_.landmarksIn(region)) {
            if (landmark->kind == Landmark::Kind::Entity && world_.entities[landmark->index].definition->as<Pickup>()) {
                pickups.push_back(landmark->index);
            }
        }
        return pickups;
    }

    void meetPickupsOnCurve(EntityIndex index) {
        const Spring& spring = *world_.entities[index].definition->as<Spring>();
        const std::optional<Place> place = placeAfter(spring);
        const auto curve = stage_.curves.find(index);
        if (!place || curve == stage_.curves.end()) {
            return;
        }
        const Place here = std::exchange(world_.place, *place);
        for (const Vec3 feet : curve->second) {
            const Capsule capsule = world_.leader().body.capsule.at(feet);
            for (const EntityIndex pickup : pickupsIn(capsule.bounds())) {
                if (overlaps(capsule, world_.entities[pickup].box()) && probe_.isLive(pickup)) {
                    probe_.met.push_back(pickup);
                }
            }
        }
        world_.place = here;
    }

    /// Where a spring throws the party. Nothing if its door stops it.
    std::optional<Place> placeAfter(const Spring& spring) {
        if (!spring.door) {
            return from_.place;
        }
        const EntityIndex index = world_.map->entityIndices.at(spring.door.name);
        if (!probe_.isLive(index) || world_.entities[index].isLocked) {
            probe_.explored = probe_.explored.with(world_.entities[index].position());
            return std::nullopt;
        }
        return beyond(*world_.entities[index].definition->as<Door>(), from_.place);
    }

    void board(std::uint32_t index) {
        const Station& station = stage_.stations[index];
        const Place home = world_.entities[station.platform].place;
        if ((from_.station && stage_.stations[*from_.station].platform == station.platform) ||
            (home != from_.place && home != Place::Everywhere)) {
            return;
        }
        const Posing posing(world_, station);
        for (const Kind kind : {Kind::Walk, Kind::Hop, Kind::Leap}) {
            const Maneuver maneuver{.kind = kind, .entity = station.platform, .ticks = ticksToWalk(2 * jumpingReach)};
            const Outcome outcome = probe_.perform(maneuver);
            if (outcome.end == End::Standing &&
                outcome.ground == Owner{static_cast<std::uint32_t>(station.platform), true}) {
                add({.to = {seatAt(stage_, station), from_.place, index},
                     .maneuver = maneuver,
                     .cost = outcome.ticks + abilityCost + costOf(station.needs)});
                return;
            }
        }
    }

    void ride(const Station& station) {
        lead(0);
        for (const std::size_t next : station.next) {
            const Vec3 way = seatAt(stage_, stage_.stations[next]) - from_.feet;
            if (probe_.room(from_.feet + up * movement_.stepHeight, way) == 1) {
                add({.to = {from_.feet + way, from_.place, static_cast<std::uint32_t>(next)},
                     .maneuver = {.kind = Kind::Ride},
                     .cost = stuntCost});
            }
        }
    }

    Outcome attempt(const Maneuver& maneuver) {
        std::vector<EntityIndex> met = std::exchange(probe_.met, {});
        const Outcome outcome = probe_.perform(maneuver);
        if (outcome.end == End::Thrown) {
            meetPickupsOnCurve(outcome.entity);
        }
        touched_ = std::exchange(probe_.met, std::move(met));
        for (const EntityIndex entity : touched_) {
            if (std::ranges::count(probe_.met, entity) == 0) {
                probe_.met.push_back(entity);
            }
        }
        record(maneuver, outcome, touchedGoal(maneuver, outcome));
        return outcome;
    }

    /// The goal whose pickup the last attempt took, or whose spring it set off.
    [[nodiscard]] std::optional<std::uint32_t> touchedGoal(const Maneuver& maneuver, const Outcome& outcome) const {
        for (const std::uint32_t i : stage_.touchGoals) {
            const EntityIndex wanted = *stage_.goals[i].touch;
            if (std::ranges::count(touched_, wanted) > 0 &&
                (!world_.entities[wanted].definition->as<Spring>() || maneuver.entity == wanted ||
                 (outcome.end == End::Thrown && outcome.entity == wanted))) {
                return i;
            }
        }
        return std::nullopt;
    }

    void record(const Maneuver& maneuver, Outcome outcome, std::optional<std::uint32_t> goal = {}) {
        Move move{.to = {outcome.feet, from_.place}, .maneuver = maneuver, .cost = outcome.ticks + stuntCost};
        move.cost += (maneuver.kind == Kind::Walk ? 0 : stuntCost) + (outcome.hasTriggered ? triggerCost : 0);
        move.isCarried = outcome.end == End::Door || outcome.end == End::Thrown;
        const EntityDefinition& touched = *world_.entities[outcome.entity].definition;
        if (outcome.end == End::Thrown) {
            outcome = throwParty(*touched.as<Spring>(), move.to.place);
            move.to.feet = outcome.feet;
        } else if (outcome.end == End::Door) {
            move.to.place = beyond(*touched.as<Door>(), from_.place);
            const Side* side = stage_.sideOf(outcome.entity, move.to.place);
            // A passage that starts from above a door may well end on the roof.
            move.cost += triggerCost * static_cast<int>(std::abs(outcome.feet.y - touched.position.y));
            move.to.feet = side != nullptr ? side->feet : Vec3{};
            outcome.end = side != nullptr ? End::Standing : End::Lost;
        }
        found_.meetsHazard = found_.meetsHazard || outcome.end == End::Hazard;
        found_.fallsOut = found_.fallsOut || outcome.end == End::Void;
        const bool isStillAboard =
            from_.station && !move.isCarried &&
            outcome.ground == Owner{static_cast<std::uint32_t>(stage_.stations[*from_.station].platform), true};
        if (outcome.end == End::Standing && !isStillAboard) {
            move.to.goal = goal;
            add(move);
        }
    }

    Outcome throwParty(const Spring& spring, Place& place) {
        const std::optional<Place> after = placeAfter(spring);
        if (!after) {
            return {};
        }
        place = *after;
        return probe_.drop({.capsule = world_.leader().body.capsule.at(*spring.target)}, place);
    }

    void add(Move move) {
        move.lead = lead_;
        move.variant = variant_;
        move.cost += extraCost_ + (lead_ == 0 ? 0 : stuntCost + costOf(stage_.leads[lead_].needs));
        move.cost += variant_ ? abilityCost + costOf(stage_.variants[*variant_].needs) : 0;
        found_.moves.push_back(move);
    }

    bool lead(std::size_t index) {
        lead_ = static_cast<std::uint32_t>(index);
        return probe_.stand(from_.feet, from_.place, index);
    }

    void withTalent(Ability ability, auto act) {
        const Talent* talent = stage_.talentFor(ability);
        if (talent == nullptr) {
            return;
        }
        const std::size_t walker = lead_;
        if (lead(talent->lead)) {
            extraCost_ = abilityCost + costOf(talent->needs);
            act(talent->action);
            extraCost_ = 0;
        }
        lead(walker);
    }

    bool isNear(Landmark::Kind kind, double distance) {
        return std::ranges::count(probe_.landmarksIn(around(distance)), kind, &Landmark::kind) > 0;
    }

    [[nodiscard]] Bounds around(double distance) const {
        return stage_.leads.front().capsule.at(from_.feet).bounds().grown(distance);
    }

    [[nodiscard]] int ticksToWalk(double distance) const {
        return toTicks(distance / movement_.walkSpeed + movement_.startTime / 2);
    }

    const Stage& stage_;
    Probe& probe_;
    World& world_;
    const MovementSettings& movement_;
    const Spot& from_;
    Effort effort_;
    std::uint32_t lead_ = 0;
    std::optional<std::uint32_t> variant_;
    int extraCost_ = 0;
    /// What the last attempt met.
    std::vector<EntityIndex> touched_;
    Moves found_;
};

} // namespace

Moves movesFrom(const Stage& stage, Probe& probe, const Spot& from, Effort effort) {
    return MoveFinder(stage, probe, from, effort).find();
}

} // namespace diorama
