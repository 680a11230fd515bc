#include "world/contacts.h"

#include "world/camera/direction.h"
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

bool touchesLeader(const World& world, const Entity& entity) {
    return touches(world.leader().body.capsule, entity);
}

/// Calls `fire` for each entity of a type that the leader has newly entered. If that returns false, it stays armed.
template <class Details>
void forEachEntered(World& world, auto fire) {
    for (const EntityIndex index : world.roster->of<Details>()) {
        Entity& entity = world.entities[index];
        if (!touchesLeader(world, entity)) {
            entity.isArmed = true;
        } else if (entity.isArmed && isRunning(world, entity) && fire(index, *entity.definition->as<Details>())) {
            entity.isArmed = false;
        }
    }
}

template <class Details>
void fireGates(World& world) {
    forEachEntered<Details>(world, [&](EntityIndex index, const Gate& gate) {
        if (!mayFire(world) || gate.opensOn != OpensOn::Touch) {
            return false;
        }
        tryGate(world, index);
        return true;
    });
}

void fireTriggers(World& world) {
    forEachEntered<Trigger>(world, [&](EntityIndex index, const Trigger& trigger) {
        if (!mayFire(world)) {
            return false;
        }
        world.reports.requests.emplace_back(EventRequest{trigger.event, index});
        if (trigger.once) {
            removeEntity(world, index);
        }
        return true;
    });
}

template <class... Details>
void disarm(World& world) {
    for (const std::vector<EntityIndex>* list : {&world.roster->of<Details>()...}) {
        for (const EntityIndex index : *list) {
            Entity& entity = world.entities[index];
            entity.isArmed = !entity.isPresent() || !touchesLeader(world, entity);
        }
    }
}

} // namespace

bool touches(const Capsule& capsule, const Entity& entity) {
    return entity.isLocked || entity.definition->solid ? distanceBetween(capsule, entity.box()) < knockingDistance
                                                       : overlaps(capsule, entity.box());
}

void fireContacts(World& world, const Controls& controls) {
    checkForFall(world);
    enterCameraZones(world);
    forEachEntered<Checkpoint>(
        world, [&](EntityIndex index, const Checkpoint&) { return passCheckpoint(world, world.entities[index]); });
    fireGates<Exit>(world);
    fireGates<Door>(world);
    forEachEntered<Spring>(
        world, [&](EntityIndex index, const Spring&) { return mayFire(world) && throwParty(world, index); });
    fireTriggers(world);
    stepGuards(world);
    startBattles(world);
    stepInteraction(world, controls);
}

void disarmOverlapped(World& world) {
    disarm<Exit, Door, Spring, Trigger>(world);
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
    forEachEntered<CameraZone>(world, [&](EntityIndex, const CameraZone& zone) {
        changeCamera(world, zone.camera);
        return true;
    });
}

} // namespace diorama
