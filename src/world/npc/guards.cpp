#include "world/npc/guards.h"

#include "base/ticks.h"
#include "world/contacts.h"
#include "world/npc/patrols.h"
#include "world/presence.h"
#include "world/solids.h"

namespace diorama {
namespace {

constexpr double sphereRadius = 1.5;
constexpr double boxWidth = 2.5;
constexpr double boxHeight = 2;
constexpr double boxCentreHeight = 1.5;
constexpr Vec3 eyeLevel{0, 1, 0};

constexpr int ticksBetweenLooks = 3;
constexpr int ticksToWake = 20;
constexpr int graceAfterSpotting = 120;
/// A boomerang that is seen gives the player away within the first distance; one that hits, within the second.
constexpr double boomerangSight = 30;
constexpr double throwerEarshot = 5.48;

/// Keeps the guard's timers, so it runs on every tick.
bool wantsToLook(const World& world, const Entity& guard, const Actor& actor, ActorState& state) {
    const Entity& leader = world.leader();
    const double distance = length(leader.position() - guard.position());

    const bool isSeen = world.isFree() && isInVision(guard, leader.body.capsule);
    state.ticksUntilLook = isSeen ? std::max(0, state.ticksUntilLook - 1) : 0;
    const bool looksAgain = isSeen && state.ticksUntilLook == 0;
    if (looksAgain) {
        state.ticksUntilLook = ticksBetweenLooks;
    }

    const bool seesBoomerang = world.boomerang && isInVision(guard, world.boomerang->sphere()) &&
                               length(world.boomerang->position - guard.position()) < boomerangSight;
    const bool noticesBoomerang = !std::exchange(state.seesBoomerang, seesBoomerang) && seesBoomerang && world.isFree();
    const bool feelsBoomerang = std::exchange(state.wasHitByBoomerang, false) && distance <= throwerEarshot;
    const bool isInRange = actor.range && distance <= *actor.range && !state.isStunned();
    return looksAgain || isInRange || noticesBoomerang || feelsBoomerang;
}

void spot(World& world, EntityIndex index) {
    Entity& guard = world.entities[index];
    interrupt(guard);
    guard.emote = {"!", ticksPerSecond};
    // Counts down only once the event has let go.
    world.spottingGrace = graceAfterSpotting + 1;
    world.reports.log(HappeningKind::Spotted, guard.definition->id);
    world.reports.sound("spotted");
    world.reports.requests.emplace_back(EventRequest{guard.definition->as<Actor>()->onSpot, index});
}

bool meets(Vec3 from, Vec3 way, const Capsule& capsule) {
    const Capsule point = Capsule::sphere(from, 0);
    return distanceBetween(point, capsule) <= 0 || sweep(point, way, std::array{Obstacle::of(capsule, {})});
}

} // namespace

void stepGuards(World& world) {
    for (const EntityIndex index : world.roster->guards) {
        Entity& guard = world.entities[index];
        if (index == world.leaderIndex || !isRunning(world, guard)) {
            continue;
        }
        const Actor& actor = *guard.definition->as<Actor>();
        auto& state = guard.state.get<ActorState>();
        if (!world.locks.any() && state.ticksOnDuty <= ticksToWake) {
            ++state.ticksOnDuty;
        }
        if (wantsToLook(world, guard, actor, state) && state.ticksOnDuty > ticksToWake && actor.onSpot &&
            world.spottingGrace == 0 && mayFire(world) && !world.isUnderground() &&
            hasLineOfSight(world, guard, world.leader().position())) {
            spot(world, index);
        }
    }
}

bool isInVision(const Entity& guard, const Capsule& capsule) {
    const double vision = guard.definition->as<Actor>()->vision;
    const double furthest = vision + boxWidth + capsule.radius;
    if (lengthSquared(flat(capsule.feet - guard.position())) > furthest * furthest) {
        return false;
    }
    const Vec3 base =
        guard.position() + directionOf(guard.heading) * std::floor(vision / 2) + up * (boxCentreHeight - boxHeight / 2);
    return distanceBetween(capsule, Capsule::sphere(guard.position(), sphereRadius)) < 0 ||
           distanceBetween(capsule, StandingBox{base, {boxWidth, boxHeight, vision}, guard.heading}) < 0;
}

bool hasLineOfSight(const World& world, const Entity& watcher, Vec3 feet) {
    const Vec3 eye = watcher.position() + eyeLevel;
    Solids solids(world);
    const std::optional<RayHit> cover = solids.without(watcher).nearby().castRay(eye, feet + eyeLevel - eye);
    if (!cover) {
        return true;
    }
    // One of the party who stands in front of the cover gives the rest away.
    for (std::size_t i = 0; i < world.chain.followers.size(); ++i) {
        if (world.chain.followers[i].role == Role::Party &&
            meets(eye, cover->point - eye, world.entities[world.firstFollower() + i].body.capsule)) {
            return true;
        }
    }
    return false;
}

double sightDistance(const World& world, const Entity& guard, double heading) {
    const Vec3 direction = directionOf(heading);
    // Both parts of the vision are convex and hold the guard, so a ray leaves it exactly once.
    double inside = 0;
    double outside = guard.definition->as<Actor>()->vision + boxWidth + world.leader().body.capsule.radius;
    while (outside - inside > 0.005) {
        const double middle = (inside + outside) / 2;
        (isInVision(guard, world.leader().body.capsule.at(guard.position() + direction * middle)) ? inside : outside) =
            middle;
    }
    const Vec3 eye = guard.position() + eyeLevel;
    Solids solids(world);
    const std::optional<RayHit> cover = solids.without(guard).nearby().castRay(eye, direction * inside);
    return cover ? length(cover->point - eye) : inside;
}

} // namespace diorama
