#include "world/contacts.h"

#include "base/ticks.h"
#include "world/insides/doors.h"
#include "world/interaction.h"
#include "world/npc/enemies.h"
#include "world/npc/guards.h"
#include "world/presence.h"
#include "world/respawn.h"
#include "world/travel.h"
#include "world/types/entity_rules.h"

namespace diorama {
namespace {

/// One can only come up against what is solid, such as a locked gate.
constexpr double knockingDistance = 0.05;

double touchingGapOf(const Entity& entity) {
    return entity.isLocked || entity.definition->solid ? knockingDistance : overlappingGap;
}

constexpr std::array zonesThatMark{Zone::View, Zone::RespawnPoint};
constexpr std::array zonesThatTakeControl{Zone::Travel, Zone::Passage, Zone::Launch, Zone::Event};

bool fireZone(World& world, EntityIndex index) {
    const EntityRules& rules = rulesOf(world.entities[index]);
    const bool takesControl = rules.zone >= Zone::Travel;
    if ((takesControl && !mayFire(world)) || !rules.enter(world, index)) {
        return false;
    }
    if (takesControl && std::ranges::count(world.zonesFired, index) == 0) {
        world.zonesFired.push_back(index);
    }
    return true;
}

void fireDueZones(World& world) {
    while (!world.zonesDue.empty() && mayFire(world)) {
        const EntityIndex index = world.zonesDue.front();
        world.zonesDue.erase(world.zonesDue.begin());
        if (Entity& zone = world.entities[index]; isRunning(world, zone) && !zone.isLocked && fireZone(world, index)) {
            zone.isArmed = false;
        }
    }
}

/// Whether the ground took the leader along in this tick, and left the zone behind.
bool isCarriedPast(const World& world, const Entity& zone) {
    const Entity& leader = world.leader();
    const bool ridesAlong = zone.body.footing && leader.body.footing && zone.body.footing->owner.movable &&
                            zone.body.footing->owner == leader.body.footing->owner;
    return !ridesAlong && length(leader.position() - world.leaderWas - leader.motion * tickSeconds) > 1e-6;
}

/// Whether the leader passes a zone by the ground, by a fall or by its own speed, and not by someone's orders.
bool driftsPast(const World& world, const Entity& zone, bool wasLed) {
    if (world.departure || (world.respawn && world.respawn->ticks < fadeTicks) || world.jump) {
        return false;
    }
    return !wasLed || isCarriedPast(world, zone) || (!world.leader().body.footing && !world.passage);
}

/// Fires the zones of one kind that the leader has newly entered. One that will not fire stays armed, and may come due
/// if the leader drifts out of it again.
void enterZones(World& world, Zone kind, bool wasLed) {
    // A launch makes sense only from where the launcher is.
    const bool comesDue = kind >= Zone::Travel && kind != Zone::Launch;
    for (const EntityIndex index : world.roster->zonesOf(kind)) {
        Entity& zone = world.entities[index];
        const Touch touch = touchOfLeader(world, zone);
        if (touch != Touch::None && zone.isArmed && isRunning(world, zone)) {
            if (touch != Touch::Left && fireZone(world, index)) {
                zone.isArmed = false;
            } else if (comesDue && touch != Touch::Within && !zone.isLocked && driftsPast(world, zone, wasLed) &&
                       std::ranges::count(world.zonesDue, index) + std::ranges::count(world.zonesFired, index) == 0) {
                world.zonesDue.push_back(index);
            }
        }
        zone.isArmed = zone.isArmed || touch != Touch::Within;
    }
}

void disarm(World& world, std::span<const Zone> kinds, bool sparesPassing = false) {
    for (const Zone kind : kinds) {
        for (const EntityIndex index : world.roster->zonesOf(kind)) {
            Entity& zone = world.entities[index];
            const Touch touch = zone.isPresent() ? touchOfLeader(world, zone) : Touch::None;
            zone.isArmed = touch == Touch::None ||
                           (zone.isArmed && (touch != Touch::Within || (sparesPassing && isCarriedPast(world, zone))));
        }
    }
}

} // namespace

bool touches(const Capsule& capsule, const Entity& entity) {
    return entity.isLocked || entity.definition->solid ? distanceBetween(capsule, entity.box()) < knockingDistance
                                                       : overlaps(capsule, entity.box());
}

Touch touchOfLeader(const World& world, const Entity& entity, double gap) {
    const Entity& leader = world.leader();
    const Vec3 ownMove = (entity.motion + entity.body.drift) * tickSeconds;
    return touchAlong(leader.body.capsule, leader.position() - world.leaderWas - ownMove, entity.box(), gap);
}

Touch touchOfLeader(const World& world, const Entity& entity) {
    return touchOfLeader(world, entity, touchingGapOf(entity));
}

void fireContacts(World& world, const Controls& controls, bool wasLed) {
    if (wasLed && !world.leader().walk && !world.jump && world.locks.any()) {
        // A zone that a ferry happens to be crossing as the walk ends is not one that the walk has led into.
        disarm(world, zonesThatTakeControl, true);
    }
    checkForFall(world);
    for (const Zone kind : zonesThatMark) {
        enterZones(world, kind, wasLed);
    }
    fireDueZones(world);
    for (const Zone kind : zonesThatTakeControl) {
        enterZones(world, kind, wasLed);
    }
    if (mayFire(world)) {
        world.zonesFired.clear();
    }
    stepGuards(world);
    startBattles(world);
    stepInteraction(world, controls);
}

void disarmOverlapped(World& world) {
    disarm(world, zonesThatTakeControl);
    // A door's walk makes sense only from where the leader came through it.
    std::erase_if(world.zonesDue, [&](EntityIndex index) { return world.entities[index].definition->as<Junction>(); });
}

void disarmMarkers(World& world) {
    disarm(world, zonesThatMark);
}

void armUnlockedGates(World& world) {
    constexpr double skin = 0.01;
    for (const EntityIndex index : world.roster->conditionals) {
        if (Entity& gate = world.entities[index];
            !gate.isArmed && !gate.isLocked && gate.definition->gate() != nullptr) {
            gate.isArmed = distanceBetween(world.leader().body.capsule, gate.box()) > -skin;
        }
    }
}

bool mayFire(const World& world) {
    const auto takesControl = [](const Request& request) { return !std::holds_alternative<InsideChanged>(request); };
    return !world.locks.any() && std::ranges::none_of(world.reports.requests, takesControl);
}

void tryGate(World& world, EntityIndex index) {
    const Entity& entity = world.entities[index];
    if (entity.isLocked) {
        world.reports.sound("locked");
        if (const Reference& event = entity.definition->gate()->onLocked) {
            world.reports.requests.emplace_back(EventRequest{event, index});
        }
    } else if (const WayOut* exit = entity.definition->as<WayOut>()) {
        depart(world, exit->map, exit->spawn, exit->walkTo);
    } else {
        startPassage(world, index, true);
    }
}

bool touchGate(World& world, EntityIndex index) {
    const bool opens = world.entities[index].definition->gate()->opensOn == OpensOn::Touch;
    if (opens) {
        tryGate(world, index);
    }
    return opens;
}

void enterViewZones(World& world) {
    enterZones(world, Zone::View, false);
}

} // namespace diorama
