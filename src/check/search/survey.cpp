#include "check/search/survey.h"

#include "base/text.h"
#include "check/search/dead_ends.h"
#include "check/search/demonstration.h"
#include "check/search/leaks.h"

#include <fmt/core.h>

namespace diorama {
namespace {

/// How much further an inside is explored once the leader has got out of it. Beyond lies the whole map again.
constexpr double strayingDistance = 6;
/// A replay cannot begin with a spawn's party jump, so routes from other spawns are preferred.
constexpr int jumpHandicap = 1500;
/// Of one map. Each loads it twice.
constexpr int mostWarningsRecorded = 20;
constexpr double nearEnoughToShow = 0.5;

/// A spawn in a doorway is on its own side of the door.
Vec3 outOfDoorways(const SearchSpace& space, Probe& probe, Vec3 feet, Place place) {
    const Capsule capsule = space.leads.front().capsule.at(feet);
    for (const Landmark* landmark : probe.landmarksIn(capsule.bounds())) {
        const Side* side = landmark->kind == Landmark::Kind::Entity ? space.sideOf(landmark->index, place) : nullptr;
        if (side != nullptr && overlaps(capsule, space.world.entities[side->door].box())) {
            return side->feet;
        }
    }
    return feet;
}

std::vector<Start> findStarts(Survey& survey) {
    const SearchSpace& space = survey.space;
    const StartPoint& first = space.world.game->start;
    const EntityDefinition* firstSpawn =
        first.map == survey.map().id ? survey.map().findSpawn(first.spawn.name).value_or(nullptr) : nullptr;
    Probe probe(space);
    std::vector<Start> starts;
    for (const EntityIndex index : space.world.roster->of<Entrance>()) {
        const EntityDefinition& definition = survey.definitionOf(index);
        const Entrance& spawn = *definition.as<Entrance>();
        const Place place = std::max(definition.place, Place::Outside);
        const auto startAt = [&](Vec3 point, int handicap) {
            const Vec3 feet = outOfDoorways(space, probe, point, place);
            const Outcome outcome = probe.drop({.capsule = space.leads.front().capsule.at(feet)}, place);
            const bool stands = outcome.end == Outcome::End::Standing;
            starts.push_back({{stands ? outcome.feet : feet, place}, handicap});
            survey.spawns.push_back(index);
        };
        if (&definition == firstSpawn || (!spawn.walkTo && !spawn.jumpTo)) {
            startAt(definition.position, 0);
        }
        if (spawn.walkTo || spawn.jumpTo) {
            startAt(spawn.walkTo ? *spawn.walkTo : *spawn.jumpTo, spawn.walkTo ? 0 : jumpHandicap);
        }
    }
    return starts;
}

} // namespace

Survey surveyMap(const World& world, const SearchOptions& options) {
    Survey survey{SearchSpace(world, SearchSpace::Scope::AsItCouldBe, options.functions)};
    SearchSpace& space = survey.space;
    // Nearer than a leader could be with a wall between.
    double within = Bounds::endless;
    for (const Lead& lead : space.leads) {
        within = std::min(within, 0.9 * lead.capsule.radius);
    }
    std::vector<Goal> goals;
    goals.reserve(space.sides.size());
    for (const Side& side : space.sides) {
        goals.push_back({side.feet, within});
    }
    space.setGoals(std::move(goals));

    std::map<Place, Bounds> seen;
    std::map<Place, Bounds> limits;
    const auto isWorthExploring = [&](const Visit& visit) {
        const Spot& spot = visit.spot();
        seen[spot.place] = seen[spot.place].with(spot.feet);
        if (spot.goal && isInside(spot.place) && !space.sides[*spot.goal].isGuessed &&
            isWrongSide(survey.space.world, space.sides[*spot.goal], spot.place)) {
            limits.try_emplace(spot.place, seen[spot.place].grown(strayingDistance));
        }
        const auto limit = limits.find(spot.place);
        return limit == limits.end() || limit->second.overlaps({spot.feet, spot.feet});
    };
    survey.exploration = explore(space, findStarts(survey), options, isWorthExploring);
    return survey;
}

std::vector<Finding> findingsOf(const Survey& survey, const std::shared_ptr<const GameDefinition>& game,
                                const SearchOptions& options) {
    std::vector<Finding> findings = findLeaks(survey, game, options);
    int recordingsLeft = options.recordsWarnings ? mostWarningsRecorded : 0;
    const auto replayTo = [&](std::uint32_t visit) {
        const Spot& spot = survey.exploration.visits[visit].spot();
        const Goal goal{spot.feet, nearEnoughToShow, spot.place};
        const auto shown = recordingsLeft-- > 0 ? demonstrate(survey, visit, goal, game, options) : std::nullopt;
        return shown ? shown->replay : "";
    };
    std::ranges::move(findDeadEnds(survey, replayTo), std::back_inserter(findings));
    if (survey.exploration.wasCutShort) {
        findings.push_back(
            {.severity = Severity::Error,
             .code = "search-limit",
             .where = survey.map().findSpawn("").value()->where,
             .message = fmt::format("the search stopped at its limit of {} steps, so ground far from the spawns is "
                                    "unchecked; fence the player in, or split the map",
                                    options.mostSteps)});
    }
    for (Finding& finding : findings) {
        finding.map = survey.map().id;
    }
    return findings;
}

const Talent* talentOf(const SearchSpace& space, const Move& move) {
    const auto talent = std::ranges::find_if(space.talents, [&](const Talent& known) {
        return known.lead == move.lead && known.action == move.maneuver.ability;
    });
    return talent == space.talents.end() ? nullptr : &*talent;
}

Needs needsOf(const Survey& survey, std::uint32_t visit) {
    const SearchSpace& space = survey.space;
    Needs needs;
    for (const std::uint32_t index : survey.exploration.pathTo(visit)) {
        const Move& move = survey.exploration.visits[index].move;
        const Talent* talent = talentOf(space, move);
        needs.include(space.leads[move.lead].needs);
        needs.include(talent != nullptr ? talent->needs : Needs{});
        needs.include(move.variant ? space.variants[*move.variant].needs : Needs{});
        needs.include(move.to.station ? space.stations[*move.to.station].needs : Needs{});
    }
    return needs;
}

std::string pointText(Vec3 point) {
    // Adding zero turns a negative zero into a plain one.
    const auto rounded = [](double value) { return std::round(value * 10) / 10 + 0.0; };
    return fmt::format("[{}, {}, {}]", rounded(point.x), rounded(point.y), rounded(point.z));
}

std::string placeText(const MapDefinition& map, Place place) {
    return isInside(place) ? "the inside " + inQuotes(map.idOf(place)) : "the outside";
}

} // namespace diorama
