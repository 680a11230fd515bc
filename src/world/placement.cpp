#include "world/placement.h"

#include "base/limits.h"
#include "world/abilities/boomerang.h"
#include "world/camera/direction.h"
#include "world/conditions.h"
#include "world/contacts.h"
#include "world/insides/doors.h"
#include "world/motion.h"
#include "world/music.h"
#include "world/party/members.h"
#include "world/party/trail.h"
#include "world/presence.h"
#include "world/respawn.h"

namespace diorama {
namespace {

/// Whether it blocks with a collider at least some of the time.
bool canBlock(const EntityDefinition& definition) {
    const Gate* gate = definition.gate();
    return definition.collision && (definition.solid || definition.as<Droplet>() ||
                                    (gate && (gate->lockedWhen || gate->opensOn == OpensOn::Interact)));
}

Entity makeEntity(const World& world, const EntityDefinition& definition) {
    const EntityMemory memory = recall(world, definition);
    Entity entity{.definition = &definition,
                  .body = {.capsule = {definition.position, definition.radius, definition.height}},
                  .heading = definition.heading,
                  .place = definition.place,
                  .removed = memory.removed,
                  .character = definition.character};
    if (definition.as<Actor>()) {
        entity.state = ActorState{};
    } else if (definition.as<Platform>()) {
        entity.state = PlatformState{};
    } else if (definition.as<Switch>()) {
        entity.state = SwitchState{memory.on};
    } else if (definition.as<Droplet>()) {
        entity.state = IceState{memory.on};
    }
    if (canBlock(definition)) {
        entity.collider.emplace(*definition.collision, entity.pose() * definition.collisionTransform);
    }
    return entity;
}

World populate(WorldSeed seed) {
    World world{.game = std::move(seed.game),
                .map = std::move(seed.map),
                .scripts = seed.scripts,
                .progress = std::move(seed.progress),
                .music = std::move(seed.music)};
    world.roster = std::make_shared<const Roster>(*world.map);
    world.sceneryExists.assign(world.map->scenery.size(), 1);
    world.doorSwings.resize(world.map->insides.size());
    // With room for any chain, a reference to an entity outlives a change of followers.
    world.entities.reserve(world.map->entities.size() + limits::chainLength + world.game->companions.size());
    for (const EntityDefinition& definition : world.map->entities) {
        world.entities.push_back(makeEntity(world, definition));
    }
    world.locator = Locator(world.entities);
    startChain(world);
    testConditions(world, true);

    for (Entity& entity : std::span(world.entities).first(world.firstFollower()).subspan(1)) {
        const std::optional<Vec3> left =
            entity.definition->as<Droplet>() ? recall(world, *entity.definition).position : std::nullopt;
        if (left || entity.definition->movement != Movement::Disabled) {
            teleport(world, entity, left.value_or(entity.position()));
        }
    }
    return world;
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
    const auto mended = [&](Whereabouts whereabouts) {
        const auto mend = [&](std::string& track) {
            track = track.empty() || world.game->music.contains(track) ? track : world.map->music;
        };
        mend(whereabouts.music);
        for (auto& [id, place] : whereabouts.wayBack.places) {
            mend(place.music);
        }
        return whereabouts;
    };
    placeParty(world, mended(here));
    world.respawnPoint = mended(respawnPoint);
    return world;
}

Whereabouts whereaboutsOf(const World& world) {
    return {world.leader().position(), world.leader().heading, world.map->idOf(world.place),
            world.camera.setup,        world.music.track,      world.wayBack};
}

Whereabouts whereaboutsAt(const World& world, const EntityDefinition& spawn) {
    return {spawn.position, spawn.heading, world.map->idOf(spawn.place), CameraSetup::of(world.map->camera),
            world.map->music};
}

void placeParty(World& world, const Whereabouts& whereabouts) {
    dropBoomerang(world);
    world.wayBack = whereabouts.wayBack;
    snapToPlace(world, world.map->findInside(whereabouts.inside).value_or(Place::Outside));
    playMusic(world, whereabouts.music);

    Entity& leader = world.leader();
    leader.heading = whereabouts.heading;
    teleport(world, leader, whereabouts.position);
    gatherChain(world);
    disarmOverlapped(world);
    disarmMarkers(world);

    world.camera.setup = whereabouts.camera;
    if (!world.locks.holds(Lock::Cutscene)) {
        world.camera.focus = FocusOnLeader{};
    }
    snapCamera(world);
}

} // namespace diorama
