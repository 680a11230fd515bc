#pragma once

#include "game/playthrough.h"
#include "solve/engine/script_watch.h"
#include "solve/engine/sites.h"

#include <set>

namespace diorama::solver {

using SceneId = std::uint32_t;

/// A map as scripts have shaped it, with a snapshot of the game there on which any story can be imposed.
struct Scene {
    Playthrough::Snapshot snapshot;
    Story story;
    /// Is a digest of what scripts have spawned, changed or moved, as far as that matters to a player.
    std::uint64_t shape = 0;
    std::uint64_t locals = 0;
    std::vector<Site> sites;
    /// Lists the solid things with open ground all round them. Whether they are there changes no way.
    std::vector<EntityIndex> islands;

    [[nodiscard]] const MapDefinition& map() const { return *snapshot.state().world.map; }
};

/// Keeps one scene for each way that a map has been seen to be. The first is the game before its first tick.
class Scenes {
public:
    Scenes(Playthrough& game, Variables& variables, const Locals& locals, std::span<const Stretch> stretches);

    /// Returns the scene that the game is in, which it makes if need be.
    SceneId present();
    /// Returns the known scene that is most like that of another play-through, if its map has any.
    [[nodiscard]] std::optional<SceneId> likeThatOf(const Playthrough& other, const Locals& itsLocals) const;

    [[nodiscard]] const Scene& operator[](SceneId id) const { return all_[id]; }
    [[nodiscard]] std::size_t count() const { return all_.size(); }
    /// Returns whether a map has been seen in more ways than are kept.
    [[nodiscard]] bool hasOverflowed(const std::string& map) const { return overflowed_.contains(map); }

private:
    [[nodiscard]] std::uint64_t digestOfLocals(const ById<std::uint64_t>& locals) const;
    void findAmbience();
    void name(std::vector<Site>& sites);

    Playthrough& game_;
    Variables& variables_;
    const Locals& locals_;
    std::span<const Stretch> stretches_;
    std::deque<Scene> all_;
    ById<std::vector<SceneId>> ofMap_;
    std::set<std::string> overflowed_;
    std::set<std::string> driftingLocals_;
    std::map<std::uint64_t, SiteName> names_;
};

} // namespace diorama::solver
