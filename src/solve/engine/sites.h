#pragma once

#include "script/scripts.h"
#include "solve/engine/story.h"

namespace diorama::solver {

/// Somewhere to stand on a map.
struct Anchor {
    Vec3 feet;
    Place place = Place::Outside;
};
using AnchorId = std::uint32_t;

/// Numbers anchors as they are met.
class Anchors {
public:
    AnchorId idOf(const Anchor& anchor);
    [[nodiscard]] const Anchor& operator[](AnchorId id) const { return all_[id]; }

private:
    std::deque<Anchor> all_;
    std::unordered_map<std::uint64_t, AnchorId> ids_;
};

/// A stretch that one of the game's playtests plays.
struct Stretch {
    std::string name;
    std::string map;
    Anchor start;
    /// Holds what the test was given at its start, which a player must have too.
    std::vector<Change> needs;
    std::vector<Change> changes;
    std::string lastMap;
    Anchor end;
    std::vector<Input> inputs;
};

/// Tells a site from all others of the game, in whatever state its map is.
using SiteName = std::uint32_t;

/// Something that a player can do on a map, and that may change the story.
struct Site {
    enum class Way {
        /// Sits through the opening of the game.
        Begin,
        Use,
        /// Walks into a trigger or a gift, or onto a plate.
        Touch,
        /// Takes an exit, or tries a gate that is locked.
        Pass,
        /// Goes from the place `from` to the place `to`.
        Enter,
        Hit,
        Push,
        Fight,
        // A line of play turns to these only when nothing else helps.
        BeSeen,
        Linger,
        Fall,
        OwnAbility,
        OwnAction,
        Menu,
        Vouched,
        /// Crosses ground that then falls away for good.
        Crumble,
    };

    Way way = Way::Begin;
    /// Is 0 for none.
    EntityIndex entity = 0;
    /// Is the entity's id, or the name of the ability, the action or the playtest.
    std::string id;
    Blow blow = Blow::Touch;
    Place from = Place::Outside;
    Place to = Place::Outside;
    const Stretch* stretch = nullptr;
    /// The leader cannot go through its box without setting it off.
    bool isStop = false;
    /// What it switches on goes off again after a while.
    bool isTimed = false;
    std::string map;
    SiteName name = 0;

    [[nodiscard]] bool isLastResort() const { return way >= Way::BeSeen; }
};

/// A site as it is got at from one part of a map.
struct Meeting {
    /// Is an index into the map's sites.
    std::uint32_t site = 0;
    AnchorId from = 0;
    /// The leader is here afterwards, unless a script moves it. Without one it stays at `from`.
    std::optional<AnchorId> landing;
    /// Is where a block is pushed to, or what an ability is aimed at.
    std::optional<AnchorId> aim;
    /// Tells apart the meetings of one site that have different aims.
    std::uint32_t tag = 0;
    /// Nobody who wants to finish the game would do it.
    bool isMischief = false;
    double distance = 0;
    /// Holds other places that would serve as `from`.
    std::vector<AnchorId> others;
    std::shared_ptr<const struct PushingRoute> pushing;
};

/// Lists the sites of a map, whether or not their entities are there at present. They have no names yet.
[[nodiscard]] std::vector<Site> sitesOf(const Scripts& scripts, std::span<const Stretch> stretches);

/// Returns whether an entity moves by itself, so that where it is means nothing.
[[nodiscard]] bool roams(const Entity& entity);
/// Returns whether it blocks, carries, throws or harms the leader, or leads somewhere.
[[nodiscard]] bool shapesGround(const Entity& entity);

/// Returns the member of the party who has an ability of that name, with the action that starts it.
[[nodiscard]] std::optional<std::pair<std::string, Action>> memberWith(const World& world, std::string_view ability);

} // namespace diorama::solver
