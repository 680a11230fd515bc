#include "world/contacts.h"

#include "base/ticks.h"
#include "world/camera/direction.h"
#include "world/camera/steering.h"
#include "world/insides/doors.h"
#include "world/interaction.h"
#include "world/npc/enemies.h"
#include "world/npc/guards.h"
#include "world/objects/springs.h"
#include "world/presence.h"
#include "world/respawn.h"
#include "world/travel.h"

namespace diorama {
namespace {

/// One can only come up against what is solid, such as a locked gate.
constexpr double knockingDistance = 0.05;

double touchingGapOf(const Entity& entity) {
    return entity.isLocked || entity.definition->solid ? knockingDistance : overlappingGap;
}

/// Calls `fire` for each entity of a type that the leader has newly entered. If that returns false, it stays armed,
/// and `miss` is called if the leader comes out of it again.
template <class Details>
void forEachEntered(World& world, auto fire, auto miss) {
    for (const EntityIndex index : world.roster->of<Details>()) {
        Entity& entity = world.entities[index];
        const Touch touch = touchOfLeader(world, entity);
        if (touch != Touch::None && entity.isArmed && isRunning(world, entity)) {
            if (touch != Touch::Left && fire(index)) {
                entity.isArmed = false;
            } else if (touch != Touch::Within) {
                miss(index);
            }
        }
        entity.isArmed = entity.isArmed || touch != Touch::Within;
    }
}

template <class Details>
void forEachEntered(World& world, auto fire) {
    forEachEntered<Details>(world, fire, [](EntityIndex) {});
}

/// For an exit, a door or a trigger.
bool fireZone(World& world, EntityIndex index) {
    const EntityDefinition& definition = *world.entities[index].definition;
    if (!mayFire(world) || (definition.gate() != nullptr && definition.gate()->opensOn != OpensOn::Touch)) {
        return false;
    }
    if (std::ranges::count(world.zonesFired, index) == 0) {
        world.zonesFired.push_back(index);
    }
    if (const auto* trigger = definition.as<Trigger>()) {
        world.reports.requests.emplace_back(EventRequest{trigger->event, index, trigger->once});
        if (trigger->once) {
            removeEntity(world, index);
        }
    } else {
        tryGate(world, index);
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

template <class... Details>
void disarm(World& world, bool sparesPassing = false) {
    for (const std::vector<EntityIndex>* list : {&world.roster->of<Details>()...}) {
        for (const EntityIndex index : *list) {
            Entity& entity = world.entities[index];
            const Touch touch = entity.isPresent() ? touchOfLeader(world, entity) : Touch::None;
            entity.isArmed =
                touch == Touch::None ||
                (entity.isArmed && (touch != Touch::Within || (sparesPassing && isCarriedPast(world, entity))));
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
        disarm<Exit, Door, Spring, Trigger>(world, true);
    }
    checkForFall(world);
    enterCameraZones(world);
    forEachEntered<Checkpoint>(world, [&](EntityIndex index) { return passCheckpoint(world, world.entities[index]); });
    fireDueZones(world);
    const auto fire = [&](EntityIndex index) { return fireZone(world, index); };
    const auto postpone = [&](EntityIndex index) {
        if (driftsPast(world, world.entities[index], wasLed) && !world.entities[index].isLocked &&
            std::ranges::count(world.zonesDue, index) + std::ranges::count(world.zonesFired, index) == 0) {
            world.zonesDue.push_back(index);
        }
    };
    forEachEntered<Exit>(world, fire, postpone);
    forEachEntered<Door>(world, fire, postpone);
    forEachEntered<Spring>(world, [&](EntityIndex index) { return mayFire(world) && throwParty(world, index); });
    forEachEntered<Trigger>(world, fire, postpone);
    if (mayFire(world)) {
        world.zonesFired.clear();
    }
    stepGuards(world);
    startBattles(world);
    stepInteraction(world, controls);
}

void disarmOverlapped(World& world) {
    disarm<Exit, Door, Spring, Trigger>(world);
    // A door's walk makes sense only from where the leader came through it.
    std::erase_if(world.zonesDue, [&](EntityIndex index) { return world.entities[index].definition->as<Door>(); });
}

void disarmMarkers(World& world) {
    disarm<CameraZone, Checkpoint>(world);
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
    } else if (const Exit* exit = entity.definition->as<Exit>()) {
        depart(world, exit->map, exit->spawn, exit->walkTo);
    } else {
        startPassage(world, index, true);
    }
}

void enterCameraZones(World& world) {
    forEachEntered<CameraZone>(world, [&](EntityIndex index) {
        const Camera before = world.camera;
        changeCamera(world, world.entities[index].definition->as<CameraZone>()->camera);
        keepSteering(world, before);

        return true;
    });
}

} // namespace diorama
