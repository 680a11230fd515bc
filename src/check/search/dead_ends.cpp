#include "check/search/dead_ends.h"

#include "base/text.h"
#include "check/search/leaks.h"
#include "world/abilities/ability_rules.h"
#include "world/types/entity_rules.h"

#include <fmt/core.h>

#include <set>

namespace diorama {
namespace {

using Marks = std::vector<bool>;
using Links = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

/// Spots in neighbouring squares of these sizes are taken to have one cause.
constexpr double trapSquare = 2;
constexpr double edgeSquare = 8;
/// Getting this near to a spawn is getting back to it.
constexpr double homeDistance = 0.95;

/// Marks all that sorted links lead to from what is marked, but nothing that is barred.
void spread(Marks& marks, const Links& links, const Marks& barred) {
    std::vector<std::uint32_t> open;
    for (std::uint32_t i = 0; i < marks.size(); ++i) {
        if (marks[i]) {
            open.push_back(i);
        }
    }
    while (!open.empty()) {
        const std::uint32_t from = open.back();
        open.pop_back();
        for (const auto& [same, to] : std::ranges::equal_range(links, from, {}, &Links::value_type::first)) {
            if (!marks[to] && !barred[to]) {
                marks[to] = true;
                open.push_back(to);
            }
        }
    }
}

/// The first visit of each group of marked ones that lie together in one place.
std::vector<std::uint32_t> firstOfEachGroup(std::span<const Visit> visits, const Marks& marks, double side) {
    using Square = std::tuple<Place, int, int>;
    const auto squareOf = [&](std::size_t i) {
        const Spot& spot = visits[i].spot();
        return Square(spot.place, static_cast<int>(std::floor(spot.feet.x / side)),
                      static_cast<int>(std::floor(spot.feet.z / side)));
    };
    std::set<Square> left;
    for (std::size_t i = 0; i < visits.size(); ++i) {
        if (marks[i]) {
            left.insert(squareOf(i));
        }
    }
    std::vector<std::uint32_t> firsts;
    for (std::uint32_t i = 0; i < visits.size(); ++i) {
        if (!marks[i] || left.erase(squareOf(i)) == 0) {
            continue;
        }
        firsts.push_back(i);
        for (std::vector<Square> open{squareOf(i)}; !open.empty();) {
            const auto [place, x, z] = open.back();
            open.pop_back();
            for (int k = 0; k < 9; ++k) {
                if (const Square next(place, x + k % 3 - 1, z + k / 3 - 1); left.erase(next) > 0) {
                    open.push_back(next);
                }
            }
        }
    }
    return firsts;
}

/// Such an ability may lead anywhere, so nothing can be called out of reach.
bool hasScriptedAbility(const World& world) {
    return std::ranges::any_of(world.game->characters, [&](const auto& entry) {
        return std::ranges::any_of(entry.second.abilities, [&](const AbilitySlot& slot) {
            return abilityIn(world, slot) == Ability::Scripted;
        });
    });
}

class DeadEnds {
public:
    DeadEnds(const Survey& survey, const ReplayMaker& replayTo)
        : survey_(survey), replayTo_(replayTo), map_(survey.map()), visits_(survey.exploration.visits),
          entityTree_(static_cast<std::uint32_t>(map_.entities.size()),
                      [this](std::uint32_t i) { return Bounds{}.with(map_.entities[i].position); }) {
        for (const std::uint32_t visit : leakingVisits(survey)) {
            if (const Place place = visits_[visit].spot().place; isInside(place)) {
                leaky_.insert(place);
            }
        }
    }

    std::vector<Finding> find() {
        if (!survey_.exploration.wasCutShort && !hasScriptedAbility(survey_.space.world)) {
            findUnreachable();
            for (const std::uint32_t visit : firstOfEachGroup(visits_, trapped(), trapSquare)) {
                warnAt(visit, "trap", "a player who gets to",
                       "has no way back; add a way out, or a hazard that returns the party");
            }
        }
        const Marks falls = marking([&](const Visit& visit) { return visit.fallsOut && isSound(visit); });
        for (const std::uint32_t visit : firstOfEachGroup(visits_, falls, edgeSquare)) {
            warnAt(visit, "out-of-bounds", "the player can fall out of the world from",
                   "and its surroundings; fence the edge (scenery may be invisible), or put a hazard below it");
        }
        return std::move(findings_);
    }

private:
    [[nodiscard]] Marks marking(auto isMarked) const {
        Marks marks(visits_.size());
        for (std::size_t i = 0; i < visits_.size(); ++i) {
            marks[i] = isMarked(visits_[i]);
        }
        return marks;
    }

    [[nodiscard]] bool isSound(const Visit& visit) const { return !leaky_.contains(visit.spot().place); }

    void findUnreachable() {
        Marks isMet(survey_.space.world.entities.size());
        for (const auto& [visit, entity] : survey_.exploration.meetings) {
            isMet[entity] = true;
        }
        std::set<Place> entered{Place::Everywhere, Place::Outside};
        for (const Visit& visit : visits_) {
            entered.insert(visit.spot().place);
        }
        std::set<Place> reported;
        for (EntityIndex index = 1; index < map_.entities.size(); ++index) {
            const EntityDefinition& entity = survey_.definitionOf(index);
            if (!isPrize(entity) || isMet[index] || leaky_.contains(entity.place)) {
                continue;
            }
            if (entered.contains(entity.place)) {
                findings_.push_back(
                    {.code = "unreachable",
                     .where = entity.where,
                     .message = fmt::format("the player cannot get to the {} {} at {} from any spawn; "
                                            "move it, or add a way there",
                                            entity.type, inQuotes(entity.id), pointText(entity.position)),
                     .route = {entity.position},
                     .subject = entity.id});
            } else if (reported.insert(entity.place).second) {
                findings_.push_back(
                    {.code = "unreachable",
                     .where = entity.where,
                     .message = fmt::format("the player cannot get into {}, and so not to {} or anything else in it; "
                                            "give it a door that can be reached",
                                            placeText(map_, entity.place), inQuotes(entity.id)),
                     .route = {entity.position},
                     .subject = map_.idOf(entity.place)});
            }
        }
    }

