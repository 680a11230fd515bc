#include "world/placement.h"

#include "base/limits.h"
#include "world/abilities/boomerang.h"
#include "world/camera/direction.h"
#include "world/contacts.h"
#include "world/insides/doors.h"
#include "world/memories.h"
#include "world/motion.h"
#include "world/music.h"
#include "world/party/members.h"
#include "world/party/trail.h"
#include "world/presence.h"
#include "world/respawn.h"
#include "world/riding.h"
#include "world/shaping.h"
#include "world/solids.h"
#include "world/types/entity_rules.h"

namespace diorama {
namespace {

World populate(WorldSeed seed) {
    claimMemories(*seed.map, seed.progress.memories);
    World world{.game = std::move(seed.game),
                .map = std::move(seed.map),
                .progress = std::move(seed.progress),
                .music = std::move(seed.music)};
    world.roster = std::make_shared<Roster>(*world.map);
    if (seed.functions != nullptr) {
        world.scriptedAbilities = seed.functions->abilityNames();
    }
    world.sceneryExists.assign(world.map->scenery.size(), 1);
    world.doorSwings.resize(world.map->insides.size());
    makeRoomForChain(world);
    for (const EntityDefinition& definition : world.map->entities) {
        world.entities.push_back(makeEntity(world, definition));
    }
    world.locator = Locator(world.entities);
    startChain(world);
    testConditions(world, seed.functions, true);

    for (Entity& entity : std::span(world.entities).first(world.firstFollower()).subspan(1)) {
        const std::optional<Vec3> left =
            canBeBlock(*entity.definition) ? recall(world, *entity.definition).position : std::nullopt;
        if (left || entity.definition->movement != Movement::Disabled) {
            teleport(world, entity, left.value_or(entity.position()));
        }
    }
    return world;
}

Whereabouts whereaboutsOn(const World& world, const Body& body, double heading, Place place) {
    Whereabouts whereabouts{body.capsule.feet,  heading,           world.map->idOf(place),
                            world.camera.setup, world.music.track, world.wayBack};
    if (const Entity* ground = groundUnder(world, body)) {
        whereabouts.ride = Ride{ground->definition->id, ground->position(), ground->heading};
    }
    return whereabouts;
}

/// A save may name a track that the game no longer has.
std::string knownTrack(const World& world, const std::string& track) {
    return track.empty() || world.game->music.contains(track) ? track : world.map->music;
}

void placeLeader(World& world, const Whereabouts& whereabouts) {
    Vec3 position = whereabouts.position;
    double heading = whereabouts.heading;
    const std::optional<Ride>& ride = whereabouts.ride;
    if (const std::optional<EntityIndex> index = ride ? findEntity(world, ride->id) : std::nullopt) {
        Entity& ground = world.entities[*index];
        if (const auto mend = rulesOf(ground).mend) {
            mend(ground);
        }
        if (isSolid(world, ground, world.place)) {
            position = ground.toMap(turned(position - ride->position, -ride->heading));
            heading = wrapHeading(heading + ground.heading - ride->heading);
        }
    }
    world.leader().heading = heading;
    teleport(world, world.leader(), position);
}

} // namespace

World makeWorld(WorldSeed seed, const EntityDefinition& spawn, const std::optional<std::string>& formerArea) {
    const bool isNewArea = formerArea != seed.map->area;
    if (isNewArea) {
        std::erase_if(seed.progress.memories, [](const auto& entry) { return entry.second.lastsForArea; });
    }
    World world = populate(std::move(seed));
    applyAreaStealth(world, isNewArea);
    beginAtSpawn(world, spawn);
    return world;
}

World restoreWorld(WorldSeed seed, const Whereabouts& here, const Whereabouts& respawnPoint) {
    World world = populate(std::move(seed));
    world.respawnPoint = respawnPoint;
    placeParty(world, here);
    const Body& body = world.leader().body;
    if (!body.footing && !findGround(world, body.capsule, depthOfMapBelow(world, body.capsule.feet))) {
        placeParty(world, respawnPoint);
    }
    return world;
}

void makeRoomForChain(World& world) {
    const std::size_t spawned =
        std::max(world.firstFollower(), world.map->entities.size()) - world.map->entities.size();
    const std::size_t needed =
        world.map->entities.size() + spawned + limits::chainLength + world.game->companions.size();
    if (world.entities.capacity() < needed) {
        // Scripts that have spawned many will spawn more.
        world.entities.reserve(needed + spawned);
    }
}

Whereabouts whereaboutsOf(const World& world) {
    return whereaboutsOn(world, world.leader().body, world.leader().heading, world.place);
}

Whereabouts whereaboutsOfParty(const World& world) {
    const Entity& player = world.entities[0];
    if (world.leaderIndex != 0) {
        return whereaboutsOn(world, player.body, player.heading, player.place);
    }
    const bool isOffTheSurface = world.isOffTheGround();
    return whereaboutsOn(world, isOffTheSurface ? Body{player.body.capsule.at(world.ability->mark)} : player.body,
                         player.heading, world.place);
}

Whereabouts whereaboutsAt(const World& world, const EntityDefinition& spawn) {
    Whereabouts whereabouts{spawn.position, spawn.heading, world.map->idOf(spawn.place),
                            CameraSetup::of(world.map->camera), world.map->music};
    if (const Entity* ground = firstCarrierOf(world, spawn.position)) {
        whereabouts.ride = Ride{ground->definition->id, ground->definition->position, ground->definition->heading};
    }
    return whereabouts;
}

void placeParty(World& world, const Whereabouts& whereabouts) {
    dropBoomerang(world);
    world.wayBack = whereabouts.wayBack;
    for (auto& [id, place] : world.wayBack.places) {
        place.music = knownTrack(world, place.music);
    }
    snapToPlace(world, world.map->findInside(whereabouts.inside).value_or(Place::Outside));
    playMusic(world, knownTrack(world, whereabouts.music));
    placeLeader(world, whereabouts);
    gatherChain(world);
    disarmOverlapped(world);
    disarmMarkers(world);

    world.camera.setup = whereabouts.camera;
    if (!world.locks.holds(Lock::Cutscene)) {
        world.camera.focus = FocusOnLeader{};
    }
    snapCamera(world);
}

void relocate(World& world, Entity& entity, Vec3 position) {
    teleport(world, entity, position);
    if (&entity == &world.leader()) {
        disarmOverlapped(world);
        enterViewZones(world);
    }
    cutCameraTo(world, entity);
}

} // namespace diorama
