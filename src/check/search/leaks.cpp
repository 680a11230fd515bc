#include "check/search/leaks.h"

#include "base/text.h"
#include "check/search/demonstration.h"

#include <fmt/core.h>

#include <set>

namespace diorama {
namespace {

/// Of the ways into and out of one inside, how many are played before it is left as a warning.
constexpr int mostAttempts = 4;

const Junction& doorOf(const World& world, const Side& side) {
    return *world.entities[side.door].definition->as<Junction>();
}

bool isHidden(const MapDefinition& map, Place place) {
    return isInside(place) && map.inside(place).hidden;
}

const Side& sideAt(const Survey& survey, std::uint32_t visit) {
    return survey.space.sides[*survey.exploration.visits[visit].spot().goal];
}

std::string verbFor(const SearchSpace& space, const Move& move) {
    const Talent* talent = talentOf(space, move);
    switch (move.maneuver.kind) {
    case Maneuver::Kind::Hop:
    case Maneuver::Kind::Leap:
        return talent != nullptr ? "a dashing jump" : "a jump";
    case Maneuver::Kind::Bounce:
        return "a spring";
    case Maneuver::Kind::Burrow:
        return "digging";
    case Maneuver::Kind::Hover:
        return "a flight";
    default:
        return move.to.station ? "a platform" : "";
    }
}

/// The last stunt on the way is most likely the one that crosses the wall. On foot, it is the last squeeze.
std::string describeWay(const Survey& survey, std::uint32_t visit) {
    const std::vector<Visit>& visits = survey.exploration.visits;
    const Place here = visits[visit].spot().place;
    std::optional<Vec3> squeeze;
    for (std::uint32_t at = *visits[visit].parent; visits[at].parent; at = *visits[at].parent) {
        const Move& move = visits[at].move;
        const Spot& before = visits[*visits[at].parent].spot();
        if (before.place != here) {
            break;
        }
        if (const std::string verb = verbFor(survey.space, move); !verb.empty()) {
            return fmt::format("by {} from {}", verb, pointText(before.feet));
        }
        const Vec3 way = flat(move.to.feet - before.feet);
        if (!squeeze && !move.maneuver.aim && length(cross(way, move.maneuver.direction)) > 0.02) {
            squeeze = move.to.feet;
        }
    }
    return squeeze ? "on foot, past " + pointText(*squeeze) : "on foot";
}

Finding describe(const Survey& survey, std::uint32_t visit, Place inside) {
    const MapDefinition& map = survey.map();
    const Side& side = sideAt(survey, visit);
    const EntityDefinition& door = survey.definitionOf(side.door);
    std::string conditions;
    const Needs needs = needsOf(survey, visit);
    for (const auto& [what, list] : {std::pair("", &needs.flags), std::pair("the item ", &needs.items),
                                     std::pair("the party member ", &needs.members)}) {
        for (const std::string& need : *list) {
            conditions += fmt::format("{}{}{}", conditions.empty() ? " with " : " and ", what, need);
        }
    }
    return {.code = "inside-leak",
            .where = door.where,
            .message =
                fmt::format("the player can get from {} to {} without the door {}, {}{}",
                            placeText(map, survey.exploration.visits[visit].spot().place), placeText(map, side.place),
                            inQuotes(door.id), describeWay(survey, visit), conditions),
            .route = survey.exploration.pointsTo(visit),
            .subject = map.idOf(inside)};
}

std::optional<Demonstration> confirm(const Survey& survey, std::uint32_t visit,
                                     const std::shared_ptr<const GameDefinition>& game, const SearchOptions& options) {
    const Visit& end = survey.exploration.visits[visit];
    Goal goal = survey.space.goals[*end.spot().goal];
    goal.place = end.spot().place;
    return demonstrate(survey, visit, goal, game, options);
}

Finding judge(const Survey& survey, Place inside, std::span<const std::uint32_t> visits,
              const std::shared_ptr<const GameDefinition>& game, const SearchOptions& options) {
    for (const std::uint32_t visit : visits.first(std::min<std::size_t>(visits.size(), mostAttempts))) {
        if (std::optional<Demonstration> shown = confirm(survey, visit, game, options)) {
            Finding finding = describe(survey, visit, inside);
            finding.severity = Severity::Error;
            finding.message += "; close the way with scenery that is solid on both sides (it may be invisible)";
            finding.replay = std::move(shown->replay);
            finding.route = std::move(shown->route);
            return finding;
        }
    }
    Finding finding = describe(survey, visits.front(), inside);
    finding.message = "it seems that " + finding.message +
                      (needsOf(survey, visits.front()).takesPlaying
                           ? "; that takes an answer from a script that a new game does not get, so try it by hand"
                           : "; playing the route did not confirm it, so try it by hand");
    return finding;
}

/// For each place, those that it is entered from.
using Entrances = std::map<Place, std::set<Place>>;

/// Whether a place, or one that it is entered from, is among `leaky`.
bool liesBehind(const Entrances& entrances, Place place, const auto& leaky) {
    std::set<Place> seen{place};
    for (std::vector<Place> open{place}; !open.empty();) {
        const auto before = entrances.find(open.back());
        open.pop_back();
        if (before != entrances.end()) {
            std::ranges::copy_if(before->second, std::back_inserter(open),
                                 [&](Place from) { return seen.insert(from).second; });
        }
    }
    return std::ranges::any_of(seen, [&](Place known) { return leaky.contains(known); });
}

} // namespace

bool isWrongSide(const World& world, const Side& side, Place here) {
    const MapDefinition& map = *world.map;
    const Junction& door = doorOf(world, side);
    if (here == side.place) {
        return false;
    }
    if (here == door.to) {
        return true;
    }
    // A hidden inside shares its space with whatever else is there, and so does one that switches the outside off.
    const bool isApart = isHidden(map, here) || (isInside(here) && !map.inside(here).outsideSolid);
    return !isHidden(map, side.place) && (here == door.from || (!isApart && !side.isGuessed));
}

std::vector<std::uint32_t> leakingVisits(const Survey& survey) {
    const std::vector<Visit>& visits = survey.exploration.visits;
    std::vector<std::uint32_t> wrong;
    std::set<std::pair<EntityIndex, Place>> rightSides;
    for (std::uint32_t i = 0; i < visits.size(); ++i) {
        const Spot& spot = visits[i].spot();
        if (spot.goal && isWrongSide(survey.space.world, sideAt(survey, i), spot.place)) {
            wrong.push_back(i);
        } else if (spot.goal) {
            rightSides.emplace(sideAt(survey, i).door, spot.place);
        }
    }
    // Where the sides may have been mixed up, only reaching both proves anything.
    std::erase_if(wrong, [&](std::uint32_t i) {
        return sideAt(survey, i).isGuessed && !rightSides.contains({sideAt(survey, i).door, visits[i].spot().place});
    });
    return wrong;
}

std::vector<Finding> findLeaks(const Survey& survey, const std::shared_ptr<const GameDefinition>& game,
                               const SearchOptions& options) {
    std::map<Place, std::vector<std::uint32_t>> byInside;
    std::vector<std::uint32_t> indirect;
    for (const std::uint32_t visit : leakingVisits(survey)) {
        const Junction& door = doorOf(survey.space.world, sideAt(survey, visit));
        const Place here = survey.exploration.visits[visit].spot().place;
        (here == door.from || here == door.to ? byInside[door.to] : indirect).push_back(visit);
    }
    Entrances entrances;
    for (const Side& side : survey.space.sides) {
        entrances[doorOf(survey.space.world, side).to].insert(doorOf(survey.space.world, side).from);
    }
    // Whoever has got through one hole can wander on to other doors, which is no new fault.
    for (const std::uint32_t visit : indirect) {
        const Place here = survey.exploration.visits[visit].spot().place;
        const Place there = sideAt(survey, visit).place;
        if (!liesBehind(entrances, here, byInside) && !liesBehind(entrances, there, byInside)) {
            byInside[isInside(here) ? here : there].push_back(visit);
        }
    }
    std::vector<Finding> findings;
    findings.reserve(byInside.size());
    for (const auto& [inside, visits] : byInside) {
        findings.push_back(judge(survey, inside, visits, game, options));
    }
    return findings;
}

} // namespace diorama