    /// At a spawn, at an exit, or where a script may help; or not explored, so that nothing can be said.
    [[nodiscard]] Marks waysOut() const {
        std::vector<Spot> homes;
        for (const Visit& visit : visits_) {
            if (!visit.parent) {
                homes.push_back(visit.spot());
            }
        }
        const BoundsTree homeTree(static_cast<std::uint32_t>(homes.size()),
                                  [&](std::uint32_t i) { return Bounds{}.with(homes[i].feet); });
        std::vector<std::uint32_t> near;
        Marks marks = marking([&](const Visit& visit) {
            homeTree.find(visit.patch.grown(homeDistance), near);
            const auto isAt = [&](std::uint32_t index) {
                const Spot& home = homes[index];
                const bool isInPatch = visit.patch.grown(up * homeDistance).overlaps({home.feet, home.feet});
                return home.place == visit.spot().place &&
                       (isInPatch || length(home.feet - visit.spot().feet) < homeDistance);
            };
            return (!visit.isExplored && !visit.spot().goal) || std::ranges::any_of(near, isAt);
        });
        for (const auto& [visit, index] : survey_.exploration.meetings) {
            const EntityDefinition& entity = survey_.definitionOf(index);
            marks[visit] = marks[visit] || entity.as<WayOut>() || rulesOf(entity).zone == Zone::Event ||
                           entity.interact.kind == "cutscene";
        }
        return marks;
    }

    /// A respawn is a way back only as long as the respawn point has not moved into the trap as well.
    [[nodiscard]] Marks trapped() const {
        Links forwards = survey_.exploration.links;
        Links backwards;
        backwards.reserve(forwards.size());
        for (const auto& [from, to] : forwards) {
            backwards.emplace_back(to, from);
        }
        std::ranges::sort(backwards);
        std::ranges::sort(forwards);
        const Marks none(visits_.size());
        Marks isFree = waysOut();
        // Being stuck on the wrong side of a door is the leak's fault.
        for (const std::uint32_t visit : leakingVisits(survey_)) {
            isFree[visit] = true;
        }
        spread(isFree, backwards, none);

        Marks movesRespawn = marking([&](const Visit& visit) {
            return visit.parent && visits_[*visit.parent].spot().place != visit.spot().place;
        });
        for (const auto& [visit, index] : survey_.exploration.meetings) {
            movesRespawn[visit] =
                movesRespawn[visit] || rulesOf(survey_.definitionOf(index)).zone == Zone::RespawnPoint;
        }
        Marks isStranded(visits_.size());
        for (std::size_t i = 0; i < visits_.size(); ++i) {
            isStranded[i] = movesRespawn[i] && !isFree[i];
        }
        spread(isStranded, forwards, isFree);
        for (std::size_t i = 0; i < visits_.size(); ++i) {
            isFree[i] = isFree[i] || ((visits_[i].meetsDanger || visits_[i].fallsOut) && !isStranded[i]);
        }
        spread(isFree, backwards, none);

        Marks marks(visits_.size());
        for (std::size_t i = 0; i < visits_.size(); ++i) {
            marks[i] = !isFree[i] && !visits_[i].spot().goal && isSound(visits_[i]);
        }
        return marks;
    }

    /// Never the player. Every map has a spawn.
    [[nodiscard]] const EntityDefinition& nearestTo(Vec3 point) const {
        const auto distanceTo = [&](std::uint32_t i) { return length(map_.entities[i].position - point); };
        std::vector<std::uint32_t> near;
        for (int reach = 1; near.empty(); reach *= 2) {
            entityTree_.find(Bounds{}.with(point).grown(reach), near);
            std::erase_if(near, [&](std::uint32_t i) { return i == 0 || distanceTo(i) > reach; });
        }
        return map_.entities[*std::ranges::min_element(near, {}, distanceTo)];
    }

    /// Ground has no name, so the finding goes by the nearest entity.
    void warnAt(std::uint32_t visit, std::string code, std::string_view before, std::string_view after) {
        const Spot& spot = visits_[visit].spot();
        const EntityDefinition& nearest = nearestTo(spot.feet);
        const std::string where = isInside(spot.place) ? " in " + placeText(map_, spot.place) : "";
        findings_.push_back({.code = std::move(code),
                             .where = nearest.where,
                             .message = fmt::format("{} {}{} (nearest to {}) {}", before, pointText(spot.feet), where,
                                                    inQuotes(nearest.id), after),
                             .replay = replayTo_(visit),
                             .route = survey_.exploration.pointsTo(visit),
                             .subject = nearest.id});
    }

    const Survey& survey_;
    const ReplayMaker& replayTo_;
    const MapDefinition& map_;
    const std::vector<Visit>& visits_;
    BoundsTree entityTree_;
    std::set<Place> leaky_;
    std::vector<Finding> findings_;
};

} // namespace

std::vector<Finding> findDeadEnds(const Survey& survey, const ReplayMaker& replayTo) {
    return DeadEnds(survey, replayTo).find();
}

} // namespace diorama
