#include "dev/carry_over.h"

#include "base/hasher.h"
#include "base/text.h"
#include "content/load/entity_factory.h"
#include "content/restyle.h"
#include "game/open_game.h"
#include "game/saves/upgrade.h"
#include "world/camera/direction.h"
#include "world/contacts.h"
#include "world/insides/doors.h"
#include "world/leader.h"
#include "world/motion.h"
#include "world/party/members.h"
#include "world/party/trail.h"
#include "world/respawn.h"
#include "world/riding.h"
#include "world/shaping.h"
#include "world/solids.h"

#include <fmt/core.h>

namespace diorama {
namespace {

/// For a value that play may have changed for a reason of its own.
template <class T>
void followIfUntouched(T& value, const T& before, const T& after) {
    if (value == before) {
        value = after;
    }
}

const Entity* namesake(const World& world, const EntityDefinition& definition) {
    const std::optional<EntityIndex> index = findEntity(world, definition.id);
    const Entity* entity = index ? &world.entities[*index] : nullptr;
    return entity != nullptr && entity->definition->type == definition.type ? entity : nullptr;
}

/// Of the keys that say where an entity is and goes.
std::uint64_t placementOf(const EntityDefinition& definition, const MapDefinition& map) {
    Hasher hasher;
    hasher.add(definition.position);
    hasher.add(definition.heading);
    hasher.add(map.idOf(definition.place));
    hasher.add(definition.movement);
    const auto addPath = [&](const std::vector<Waypoint>& path) {
        for (const Waypoint& point : path) {
            hasher.add(point.at);
            hasher.add(point.heading);
        }
    };
    if (const Actor* actor = definition.as<Actor>()) {
        addPath(actor->path);
        hasher.add(actor->behaviorName.name);
    } else if (const Course* platform = definition.as<Course>()) {
        addPath(platform->path);
        hasher.add(platform->pathMode);
        hasher.add(platform->spin == 0);
    }
    return hasher.digest();
}

/// What a tween has done is in no key. `usual` is the definition before any script changed it.
std::shared_ptr<const EntityDefinition> withTweenedLook(EntityDefinition now, const EntityDefinition& before,
                                                        const EntityDefinition& usual) {
    if (before.scale != usual.scale) {
        rescale(now, before.scale);
    }
    if (before.color && before.color != usual.color) {
        recolor(now, *before.color);
    }
    return std::make_shared<const EntityDefinition>(std::move(now));
}

/// Spawns an entity again from the keys that a script gave it. The error is a whole message.
std::expected<void, std::string> respawn(const World& former, const Entity& was, EntityFactory& factory, World& world) {
    const EntityDefinition& before = *was.definition;
    const EntityFactory::Result read = factory.make(*before.scriptKeys, "");
    if (!read) {
        return std::unexpected(read.error());
    }
    EntityDefinition now = **read;
    now.persist = before.persist;
    if (const auto own = world.map->entityIndices.find(now.id);
        own != world.map->entityIndices.end() && former.map->entityIndices.contains(now.id)) {
        // It took the id of one that had been removed.
        world.entities[own->second].removed = true;
    }
    const auto index = spawnEntity(world, withTweenedLook(std::move(now), before, **read));
    if (!index) {
        return std::unexpected(index.error());
    }
    const Place place = world.map->findInside(former.map->idOf(was.place)).value_or(Place::Outside);
    world.entities[*index].place = was.place == Place::Everywhere ? was.place : place;
    return {};
}

/// Lays the keys that scripts gave an entity over those that its map gives it now.
std::expected<void, std::string> reapply(const World& former, const Entity& was, EntityFactory& factory, World& world) {
    const EntityDefinition& before = *was.definition;
    const bool isMember = before.as<PartyMember>() != nullptr;
    const std::optional<EntityIndex> index = isMember ? findMember(world, was.character) : findEntity(world, before.id);
    if (!index) {
        return {};
    }
    const Node keys = before.scriptKeys ? *before.scriptKeys : Node{};
    const EntityDefinition& usual = former.map->entities[isMember ? 0 : former.indexOf(was)];
    const EntityFactory::Result now = factory.change(*world.entities[*index].definition, keys);
    if (!now) {
        return std::unexpected(now.error());
    }
    changeEntity(world, *index, withTweenedLook(**now, before, usual), isMember ? Node{} : keys);
    return {};
}

void carryScriptsWork(const World& former, World& world, const Extensions& extensions, Diagnostics& diagnostics) {
    EntityFactory factory(world.game, world.map, extensions);
    for (const Entity& was : former.entities) {
        if (!was.ownDefinition || was.removed) {
            continue;
        }
        if (const auto kept = (was.serial != 0 ? respawn : reapply)(former, was, factory, world); !kept) {
            diagnostics.warning(
                {}, fmt::format("what scripts made of {} is not kept: {}", inQuotes(was.definition->id), kept.error()));
        }
    }
    // An id that was made up for one of them must not be made up again.
    world.spawned.count = std::max(world.spawned.count, former.spawned.count);
}

void carryEntities(const World& former, World& world) {
    for (Entity& entity : std::span(world.entities).first(world.firstFollower()).subspan(1)) {
        const Entity* was = namesake(former, *entity.definition);
        if (was == nullptr || (was->serial == 0) != (entity.serial == 0) ||
            placementOf(*was->definition, *former.map) != placementOf(*entity.definition, *world.map)) {
            continue;
        }
        if (was->position() != entity.position() || was->heading != entity.heading) {
            entity.heading = was->heading;
            teleport(world, entity, was->position());
        }
        entity.state = was->state;
        entity.isOn = was->isOn;
        entity.isFrozen = was->isFrozen;
        entity.isAway = was->isAway;
        entity.removed = was->removed;
        entity.clip = was->clip;
        entity.clipSince = was->clipSince;
        entity.clipLoops = was->clipLoops;
        entity.walk.reset();
        if (std::optional<Walk> walk = was->walk) {
            // The entity that carried its target may have another index now.
            walk->target = aimOfWalk(world, entity, positionOf(former, walk->target));
            resumeWalk(world, entity, *walk);
        }
        entity.body.velocity = was->body.velocity;
    }
}

/// Where the leader can stand at a place: there, or on ground that has been raised over it, or below it.
std::optional<Vec3> standingAt(const World& world, Vec3 position) {
    for (const double lift : {0, 1, 2, 4, 8}) {
        const Capsule capsule = world.leader().body.capsule.at(position + up * lift);
        const std::optional<Ground> ground =
            findGround(world, capsule, std::max(capsule.feet.y - world.map->killY, 0.0));
        if (ground && !isInDanger(world, capsule.at(ground->feet))) {
            return ground->feet;
        }
    }
    return std::nullopt;
}

/// Returns whether the party is where it stood, if perhaps a little higher or lower.
bool findFooting(World& world, Whereabouts here, Diagnostics& diagnostics) {
    if (world.leader().body.footing && !isInDanger(world, world.leader().body.capsule)) {
        return true;
    }
    if (const std::optional<Vec3> feet = standingAt(world, world.leader().position())) {
        here.position = *feet;
        here.ride.reset();
        placeParty(world, here);
        return true;
    }
    placeParty(world, world.respawnPoint);
    const bool hasRespawnPoint = world.leader().body.footing && !isInDanger(world, world.leader().body.capsule);
    if (!hasRespawnPoint) {
        beginAtSpawn(world, *world.map->findSpawn("").value());
    }
    diagnostics.warning({}, std::string("the ground under the party is gone, so it is back at ") +
                                (hasRespawnPoint ? "its respawn point" : "the map's first spawn"));
    return false;
}

void carryFollowers(const World& former, World& world) {
    const auto theirs = std::span(former.entities).subspan(former.firstFollower());
    for (Entity& follower : std::span(world.entities).subspan(world.firstFollower())) {
        const auto was = std::ranges::find(theirs, follower.character, &Entity::character);
        if (was == theirs.end()) {
            continue;
        }
        if (const auto ground = findGround(world, follower.body.capsule.at(was->position()), 1)) {
            setPose(world, follower, ground->feet, was->heading);
        }
    }
    relayTrail(world);
}

void carryControl(const World& former, World& world) {
    const Entity* leader = former.leaderIndex != 0 ? namesake(world, *former.leader().definition) : nullptr;
    if (leader != nullptr) {
        const Place place = world.map->findInside(former.map->idOf(former.place)).value_or(Place::Outside);
        handControlTo(world, leader - world.entities.data());
        snapToPlace(world, place);
    }
    if (const auto* index = std::get_if<EntityIndex>(&former.camera.focus); index == nullptr) {
        world.camera.focus = former.camera.focus;
    } else if (const Entity* target =
                   *index < former.firstFollower() ? namesake(world, *former.entities[*index].definition) : nullptr) {
        world.camera.focus = static_cast<EntityIndex>(target - world.entities.data());
    }
    world.camera.anchor = former.camera.anchor;
    world.camera.orbit.isCentered = former.camera.orbit.isCentered;
    snapCamera(world);
}

} // namespace

Progress carryProgress(const World& former, const GameDefinition& game, const Progress& first) {
    const GameDefinition& before = *former.game;
    Progress progress = former.progress;
    for (const auto& [name, value] : game.flags) {
        const auto declared = before.flags.find(name);
        if (declared == before.flags.end() || kindOf(declared->second) != kindOf(value)) {
            progress.flags[name] = first.flags.at(name);
        } else {
            followIfUntouched(progress.flags[name], declared->second, value);
        }
    }
    followIfUntouched(progress.party, before.party, game.party);
    followIfUntouched(progress.guests, before.followers, game.followers);
    std::erase_if(progress.guests,
                  [&](const std::string& guest) { return std::ranges::count(progress.party, guest) > 0; });
    // What the author has just taken out of the game is no news.
    Diagnostics unheard;
    fitToGame(progress, game, unheard);
    return progress;
}

World carryWorld(const World& former, WorldSeed seed, const Extensions& extensions, Diagnostics& diagnostics) {
    const Entity& player = former.entities[0];
    const Whereabouts stood = whereaboutsOfParty(former);

    const ById<Ambience> ambiences = ambiencesOf(*former.map);
    const Whereabouts here = followEdits(stood, ambiences, *seed.map, Precedence::Author);
    const Whereabouts respawnPoint = followEdits(former.respawnPoint, ambiences, *seed.map, Precedence::Author);
    if (here.inside.empty() && !stood.inside.empty()) {
        diagnostics.warning({}, "the inside " + inQuotes(stood.inside) + " is gone, so the party is outside");
    }
    World world = restoreWorld(std::move(seed), here, respawnPoint);
    world.tick = former.tick;
    world.screen = former.isBusy() ? Screen{} : former.screen;
    world.spottingGrace = former.spottingGrace;
    world.battleGrace = former.battleGrace;
    keepGuests(world, former.chain.presentGuests);

    carryScriptsWork(former, world, extensions, diagnostics);
    // The party may stand on a platform, so it is placed again once those are where they were.
    carryEntities(former, world);
    placeParty(world, here);
    if (!player.body.footing || findFooting(world, here, diagnostics)) {
        world.leader().body.velocity = player.body.velocity;
        world.leader().body.drift = player.body.drift;
        carryFollowers(former, world);
        carryControl(former, world);
    }
    if (world.respawnPoint.inside == world.map->idOf(world.place) && !world.respawnPoint.ride &&
        !standingAt(world, world.respawnPoint.position)) {
        markRespawnPoint(world);
    }
    return world;
}

} // namespace diorama
