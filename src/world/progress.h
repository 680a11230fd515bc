#pragma once

#include "base/random.h"
#include "content/game_definition.h"

namespace diorama {

/// Is enough to know an entity again in a later version of its game.
struct EntityTrace {
    std::string map;
    std::string id;
    /// Where its map puts it. Saves of the first format do not say.
    std::optional<Vec3> home;
    /// Says what it is and does, as in "pickup acorn".
    std::string likeness;

    bool operator==(const EntityTrace&) const = default;
};

/// What is remembered of an entity after its map is left.
struct EntityMemory {
    /// Forgotten on arriving in another area; otherwise kept for good.
    bool lastsForArea = false;
    bool removed = false;
    /// It has been tripped or frozen.
    bool on = false;
    /// Where a block was left.
    std::optional<Vec3> position;
    /// It follows from the map, and so is not among the fields.
    EntityTrace owner;

    bool operator==(const EntityMemory&) const = default;
    [[nodiscard]] auto fields() const { return std::tie(lastsForArea, removed, on, position); }
};

/// The part of the state that goes from map to map.
struct Progress {
    ById<Value> flags;
    /// Never holds a count of 0.
    ById<int> inventory;
    /// The first leads.
    std::vector<std::string> party;
    /// Everyone who wants to follow, in the order in which they joined; a map may not admit them all.
    std::vector<std::string> guests;
    bool stealth = false;
    bool forcesCloseFollow = false;
    /// The character whose picture stands for the whole party, or empty on foot.
    std::string vehicle;
    /// In the order in which they were first heard.
    std::vector<std::string> heardMusic;
    /// By uid, or else by "map/id".
    ById<EntityMemory> memories;
    Random random;

    [[nodiscard]] static Progress atStart(const GameDefinition& game, std::uint64_t seed) {
        return {.flags = game.flags, .party = game.party, .guests = game.followers, .random = {seed}};
    }

    [[nodiscard]] int countOf(std::string_view item) const {
        const auto held = inventory.find(item);
        return held == inventory.end() ? 0 : held->second;
    }

    [[nodiscard]] auto fields() const {
        return std::tie(flags, inventory, party, guests, stealth, forcesCloseFollow, vehicle, heardMusic, memories,
                        random);
    }
};

} // namespace diorama
