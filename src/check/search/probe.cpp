#include "check/search/probe.h"

#include "world/blocks.h"
#include "world/contacts.h"
#include "world/interaction.h"
#include "world/launching.h"
#include "world/leader.h"
#include "world/presence.h"
#include "world/riding.h"
#include "world/solids.h"
#include "world/types/entity_rules.h"

namespace diorama {
namespace {

constexpr int longestManeuver = 480;
/// What counts as level, and as touching a gate that is solid.
constexpr double hair = 0.02;
/// Rise over run.
constexpr double steepestPlainWalk = 0.3;

bool isWithinUse(const World& world, const Entity& entity) {
    const Capsule& leader = world.leader().body.capsule;
    const EntityDefinition& definition = *entity.definition;
    const bool isUsed = isUsable(definition);
    if (definition.as<Gift>() && !isUsed) {
        return overlaps(leader, entity.box());
    }
    return isUsed ? isWithinReach(world, entity, leader.feet) : entity.distanceTo(leader) <= hair;
}

/// Whether the straight way is free for a capsule that is raised by `lift`, and has ground within `slack` all along.
bool followsGround(NearbyObstacles& nearby, const Capsule& capsule, Vec3 to, double lift, double slack) {
    const Vec3 from = capsule.feet;
    const int samples = static_cast<int>(length(to - from) / capsule.radius) + 1;
    for (int i = samples; i > 0; --i) {
        const Vec3 point = mix(from, to, 1.0 * i / samples);
        const std::optional<RayHit> ground = nearby.castRay(point + up * lift, up * (-2 * lift));
        if (!ground || std::abs(ground->point.y - point.y) > slack) {
            return false;
        }
    }
    return !nearby.sweep(capsule.at(from + up * lift), to - from);
}

bool meetsOnTheWay(const Bounds& box, Vec3 motion, const Bounds& other) {
    double enters = 0;
    double leaves = 1;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const double near = other.min.*axis - box.max.*axis;
        const double far = other.max.*axis - box.min.*axis;
        if (motion.*axis != 0) {
            enters = std::max(enters, std::min(near / motion.*axis, far / motion.*axis));
            leaves = std::min(leaves, std::max(near / motion.*axis, far / motion.*axis));
        } else if (near > 0 || far < 0) {
            return false;
        }
    }
    return enters <= leaves;
}

} // namespace

bool Probe::stand(Vec3 feet, Place place, std::size_t lead) {
    Entity& leader = world_.leader();
    leader.character = space_.leads[lead].character;
    leader.body = {.capsule = space_.leads[lead].capsule.at(feet)};
    world_.place = place_ = place;
    world_.ability.reset();
    // A gate is not solid for a leader who is already in it, so this is asked from elsewhere.
    leader.body.capsule.feet.y = space_.bottom - 1000;
    const Solids solids(world_, leader);
    NearbyObstacles nearby = solids.nearby();
    start_ = leader.body;
    placeBody(start_, feet, world_.game->movement, nearby);
    leader.body = start_;
    // This lets the ground show how it flows, which decides how long a walk from here takes.
    stepGroundThatStays(world_);
    leader.body = start_;
    ++steps;
    lookAt(start_.capsule.at(feet).bounds());
    // Leads of another size rest a little differently on slopes and edges.
    return start_.footing && length(start_.capsule.feet - feet) < 0.1;
}

Outcome Probe::perform(const Maneuver& maneuver, std::vector<Body>* trail) {
    world_.leader().body = start_;
    return run(maneuver, trail);
}

Outcome Probe::drop(const Body& body, Place place) {
    world_.leader().body = body;
    world_.leader().body.footing.reset();
    world_.place = place;
    const Outcome outcome = run({}, nullptr);
    world_.place = place_;
    return outcome;
}

Outcome Probe::run(const Maneuver& maneuver, std::vector<Body>* trail) {
    Entity& leader = world_.leader();
    leader.motion = {};
    leader.heading = 0;
    // Launchers forget what they did in the maneuver before.
    world_.tick += longestManeuver;
    disarmed_.clear();
    for (const Landmark* landmark : landmarksIn(leader.body.capsule.bounds())) {
        if (landmark->kind == Landmark::Kind::Entity &&
            overlaps(leader.body.capsule, world_.entities[landmark->index].box())) {
            disarmed_.push_back(landmark->index);
        }
    }
    stopsAtStart_ = space_.stopsAt(leader.position(), world_.place);

    Outcome outcome;
    ManeuverRun maneuverRun(maneuver, world_);
    Controls controls;
    for (; outcome.ticks < longestManeuver; ++outcome.ticks) {
        const std::optional<Input> input = maneuverRun.next(world_);
        if (!input) {
            outcome.end = Outcome::End::Standing;
            outcome.ground = leader.body.footing->owner;
            break;
        }
        controls = {*input, input->held.without(controls.input.held)};
        ++world_.tick;
        world_.leaderWas = leader.position();
        stepGroundThatStays(world_);
        stepLeader(world_, controls);
        if (meetLandmarks(outcome)) {
            break;
        }
        if (trail != nullptr && world_.ability) {
            trail->push_back(leader.body);
        }
    }
    steps += outcome.ticks + 1;
    outcome.feet = leader.position();
    outcome.hasLeftGround = maneuverRun.hasLeftGround();
    leader.body = start_;
    world_.ability.reset();
    world_.effects.clear();
    world_.reports.happenings.clear();
    return outcome;
}

