#pragma once

#include "world/conditions.h"

/// Making a world, and putting the party on it.
namespace diorama {

/// What a new world starts from.
struct WorldSeed {
    std::shared_ptr<const GameDefinition> game;
    std::shared_ptr<const MapDefinition> map;
    Progress progress;
    /// Are used only while the world is made.
    GameFunctions* functions = nullptr;
    /// What was playing before, so that the same track is not started again.
    MusicState music;
};

/// The party stands at `spawn`, one of the map's, with no fade and no lock. `formerArea` is the area that it comes
/// from, if it comes from any: stealth mode and some memories last only within one.
[[nodiscard]] World makeWorld(WorldSeed seed, const EntityDefinition& spawn,
                              const std::optional<std::string>& formerArea = {});

/// The party stands where a save left it, or at its respawn point if there is no ground there.
[[nodiscard]] World restoreWorld(WorldSeed seed, const Whereabouts& here, const Whereabouts& respawnPoint);

/// Where the leader is.
[[nodiscard]] Whereabouts whereaboutsOf(const World& world);
/// Where a save goes on: with the party, even if another entity has control, and on the surface.
/// With room for any chain, a reference to an entity outlives a change of followers. A copy of a world has no such
/// room.
void makeRoomForChain(World& world);

[[nodiscard]] Whereabouts whereaboutsOfParty(const World& world);

/// As on arriving at that spawn.
[[nodiscard]] Whereabouts whereaboutsAt(const World& world, const EntityDefinition& spawn);

/// At once: the inside, its fade and the camera are snapped, and what the leader overlaps does not fire. An inside
/// or a track that no longer exists is taken as the outside or the map's music.
void placeParty(World& world, const Whereabouts& whereabouts);

/// A script's teleport: the camera goes along at once, and what the leader is put down in does not fire.
void relocate(World& world, Entity& entity, Vec3 position);

} // namespace diorama
