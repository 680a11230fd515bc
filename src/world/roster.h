#pragma once

#include "content/map_definition.h"
#include "world/reports.h"

namespace diorama {

/// Who takes part in what, worked out once for a map, so that no step looks through all its entities.
/// Each list is in the order of the map's file.
struct Roster {
    explicit Roster(const MapDefinition& map);

    template <class Details>
    [[nodiscard]] const std::vector<EntityIndex>& of() const {
        constexpr std::size_t type = indexOf<Details>(std::type_identity<decltype(EntityDefinition::details)>());
        return byType[type];
    }

    template <class Wanted, class... Types>
    static constexpr std::size_t indexOf(std::type_identity<std::variant<Types...>> /*variant*/) {
        constexpr std::array isWanted{std::is_same_v<Wanted, Types>...};
        static_assert(std::ranges::count(isWanted, true) == 1);
        return std::ranges::find(isWanted, true) - isWanted.begin();
    }

    std::array<std::vector<EntityIndex>, std::variant_size_v<decltype(EntityDefinition::details)>> byType;
    std::vector<EntityIndex> guards;
    /// Enemies whose touch starts a battle.
    std::vector<EntityIndex> fighters;
    std::vector<EntityIndex> interactables;
    /// Those with a `when` or a `locked_when`.
    std::vector<EntityIndex> conditionals;
    /// Those that block with a capsule. A tool may leave some out, and they then block nothing.
    std::vector<EntityIndex> solidFigures;
    std::vector<std::size_t> conditionalScenery;
};

} // namespace diorama
