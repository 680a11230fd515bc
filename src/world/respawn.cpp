#include "world/respawn.h"

#include "world/camera/direction.h"
#include "world/contacts.h"
#include "world/motion.h"
#include "world/placement.h"
#include "world/presence.h"
#include "world/solids.h"
#include "world/step.h"

namespace diorama {
namespace {

/// Control returns only on the ground, so that a respawn point with nothing under it is noticed; but not later than
/// this.
constexpr int longestRespawn = 600;

void recordIfSafe(World& world) {
    const Body& body = world.leader().body;
    if (body.footing && !world.jump && isSafeToReturnTo(world, body.capsule, body.footing->owner)) {
        world.respawnPoint = whereaboutsOf(world);
        world.wantsRespawnPoint = false;
    }
}

bool hasMetDanger(const World& world) {
    const Capsule& capsule = world.leader().body.capsule;
    return world.locator.dangers.any(capsule.bounds().swept(world.leaderWas - capsule.feet), [&](EntityIndex index) {
        const Entity& danger = world.entities[index];
        return touchOfLeader(world, danger, overlappingGap) >= Touch::Crossed && isRunning(world, danger);
    });
}

void returnParty(World& world) {
    const Place before = world.place;
    if (world.respawn->isLastResort) {
        beginAtSpawn(world, *world.map->findSpawn("").value());
    } else {
        placeParty(world, world.respawnPoint);
    }
    world.held = {};
    world.isSpared = true;
    if (world.place != before) {
        world.reports.requests.emplace_back(InsideChanged{before, world.place});
    }
    world.reports.log(HappeningKind::Respawn);
    world.screen.isDarkening = false;
}

} // namespace

void checkForFall(World& world) {
    Entity& leader = world.leader();
    const bool isBack = world.respawn && world.respawn->ticks >= fadeTicks;
    const bool hasFallen =
        leader.position().y < world.map->killY || ((isBack || !world.locks.any()) && hasMetDanger(world));
    if (!hasFallen || world.jump || (world.isSpared && !isBack)) {
        return;
    }
    // Whatever waits for the walk must end before the respawn can have its turn.
    cancelWalk(leader);
    if (isBack && !world.respawn->isLastResort) {
        world.reports.fault({Severity::Error, world.map->findSpawn("").value()->where,
                             "the party fell again from its respawn point, and goes back to this spawn"});
        world.respawn = Respawn{.isLastResort = true};
    } else if (!world.isBusy()) {
        takeLock(world, Lock::Respawn);
        world.respawn.emplace();
    } else {
        return;
    }
    world.wantsRespawnPoint = false;
    world.screen.isDarkening = true;
    world.reports.sound("respawn");
}

void stepRespawn(World& world) {
    if (!world.respawn) {
        if (world.wantsRespawnPoint) {
            recordIfSafe(world);
        }
        return;
    }
    const int ticks = ++world.respawn->ticks;
    if (ticks == fadeTicks) {
        returnParty(world);
    } else if (ticks >= 2 * fadeTicks &&
               (world.leader().body.footing || world.respawn->isLastResort || ticks > longestRespawn)) {
        world.respawn.reset();
        world.locks.release(Lock::Respawn);
        disarmOverlapped(world);
    }
}

void beginAtSpawn(World& world, const EntityDefinition& spawn) {
    placeParty(world, whereaboutsAt(world, spawn));
    for (const EntityIndex zone : world.roster->zonesOf(Zone::View)) {
        world.entities[zone].isArmed = true;
    }
    enterViewZones(world);
    snapCamera(world);
    // Until the leader stands somewhere safe, the spawn itself is the best that there is.
    world.respawnPoint = whereaboutsOf(world);
    markRespawnPoint(world);
}

void markRespawnPoint(World& world) {
    world.wantsRespawnPoint = true;
    recordIfSafe(world);
}

bool isSafeToReturnTo(const World& world, const Capsule& capsule, Owner ground) {
    return !ground.movable && isSolid(world, ground) && capsule.feet.y >= world.map->killY &&
           !isInDanger(world, capsule);
}

const Entity* dangerAt(const World& world, const Capsule& capsule) {
    const Entity* first = nullptr;
    world.locator.dangers.any(capsule.bounds(), [&](EntityIndex index) {
        const Entity& danger = world.entities[index];
        if ((first == nullptr || &danger < first) && overlaps(capsule, danger.box()) && isRunning(world, danger)) {
            first = &danger;
        }
        return false;
    });
    return first;
}

} // namespace diorama
