#include "world/travel.h"

#include "world/contacts.h"
#include "world/motion.h"
#include "world/party/party_jump.h"
#include "world/placement.h"
#include "world/respawn.h"
#include "world/step.h"

namespace diorama {

void depart(World& world, const Reference& map, const Reference& spawn, std::optional<Vec3> walkTo) {
    takeLock(world, Lock::Travel);
    world.departure = Departure{map, spawn};
    world.screen.isDarkening = true;
    if (walkTo) {
        startWalk(world, world.leader(), *walkTo);
    }
}

void stepTravel(World& world) {
    if (world.departure) {
        ++world.departure->ticks;
    } else if (world.arrival && ++world.arrival->ticks >= fadeTicks && !world.jump &&
               !(world.arrival->recordsRespawn && world.leader().walk)) {
        if (world.arrival->recordsRespawn) {
            markRespawnPoint(world);
        }
        world.arrival.reset();
        world.locks.release(Lock::Travel);
        disarmOverlapped(world);
    }
}

bool isReadyToSwap(const World& world) {
    return world.departure && world.departure->ticks >= fadeTicks;
}

void arrive(World& world, std::shared_ptr<const MapDefinition> map, const EntityDefinition& spawn,
            GameFunctions* functions, const std::string& formerArea) {
    World next = makeWorld({world.game, std::move(map), world.progress, functions, world.music}, spawn, formerArea);
    next.locks = world.locks;
    next.screen = {.shade = fadeTicks};

    Reports& reports = world.reports;
    reports.log(HappeningKind::Map, next.map->id);
    std::ranges::move(next.reports.happenings, std::back_inserter(reports.happenings));
    std::ranges::move(next.reports.faults, std::back_inserter(reports.faults));
    // Requests name entities of the map that is gone.
    next.reports = {std::move(reports.happenings), {}, std::move(reports.faults)};
    world = std::move(next);

    const Entrance& entrance = *spawn.as<Entrance>();
    world.arrival = Arrival{.recordsRespawn = entrance.walkTo || entrance.jumpTo};
    if (entrance.walkTo) {
        startWalk(world, world.leader(), *entrance.walkTo);
    } else if (entrance.jumpTo) {
        startPartyJump(world, {world.leader().position(), *entrance.jumpTo, entrance.arc});
    }
}

void turnBack(World& world) {
    world.departure.reset();
    world.arrival.emplace();
    world.screen.isDarkening = false;
    cancelWalk(world.leader());
}

} // namespace diorama
