#pragma once

#include "content/map_definition.h"
#include "world/reports.h"

namespace diorama {

struct World;

/// The parts of a tick in which types take their steps. The first two come before anyone moves, and the rest after.
enum class Phase { Deciding, Sliding, Launching, Weighing, Collecting };

/// What entering a zone does, in the order in which zones are tested. From `Travel` on they take control, so the first
/// of those that fires silences the rest.
enum class Zone { View, RespawnPoint, Travel, Passage, Launch, Event };

/// Who takes part in what, so that no step looks through all of a map's entities. Each list is in rising order.
struct Roster {
    /// One function that steps entities, with all that it steps.
    struct System {
        Phase phase = Phase::Deciding;
        void (*step)(World&, std::span<const EntityIndex>) = nullptr;
        std::vector<EntityIndex> entities;
    };

    explicit Roster(const MapDefinition& map);

    void add(EntityIndex index, const EntityDefinition& entity);
    /// `entity` is the definition with which it was added.
    void remove(EntityIndex index, const EntityDefinition& entity);

    /// Those whose details are a `T`.
    template <class T>
    [[nodiscard]] std::span<const EntityIndex> of() const {
        const auto list = byDetails.find(Details::tagOf<T>());
        return list != byDetails.end() ? list->second : std::span<const EntityIndex>();
    }
    [[nodiscard]] std::span<const EntityIndex> zonesOf(Zone zone) const {
        return zones[static_cast<std::size_t>(zone)];
    }

    std::map<const void*, std::vector<EntityIndex>> byDetails;
    std::array<std::vector<EntityIndex>, static_cast<std::size_t>(Zone::Event) + 1> zones;
    std::vector<System> systems;
    std::vector<EntityIndex> carriers;
    std::vector<EntityIndex> targets;
    std::vector<EntityIndex> guards;
    /// Enemies whose touch starts a battle.
    std::vector<EntityIndex> fighters;
    std::vector<EntityIndex> interactables;
    /// Those with a `when`, a `locked_when` or an `active_when`.
    std::vector<EntityIndex> conditionals;
    /// Those that block with a capsule. A tool may leave some out, and they then block nothing.
    std::vector<EntityIndex> solidFigures;
    std::vector<std::size_t> conditionalScenery;
};

} // namespace diorama