bool Probe::meetLandmarks(Outcome& outcome) {
    const Capsule capsule = world_.leader().body.capsule;
    explored = explored.with(capsule.bounds());
    if (capsule.feet.y < space_.bottom) {
        outcome.end = Outcome::End::Void;
        return true;
    }
    outcome.hasMeddled = outcome.hasMeddled || world_.locator.blocks.any(capsule.bounds(), [&](EntityIndex index) {
        return world_.entities[index].isBlock() && pushOn(world_, world_.entities[index]) != Vec3{};
    });
    std::erase_if(disarmed_, [&](EntityIndex index) { return !overlaps(capsule, world_.entities[index].box()); });
    space_.landmarkTree.find(capsule.bounds().swept(world_.leaderWas - capsule.feet), found_);
    for (const std::uint32_t found : found_) {
        noteIfVariant(space_.landmarks[found]);
    }
    for (const std::uint32_t found : found_) {
        const Landmark& landmark = space_.landmarks[found];
        if (landmark.kind != Landmark::Kind::Entity || !isLive(landmark.index)) {
            continue;
        }
        if (const std::optional<Outcome::End> end = meet(landmark.index, outcome)) {
            outcome.end = *end;
            outcome.entity = landmark.index;
            return true;
        }
    }
    return false;
}

void Probe::tryUsing(EntityIndex index) {
    const Entity& entity = world_.entities[index];
    const Capsule& leader = world_.leader().body.capsule;
    if (isWithinUse(world_, entity)) {
        met.push_back(index);
    } else if (isUsable(*entity.definition) && entity.distanceTo(leader) <= entity.definition->reach) {
        lookAt(leader.bounds().with(entity.position()));
    }
}

std::optional<Outcome::End> Probe::meet(EntityIndex index, Outcome& outcome) {
    const Entity& entity = world_.entities[index];
    const EntityDefinition& definition = *entity.definition;
    const Entity& leader = world_.leader();
    // What lies beyond a stop is not met until the story has passed that.
    if (outcome.entered.empty() && std::ranges::count(met, index) == 0) {
        tryUsing(index);
    }
    const Launcher* launcher = definition.as<Launcher>();
    if ((launcher != nullptr ? touchOfLeader(world_, entity) : touchOfLeader(world_, entity, overlappingGap)) <
        Touch::Crossed) {
        return std::nullopt;
    }
    if (rulesOf(definition).harms) {
        return Outcome::End::Harmed;
    }
    if (std::ranges::binary_search(space_.stops, index) &&
        std::ranges::count(stopsAtStart_, index) + std::ranges::count(outcome.entered, index) == 0) {
        if (space_.shunsStops) {
            return Outcome::End::Harmed;
        }
        if (outcome.entered.empty() && std::ranges::count(met, index) == 0) {
            met.push_back(index);
        }
        outcome.entered.push_back(index);
    }
    if (launcher != nullptr && !launcher->target) {
        meetLaunchers(world_, world_.leader());
        return std::nullopt;
    }
    if (std::ranges::count(disarmed_, index) > 0) {
        return std::nullopt;
    }
    outcome.hasMeddled = outcome.hasMeddled || rulesOf(definition).zone == Zone::Event;
    if (launcher != nullptr) {
        const bool isDropping = leader.body.velocity.y < 0 || leader.bouncedAt == world_.tick;
        return !launcher->fallingOnly || isDropping ? std::optional(Outcome::End::Thrown) : std::nullopt;
    }
    if (definition.gate() != nullptr) {
        return definition.as<Junction>() ? Outcome::End::Passage : Outcome::End::Travel;
    }
    return std::nullopt;
}

bool Probe::isUneventful(const Bounds& region) {
    ++steps;
    explored = explored.with(region);
    space_.landmarkTree.find(region, found_);
    for (const std::uint32_t found : found_) {
        noteIfVariant(space_.landmarks[found]);
    }
    const auto isEntity = [&](std::uint32_t index) { return space_.landmarks[index].kind == Landmark::Kind::Entity; };
    return std::ranges::none_of(found_, isEntity);
}

bool Probe::isPlainWalk(Vec3 from, Vec3 to) {
    const Bounds path = start_.capsule.at(from + up * hair).bounds().swept(to - from);
    if (std::abs(to.y - from.y) > hair / 2 || !isUneventful(path)) {
        return false;
    }
    const Solids solids(world_, world_.leader());
    NearbyObstacles nearby = solids.nearby();
    nearby.within(path.grown(2 * hair));
    return followsGround(nearby, start_.capsule.at(from), to, hair, hair / 4);
}

