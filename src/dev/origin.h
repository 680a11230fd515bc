#pragma once

#include "dev/standpoint.h"
#include "game/playthrough.h"
#include "game/saves/save_store.h"

namespace diorama {

struct AssetCache;

/// All that a play-through takes along into another version of its game: everything but what only Lua holds.
struct Bookmark {
    [[nodiscard]] static Bookmark of(const Playthrough& playthrough);

    std::int64_t tick = 0;
    World world;
    CapturedState state;
    std::string language;
    int textSpeed = 0;
    std::optional<BattleResult> battles;
    SaveStore saves;
    std::string usualSlot;
    std::int64_t playTicks = 0;
    ActionSet held;
    ActionSet heldInMenus;
    DialogueLog said;
};

struct Destination {
    std::string map;
    /// Empty for the map's first.
    std::string spawn;
};

/// How a play-through begins. Opening it again gives the very same one.
struct Origin {
    std::shared_ptr<const GameDefinition> game;
    /// For one with no bookmark.
    StartOptions start;
    std::optional<Standpoint> standpoint;
    /// May be null.
    std::shared_ptr<const Bookmark> bookmark;
    /// The bookmark's party arrives there. With none it stays where it stood, and nothing of an arrival is run.
    std::optional<Destination> destination;

    /// Filled in by `open`. A map that is there already is not loaded again.
    std::shared_ptr<const MapDefinition> map;

    [[nodiscard]] std::int64_t tick() const { return bookmark ? bookmark->tick : 0; }
    /// Nothing if it reported an error. `assets` may be null.
    [[nodiscard]] std::optional<Playthrough> open(Host host, AssetCache* assets, Diagnostics& diagnostics);
};

/// Whether the player has control and no scene is under way or due, and no map is set aside, so that a bookmark loses
/// nothing that shows.
[[nodiscard]] bool isAtRest(const Playthrough& playthrough);

} // namespace diorama
