#pragma once

#include "world/abilities/ability_use.h"
#include "world/entity.h"
#include "world/locator.h"
#include "world/locks.h"
#include "world/party/chain.h"
#include "world/progress.h"
#include "world/roster.h"
#include "world/transitions.h"
#include "world/tween.h"
#include "world/types/entity_types.h"
#include "world/whereabouts.h"

namespace diorama {

/// Something that is only seen, for a moment.
struct Effect {
    enum class Kind { Puff, Dust, Leaves, Frost, Sparks, Splash, Confetti };
    static constexpr int lifetime = 30;

    Kind kind = Kind::Puff;
    Vec3 position;
    int age = 0;

    [[nodiscard]] auto fields() const { return std::tie(kind, position, age); }
};

constexpr auto namesOf(Effect::Kind) {
    return spelled("puff", "dust", "leaves", "frost", "sparks", "splash", "confetti");
}

/// The door leaves of one inside.
struct DoorSwing {
    bool isOpen = false;
    /// The tick on which they began to move; none if they were put there at once.
    std::optional<std::int64_t> since;

    [[nodiscard]] auto fields() const { return std::tie(isOpen, since); }
};

struct MusicState {
    /// The track that belongs here, or empty for silence.
    std::string track;
    /// What the jukebox plays in its place.
    std::string jukebox;
    int fadeTicksLeft = 0;

    [[nodiscard]] const std::string& playing() const { return jukebox.empty() ? track : jukebox; }
    [[nodiscard]] auto fields() const { return std::tie(track, jukebox, fadeTicksLeft); }
};

/// The direction that the player holds, as seen on the screen.
struct HeldDirection {
    Vec3 direction;
    /// The camera's heading before a zone or a door turned it, which the direction goes by until it changes.
    std::optional<double> heading;

    [[nodiscard]] auto fields() const { return std::tie(direction, heading); }
};

/// The entities that scripts have added to a map.
struct Spawned {
    ById<EntityIndex> indices;
    /// The indices that removed ones have left free.
    std::vector<EntityIndex> vacancies;
    /// How many there have been.
    std::int64_t count = 0;

    [[nodiscard]] auto fields() const { return std::tie(vacancies, count); }
};

/// The simulation of one map. It is a value: a copy goes on exactly as the original would.
/// `step.h` advances it; the other headers of this folder each hold one of its systems, as free functions.
struct World {
    std::shared_ptr<const GameDefinition> game;
    std::shared_ptr<const MapDefinition> map;
    std::shared_ptr<const Roster> roster;

    /// Ticks for which this map has run.
    std::int64_t tick = 0;
    Progress progress;
    Locks locks;
    /// The map's, in its order, starting with the player; then those that scripts have spawned; then the followers.
    std::vector<Entity> entities;
    Spawned spawned;
    std::vector<Tween> tweens;
    /// How many groups of tweens there have been.
    std::int64_t tweenGroups = 0;
    /// The player, unless a script has handed control to another.
    EntityIndex leaderIndex = 0;
    HeldDirection held;
    /// Where the leader's move of this tick began. Each tick sets it anew, so it is not among the fields.
    Vec3 leaderWas;
    /// The zones that the leader was carried through while it had no control, in the order in which they will fire.
    std::vector<EntityIndex> zonesDue;
    /// The zones that have fired since the player was last free. They do not come due, or a ride round and round
    /// through them would never give control back.
    std::vector<EntityIndex> zonesFired;
    Chain chain;
    RoutePlanner planner;
    /// For each piece of scenery, whether its `when` holds.
    std::vector<std::uint8_t> sceneryExists;
    /// Something fixed has appeared or gone, so that resting bodies must look again.
    bool isDisturbed = false;

    Place place = Place::Outside;
    /// The outside's brightness: 1 is daylight, 0 is black.
    double fade = 1;
    WayBack wayBack;
    std::vector<DoorSwing> doorSwings;
    Camera camera;
    Screen screen;
    /// Which of the map's moods holds. It is only seen, and so is not among the fields.
    std::optional<std::size_t> mood;
    MusicState music;

    std::optional<Passage> passage;
    std::optional<PartyJump> jump;
    std::optional<Departure> departure;
    std::optional<Arrival> arrival;
    std::optional<Respawn> respawn;
    Whereabouts respawnPoint;
    /// The respawn point moves to the leader as soon as that stands somewhere safe.
    bool wantsRespawnPoint = false;
    /// The party is back from a fall, and cannot fall again until the player presses something or a scene begins.
    bool isSpared = false;

    /// The abilities that scripts define, which may take the place of the engine's. It is not among the fields.
    std::vector<std::string> scriptedAbilities;
    std::optional<AbilityUse> ability;
    std::optional<Boomerang> boomerang;
    /// The entity that `interact` would use.
    std::optional<EntityIndex> prompt;
    /// Ticks, counted while no lock is held, for which no guard spots, no enemy attacks, and the menu stays shut.
    int spottingGrace = 0;
    int battleGrace = 0;
    int menuDelay = 0;
    std::vector<Effect> effects;
    /// A condition that fails is reported once a visit, not on every tick.
    std::vector<std::string> reportedFaults;

    Reports reports;
    /// Follows from the entities, and so is not among the fields.
    Locator locator;
    /// Working space for collision queries.
    mutable Gathered gathered;
    /// A condition is being tested, while the caller holds on to entities that a script must therefore leave alone.
    bool isInCondition = false;
    /// A script has failed during this visit, so a map that lies over another gives way to that.
    bool hasScriptFailed = false;

    [[nodiscard]] Entity& leader() { return entities[leaderIndex]; }
    [[nodiscard]] const Entity& leader() const { return entities[leaderIndex]; }
    /// Of one of `entities`.
    [[nodiscard]] EntityIndex indexOf(const Entity& entity) const { return &entity - entities.data(); }
    [[nodiscard]] EntityIndex firstFollower() const { return entities.size() - chain.followers.size(); }
    [[nodiscard]] bool isUsing(Ability which) const { return ability && ability->ability == which; }
    [[nodiscard]] bool isUnderground() const { return ability && ability->traits.goesUnder; }
    [[nodiscard]] bool isAloft() const { return ability && ability->traits.hovers; }
    [[nodiscard]] bool isCharging() const { return ability && ability->traits.charges; }
    [[nodiscard]] bool isOffTheGround() const { return isUnderground() || isAloft(); }
    [[nodiscard]] bool isFree() const { return !locks.any() && !isOffTheGround(); }
    /// Only one passage, party jump, respawn or travel runs at a time; a script's request waits until this is false.
    [[nodiscard]] bool isBusy() const { return passage || jump || departure || arrival || respawn; }
    void show(Effect::Kind kind, Vec3 position) { effects.push_back({kind, position}); }

    [[nodiscard]] auto fields() const {
        return std::tie(map->id, tick, progress, locks, entities, leaderIndex, held, zonesDue, zonesFired, chain,
                        planner, sceneryExists, isDisturbed, place, fade, wayBack, doorSwings, camera, screen, music,
                        passage, jump, departure, arrival, respawn, respawnPoint, wantsRespawnPoint, isSpared, ability,
                        boomerang, prompt, spottingGrace, battleGrace, menuDelay, effects, reportedFaults, spawned,
                        tweens);
    }
};

/// The input of one tick, with the actions that were not held on the tick before.
struct Controls {
    Input input;
    ActionSet pressed;
};

} // namespace diorama
