#include "world/insides/doors.h"

#include "world/abilities/boomerang.h"
#include "world/camera/direction.h"
#include "world/camera/steering.h"
#include "world/contacts.h"
#include "world/motion.h"
#include "world/music.h"
#include "world/party/trail.h"
#include "world/respawn.h"
#include "world/step.h"

namespace diorama {
namespace {

/// A follower further away than this is gathered at the leader.
constexpr double gatheringDistance = 2;
constexpr int menuDelayTicks = 7;
constexpr double fadeSnap = 0.025;

double targetFade(const World& world) {
    return isInside(world.place) && world.map->outsideFade ? 0 : 1;
}

void changePlace(World& world, Place place) {
    dropBoomerang(world);
    world.effects.clear();
    world.place = place;
    world.isDisturbed = true;
    world.prompt.reset();
    if (world.leader().place != Place::Everywhere) {
        world.leader().place = place;
    }
}

void swingDoors(World& world, Place inside, bool open) {
    if (isInside(inside)) {
        world.doorSwings[static_cast<std::size_t>(inside)] = {open, world.tick};
    }
}

/// A place, and all from which doors lead further and further in to it.
std::vector<Place> placesAround(const World& world, Place inner) {
    std::vector<Place> reached{inner};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const EntityIndex index : world.roster->of<Junction>()) {
            const Junction& door = *world.entities[index].definition->as<Junction>();
            if (door.to == reached[i] && std::ranges::count(reached, door.from) == 0) {
                reached.push_back(door.from);
            }
        }
    }
    return reached;
}

bool isWithin(const World& world, Place inner, Place outer) {
    return !isInside(outer) || std::ranges::count(placesAround(world, inner), outer) > 0;
}

/// Those of the player's place, and of the insides on the way to it, stand open.
void matchDoorsToPlace(World& world, std::optional<std::int64_t> since) {
    const std::vector<Place> open = isInside(world.place) ? placesAround(world, world.place) : std::vector<Place>();
    for (std::size_t i = 0; i < world.doorSwings.size(); ++i) {
        const bool isOpen = std::ranges::count(open, static_cast<Place>(i)) > 0;
        if (isOpen != world.doorSwings[i].isOpen || !since) {
            world.doorSwings[i] = {isOpen, since};
        }
    }
}

void rememberPlace(World& world) {
    world.wayBack.places[world.map->idOf(world.place)] = {world.camera.setup.rules, world.music.track};
}

/// The map's own values, if the player has never been there.
PlaceMemory memoryOf(const World& world, Place place) {
    const auto memory = world.wayBack.places.find(world.map->idOf(place));
    return memory != world.wayBack.places.end()
               ? memory->second
               : PlaceMemory{CameraSetup::of(world.map->camera).rules, world.map->music};
}

void enter(World& world, const EntityDefinition& definition, const Junction& door) {
    rememberPlace(world);
    playMusic(world, door.music.empty() ? world.music.track : door.music);
    for (const EntityIndex index : world.roster->of<Junction>()) {
        const EntityDefinition& other = *world.entities[index].definition;
        if (&other == &definition || (world.map->tieInsideDoors && other.as<Junction>()->from == door.from)) {
            world.wayBack.doors[other.id] = world.camera.setup.framing;
        }
    }
    setCamera(world, changedByDoor(world.camera.setup, door.camera));
}

void leave(World& world, const EntityDefinition& definition, const Junction& door) {
    const PlaceMemory memory = memoryOf(world, door.from);
    playMusic(world, memory.music);

    CameraSetup setup = world.camera.setup;
    // An orbit that the door never touched stays as the player has turned it.
    if (setup.rules.mode == CameraMode::Stage || memory.rules.mode == CameraMode::Stage) {
        const auto framing = world.wayBack.doors.find(definition.id);
        setup.framing =
            framing != world.wayBack.doors.end() ? framing->second : CameraSetup::of(world.map->camera).framing;
    }
    setup.rules = memory.rules;
    setCamera(world, setup);
}

} // namespace

void startPassage(World& world, EntityIndex doorIndex, bool walks) {
    const EntityDefinition& definition = *world.entities[doorIndex].definition;
    const Junction& door = *definition.as<Junction>();
    const bool isEntering = world.place == door.from;
    const Inside& inside = world.map->inside(door.to);

    takeLock(world, Lock::Door);
    world.passage = Passage{world.place, isEntering ? door.to : door.from};
    gatherStragglers(world, gatheringDistance);
    if (!world.locks.holds(Lock::Cutscene)) {
        world.reports.sound(inside.doorSound + (isEntering ? "_door_enter" : "_door_exit"));
    }
    const Camera before = world.camera;
    (isEntering ? enter : leave)(world, definition, door);
    keepSteering(world, before);
    swingDoors(world, door.to, isEntering);
    changePlace(world, world.passage->to);
    world.reports.log(isEntering ? HappeningKind::Enter : HappeningKind::Exit, inside.id);

    Entity& leader = world.leader();
    leader.body.drift = {};
    if (const std::optional<Vec3>& point = isEntering ? door.enterTo : door.exitTo; walks && point) {
        startWalk(world, leader, *point);
    }
}

void stepPassage(World& world) {
    if (!world.passage || world.leader().walk) {
        return;
    }
    if (!std::exchange(world.passage->isWalkOver, true)) {
        markRespawnPoint(world);
        world.reports.requests.emplace_back(InsideChanged{world.passage->from, world.passage->to});
    }
    if (world.music.fadeTicksLeft == 0) {
        world.passage.reset();
        world.locks.release(Lock::Door);
        // One more, since this tick's count has been made.
        world.menuDelay = menuDelayTicks + 1;
        disarmOverlapped(world);
    }
}

void setInside(World& world, Place place) {
    const Place before = world.place;
    if (place == before) {
        return;
    }
    if (isWithin(world, place, before)) {
        rememberPlace(world);
    } else {
        // The way to a neighbour is through the outside, and the limits of this inside must not hold there.
        const Place outer = isWithin(world, before, place) ? place : Place::Outside;
        setCamera(world, {world.camera.setup.framing, memoryOf(world, outer).rules, world.camera.setup.ease});
    }
    changePlace(world, place);
    matchDoorsToPlace(world, world.tick);
    if (isInside(before)) {
        world.reports.log(HappeningKind::Exit, world.map->idOf(before));
    }
    if (isInside(place)) {
        world.reports.log(HappeningKind::Enter, world.map->idOf(place));
    }
    world.reports.requests.emplace_back(InsideChanged{before, place});
    world.menuDelay = menuDelayTicks + 1;
    disarmOverlapped(world);
}

void snapToPlace(World& world, Place place) {
    changePlace(world, place);
    world.fade = targetFade(world);
    matchDoorsToPlace(world, std::nullopt);
}

void stepOutsideFade(World& world) {
    const double target = targetFade(world);
    const double eased = mix(world.fade, target, world.map->fadeSpeed);
    world.fade = std::abs(eased - target) <= fadeSnap ? target : eased;
}

} // namespace diorama
