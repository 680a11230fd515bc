#pragma once

#include "check/finding.h"
#include "check/search/explore.h"

namespace diorama {

/// A map, searched from all its spawns. Goal i of the search space is its side i.
struct Survey {
    SearchSpace space;
    /// The spawn of each start.
    std::vector<EntityIndex> spawns;
    Exploration exploration;

    [[nodiscard]] const MapDefinition& map() const { return *space.world.map; }
    /// Also of one that a hook has spawned or changed as the map began.
    [[nodiscard]] const EntityDefinition& definitionOf(EntityIndex index) const {
        return *space.world.entities[index].definition;
    }
};

/// `world` is the map as a new game finds it.
[[nodiscard]] Survey surveyMap(const World& world, const SearchOptions& options);

/// Leaks, each played and replayed in `game`, and then the warnings.
[[nodiscard]] std::vector<Finding> findingsOf(const Survey& survey, const std::shared_ptr<const GameDefinition>& game,
                                              const SearchOptions& options);

/// Null if the move uses no ability.
[[nodiscard]] const Talent* talentOf(const SearchSpace& space, const Move& move);
/// Of the whole way to a visit.
[[nodiscard]] Needs needsOf(const Survey& survey, std::uint32_t visit);

/// For messages: `[1.5, 0, -3]`, and `the outside` or `the inside "house"`.
[[nodiscard]] std::string pointText(Vec3 point);
[[nodiscard]] std::string placeText(const MapDefinition& map, Place place);

} // namespace diorama