std::optional<Vec3> Probe::endOfPlainWalk(Vec3 from, Vec3 way) {
    const Capsule capsule = start_.capsule.at(from);
    const Bounds path = capsule.at(from + up * hair).bounds().swept(way);
    if (!isUneventful(path)) {
        return std::nullopt;
    }
    const MovementSettings& movement = world_.game->movement;
    const Gait gait(movement.stepHeight, movement.maxSlope);
    const double rise = length(way) * std::min(gait.gradient() / 2, steepestPlainWalk);
    // A round foot rolls over anything so low.
    const double bump = capsule.radius * std::min(0.2, 0.7 * (1 - gait.slope.cos));
    const Bounds region = path.grown({2 * hair, rise + bump + hair, 2 * hair});
    const Solids solids(world_, world_.leader());
    NearbyObstacles nearby = solids.nearby();
    nearby.within(region);
    if (followsGround(nearby, capsule, from + way, hair, hair / 4)) {
        return from + way;
    }
    if (!isUneventful(region)) {
        return std::nullopt;
    }
    const std::optional<Hit> ground = nearby.sweep(capsule.at(from + way + up * rise), up * (-2 * rise));
    if (!ground || ground->share == 0 || !gait.isWalkable(ground->contact.normal)) {
        return std::nullopt;
    }
    const Vec3 to = from + way + up * (rise - 2 * rise * ground->share);
    return followsGround(nearby, capsule, to, bump, bump) ? std::optional(to) : std::nullopt;
}

double Probe::room(Vec3 feet, Vec3 motion) {
    const Capsule capsule = start_.capsule.at(feet);
    ++steps;
    const Solids solids(world_, world_.leader());
    // The box round a long diagonal holds many triangles that are nowhere near it.
    constexpr double longestPiece = 2.5;
    const int pieces = 1 + static_cast<int>(length(flat(motion)) / longestPiece);
    double share = 1;
    for (int i = 0; i < pieces && share == 1; ++i) {
        if (const auto hit = solids.nearby().sweep(capsule.at(feet + motion * (1.0 * i / pieces)), motion / pieces)) {
            share = (i + hit->share) / pieces;
        }
    }
    lookAt(capsule.bounds(), motion * share);
    return share;
}

void Probe::lookAt(const Bounds& region, Vec3 motion) {
    explored = explored.with(region.swept(motion));
    if (space_.variants.empty()) {
        return;
    }
    space_.landmarkTree.find(region.swept(motion), foundByLooking_);
    for (const std::uint32_t found : foundByLooking_) {
        const Landmark& landmark = space_.landmarks[found];
        if (landmark.kind == Landmark::Kind::Variant && meetsOnTheWay(region, motion, landmark.influence)) {
            noteIfVariant(landmark);
        }
    }
}

void Probe::noteIfVariant(const Landmark& landmark) {
    if (landmark.kind == Landmark::Kind::Variant && std::ranges::count(variantsSeen, landmark.index) == 0) {
        variantsSeen.push_back(static_cast<std::uint32_t>(landmark.index));
    }
}

bool Probe::isOpenGround(Vec3 centre, double side, Place place) {
    const MovementSettings& movement = world_.game->movement;
    const Capsule& capsule = space_.leads.front().capsule;
    const double reach = side / 2 + capsule.radius;
    const Bounds region{centre - Vec3{reach, reach, reach}, centre + Vec3{reach, capsule.height + reach, reach}};
    ++steps;
    if (!landmarksIn(region).empty()) {
        return false;
    }
    world_.place = place;
    const Solids solids(world_, world_.leader());
    NearbyObstacles nearby = solids.nearby();
    const Gait gait(movement.stepHeight, movement.maxSlope);
    const auto isWall = [&](const Obstacle& obstacle) {
        return obstacle.isCharacter() ||
               (!gait.isWalkable(up * std::abs(obstacle.normal.y)) && obstacle.bounds.max.y > centre.y + hair);
    };
    if (std::ranges::any_of(nearby.within(region.grown(up * hair)).obstacles, isWall)) {
        return false;
    }
    // Closer together than the narrowest hole that the leader could fall through.
    const int gaps = static_cast<int>(std::ceil(side / space_.cell));
    const auto heightAt = [&](int column, int row) {
        const Vec3 point = centre + Vec3{1.0 * column / gaps - 0.5, 0, 1.0 * row / gaps - 0.5} * side;
        const std::optional<RayHit> ground = nearby.castRay(point + up * reach, up * (-2 * reach));
        return ground ? ground->point.y : Bounds::endless;
    };
    for (int row = 0; row <= gaps; ++row) {
        for (int column = 0; column <= gaps; ++column) {
            if (std::abs(heightAt(column, row) - centre.y) > 1.5 * movement.stepHeight) {
                return false;
            }
        }
    }
    return true;
}

std::vector<const Landmark*> Probe::landmarksIn(const Bounds& region) {
    space_.landmarkTree.find(region, found_);
    std::vector<const Landmark*> landmarks;
    for (const std::uint32_t index : found_) {
        if (space_.landmarks[index].bounds.overlaps(region)) {
            landmarks.push_back(&space_.landmarks[index]);
        }
    }
    return landmarks;
}

bool Probe::isLive(EntityIndex index) const {
    return isRunning(world_, world_.entities[index]) && index != world_.leaderIndex;
}

} // namespace diorama
