#pragma once

#include "world/abilities/ability_rules.h"
#include "world/conditions.h"
#include "world/interaction.h"
#include "world/world.h"

namespace diorama {

/// What a new game must be started with for something to be so.
struct Needs {
    /// Each is NAME=VALUE.
    std::vector<std::string> flags;
    /// Each is NAME=COUNT.
    std::vector<std::string> items;
    /// Those who must be added to the party.
    std::vector<std::string> members;
    /// No input file can arrange it: it takes a script's answer.
    bool takesPlaying = false;

    void include(const Needs& more);
    auto operator<=>(const Needs&) const = default;
};

/// A character who can be put in the lead.
struct Lead {
    std::string character;
    Capsule capsule;
    Needs needs;
};

struct Talent {
    const AbilityRules* rules = nullptr;
    Action action = Action::Ability;
    /// Index into the search space's leads.
    std::size_t lead = 0;
    Needs needs;
};

/// Another way for the map to be: with a condition the other way round, or with all that one ability cuts or freezes.
struct Variant {
    /// Something that exists, is locked, is active or is frozen where it was not, or the reverse.
    struct Part {
        enum class Kind { Scenery, Entity, Lock, Activity, Ice };

        Kind kind = Kind::Entity;
        /// Into the map's scenery, or the world's entities.
        std::size_t index = 0;

        /// Doing it again undoes it.
        void flip(World& world) const;
    };

    std::vector<Part> parts;
    Needs needs;
    /// Index into the search space's talents, if the player brings it about with an ability.
    std::optional<std::size_t> tool;
};

/// One of the poses through which a platform passes.
struct Station {
    EntityIndex platform = 0;
    Vec3 position;
    double heading = 0;
    /// Indices of the stations that a rider gets to next.
    std::vector<std::size_t> next;
    Needs needs;
};

/// Where a door's passage leaves the leader, standing clear of the door.
struct Side {
    EntityIndex door = 0;
    Place place = Place::Outside;
    Vec3 feet;
    /// The door names neither of its points, so which side is which was judged from the walls around.
    bool isGuessed = false;
    /// The landing of a launcher that passes the door.
    bool isLanding = false;
};

/// A point that the search tries to stand on.
struct Goal {
    /// The leader's feet may be this far above or below it.
    static constexpr double height = 0.75;

    Vec3 point;
    /// Measured horizontally.
    double within = 0.1;
    /// The inside that the player must be in, or the outside. Default: any.
    std::optional<Place> place;
    /// A gift to take or a launcher to set off, where nobody can stand. The route ends wherever the leader comes down.
    std::optional<EntityIndex> touch;
    /// Something that must be within reach from there.
    std::optional<EntityIndex> use;
    /// Lists, in rising order, the entities that the way there must not touch.
    std::vector<EntityIndex> shuns;

    [[nodiscard]] bool isMetAt(const World& world, Vec3 feet) const {
        return !touch && length(flat(feet - point)) <= within && std::abs(feet.y - point.y) <= height &&
               place.value_or(world.place) == world.place && (!use || isWithinReach(world, world.entities[*use], feet));
    }
};

/// Something near which walking is not all that there is to do.
struct Landmark {
    enum class Kind { Entity, Tunnel, Variant, Station, Goal };

    Kind kind = Kind::Entity;
    /// Into the world's entities, the map's scenery, or the search space's list of that kind.
    std::size_t index = 0;
    Bounds bounds;
    /// Into a variant's parts.
    std::size_t part = 0;

    /// Holds all the space from which it can make a difference. It is larger than `bounds` for a variant's part.
    Bounds influence = bounds;
};

/// A map held still for searching, with all that the player could change about it.
struct SearchSpace {
    enum class Scope {
        /// With this party, these flags and these items.
        AsItIs,
        /// With any character, and each condition either way.
        AsItCouldBe,
    };

    SearchSpace(const World& original, Scope scope, GameFunctions* functions);

    /// Call once, before searching.
    void setGoals(std::vector<Goal> wanted);

    /// Returns the stops that any of the leads would touch from there.
    [[nodiscard]] std::vector<EntityIndex> stopsAt(Vec3 feet, Place place) const;
    /// Null if nobody has an ability with that trait.
    [[nodiscard]] const Talent* talentThat(bool AbilityTraits::* trait) const;
    /// Where walking through a door into `place` ends, if there is ground there.
    [[nodiscard]] const Side* sideOf(EntityIndex door, Place place) const;

    /// Without followers, enemies, wanderers and moving platforms.
    World world;
    /// The first is the leader.
    std::vector<Lead> leads;
    /// Indices of the leads worth walking with: the leader, and any who fit where those before them do not.
    std::vector<std::size_t> walkers;
    /// The easiest way to each ability.
    std::vector<Talent> talents;
    std::vector<Variant> variants;
    std::vector<Station> stations;
    std::vector<Side> sides;
    /// Indices of the sides that are walked to, by their door and their place.
    std::map<std::pair<EntityIndex, Place>, std::size_t> walkedSides;
    /// For each launcher that throws the party, where the leader is on each tick in the air.
    std::map<EntityIndex, std::vector<Vec3>> curves;
    /// Lists, in rising order, the entities whose touch is a step of the story. A move says which of them it enters, or
    /// else fails if they are shunned. Set these two before the goals.
    std::vector<EntityIndex> stops;
    bool shunsStops = false;
    /// If false, what is taken by touch is no landmark, so that walks go straight past it. Set it before the goals.
    bool seeksGifts = true;
    std::vector<Goal> goals;
    /// Indices of those that have a `touch`.
    std::vector<std::uint32_t> touchGoals;
    std::vector<Landmark> landmarks;
    BoundsTree landmarkTree;
    /// Whoever falls below this will meet nothing more.
    double bottom = 0;
    /// The side of a cell. Two points in one cell are too near for a wall to stand between them.
    double cell = 0;
};

/// The middle of the top of a platform at that station.
[[nodiscard]] Vec3 topAt(const SearchSpace& space, const Station& station);

/// Whether `interact` does anything with it.
[[nodiscard]] bool isUsable(const EntityDefinition& definition);

/// Whether the player is meant to get to it: an exit, a gift, or something to interact with.
[[nodiscard]] bool isPrize(const EntityDefinition& definition);

} // namespace diorama
