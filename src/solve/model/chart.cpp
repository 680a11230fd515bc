#include "solve/model/chart.h"

#include "solve/model/meetings.h"
#include "world/types/entity_rules.h"

#include <algorithm>
#include <set>

namespace diorama::solver {
namespace {

/// A point of a sheet lies at most this far from anywhere on the ground that it stands for.
constexpr double locatingReach = 3.5;
constexpr std::size_t mostLocatingWalks = 12;

std::optional<std::uint32_t> enteringSite(std::span<const Site> sites, Place from, Place to) {
    const auto site = std::ranges::find_if(
        sites, [&](const Site& it) { return it.way == Site::Way::Enter && it.from == from && it.to == to; });
    return site != sites.end() ? std::optional<std::uint32_t>(site - sites.begin()) : std::nullopt;
}

/// Drops the moves to where the leader turned out not to be able to stand, and makes a crossing of each change of
/// place that a script hears of.
void tidy(Exploration& exploration, std::span<const Site> sites) {
    std::vector<bool> leadsOn(exploration.visits.size());
    for (const auto& [from, to] : exploration.links) {
        leadsOn[from] = true;
    }
    const auto isNowhere = [&](std::uint32_t visit) {
        return !exploration.visits[visit].isExplored && !leadsOn[visit];
    };
    std::erase_if(exploration.crossings, [&](const Crossing& it) { return isNowhere(it.to); });
    std::erase_if(exploration.links, [&](const Link& link) {
        const Place from = exploration.visits[link.first].spot().place;
        const Place to = exploration.visits[link.second].spot().place;
        const bool enters = from != to && !isNowhere(link.second) && enteringSite(sites, from, to);
        if (enters) {
            exploration.crossings.push_back({link.first, link.second});
        }
        return enters || isNowhere(link.second);
    });
}

Groundwork groundworkOf(const World& world) {
    Groundwork groundwork;
    for (const Entity& entity : std::span(world.entities).subspan(1)) {
        const bool counts = shapesGround(entity) || !entity.definition->interact.kind.empty();
        const Vec3 place = entity.position() * 20;
        groundwork.emplace_back(counts ? digestOf(entity.isPresent(), entity.isLocked, entity.isActive, entity.isFrozen,
                                                  entity.definition->solid, std::lround(place.x), std::lround(place.y),
                                                  std::lround(place.z), entity.definition->size,
                                                  entity.isFigure() ? 0 : entity.heading)
                                       : 0,
                                roomyBoundsOf(entity));
    }
    for (const std::size_t index : world.roster->conditionalScenery) {
        const Scenery& piece = world.map->scenery[index];
        groundwork.emplace_back(piece.traits.solid && world.sceneryExists[index] != 0, piece.bounds);
    }
    return groundwork;
}

/// Is the same for two spaces whose moves mean the same.
std::uint64_t kindOf(const SearchSpace& space) {
    Hasher hasher;
    hasher.add(digestOf(space.world.map->id, space.world.entities.size(), space.stops));
    for (const Lead& lead : space.leads) {
        hasher.add(digestOf(lead.character, lead.capsule.radius));
    }
    for (const Talent& talent : space.talents) {
        hasher.add(digestOf(talent.rules->ability, talent.lead));
    }
    for (const Station& station : space.stations) {
        hasher.add(station.platform);
    }
    return hasher.digest();
}

} // namespace

Chart::Chart(const World& world, GameFunctions& functions, std::span<const Site> sites, Anchors& anchors,
             std::map<std::uint64_t, ChartMemory>& memories)
    : space_(world, SearchSpace::Scope::AsItIs, &functions), sites_(sites), anchors_(anchors) {
    for (const Site& site : sites) {
        if (site.isStop) {
            space_.stops.push_back(site.entity);
        }
    }
    space_.setGoals({});
    groundwork_ = groundworkOf(space_.world);
    memory_ = &memories[kindOf(space_)];
}

Exploration Chart::exploreFrom(AnchorId anchor, SearchOptions options) {
    for (std::size_t index = 0; index < memory_->groundwork.size(); ++index) {
        if (memory_->groundwork[index].first != groundwork_[index].first) {
            memory_->search.forget(memory_->groundwork[index].second);
            memory_->search.forget(groundwork_[index].second);
        }
    }
    memory_->groundwork = groundwork_;
    options.memory = &memory_->search;
    return explore(space_, std::array{Start{restingSpot(anchors_[anchor])}}, options,
                   [](const Visit&) { return true; });
}

/// What has appeared since the leader stood there pushes it aside, and what has gone lets it fall.
Spot Chart::restingSpot(const Anchor& anchor) const {
    Probe probe(space_);
    if (probe.stand(anchor.feet, anchor.place, 0)) {
        return {anchor.feet, anchor.place};
    }
    for (std::uint32_t index = 0; index < space_.stations.size(); ++index) {
        const Vec3 top = topAt(space_, space_.stations[index]);
        const Vec3 size = space_.world.entities[space_.stations[index].platform].definition->size;
        if (length(flat(top - anchor.feet)) < length(flat(size)) / 2 && std::abs(top.y - anchor.feet.y) < 0.8) {
            return {top, anchor.place, index};
        }
    }
    for (int number = 0; number <= 32; ++number) {
        const Vec3 feet = anchor.feet + directionOf(45.0 * number) * (0.4 * std::ceil(number / 8.0));
        const Outcome outcome = probe.drop({.capsule = space_.leads.front().capsule.at(feet)}, anchor.place);
        if (outcome.end == Outcome::End::Standing && probe.stand(outcome.feet, anchor.place, 0)) {
            return {outcome.feet, anchor.place};
        }
    }
    return {anchor.feet, anchor.place};
}

std::optional<std::uint32_t> Chart::locate(std::size_t sheetNumber, AnchorId id) {
    Sheet& sheet = sheets[sheetNumber];
    const auto [known, isNew] = sheet.located.try_emplace(id);
    if (!isNew) {
        return known->second;
    }
    const Spot spot = restingSpot(anchors_[id]);
    std::vector<std::pair<double, const Sheet::Point*>> near;
    for (const Sheet::Point& point : sheet.points) {
        const Vec3 way = point.anchor.feet - spot.feet;
        if (point.anchor.place == spot.place && length(way) < locatingReach) {
            near.emplace_back(length(way) + 3 * std::abs(way.y), &point);
        }
    }
    std::ranges::sort(near);
    near.resize(std::min(near.size(), mostLocatingWalks));
    Probe probe(space_);
    probe.stand(spot.feet, spot.place, 0);
    const std::vector<EntityIndex> stops = space_.stopsAt(spot.feet, spot.place);
    for (const auto& [distance, point] : near) {
        const Vec3 feet = point->anchor.feet;
        const Outcome walk =
            distance < 0.02 ? Outcome{Outcome::End::Standing, feet} : probe.perform({.aim = feet, .ticks = 60});
        if (walk.end == Outcome::End::Standing && !walk.hasLeftGround && walk.entered.empty() &&
            length(walk.feet - feet) < 0.2 && space_.stopsAt(feet, spot.place) == stops) {
            return known->second = point->region;
        }
    }
    return std::nullopt;
}

void Chart::addBorders(Sheet& sheet, const Exploration& exploration, const Components& regions) {
    std::map<std::pair<Link, std::vector<std::uint32_t>>, std::pair<double, Link>> shortest;
    const auto add = [&](Link visits, std::vector<std::uint32_t> sites) {
        const Link between{regions.of[visits.first], regions.of[visits.second]};
        if (between.first == between.second && sites.empty()) {
            return;
        }
        const Spot& from = exploration.visits[visits.first].spot();
        const Spot& to = exploration.visits[visits.second].spot();
        const std::pair way(length(to.feet - from.feet) + (from.station || to.station ? 100 : 0), visits);
        auto& best = shortest.try_emplace({between, std::move(sites)}, way).first->second;
        best = std::min(best, way);
    };
    for (const Link& link : exploration.links) {
        add(link, {});
    }
    for (const Crossing& crossing : exploration.crossings) {
        std::vector<std::uint32_t> sites;
        for (const EntityIndex stop : crossing.entered) {
            const auto site =
                std::ranges::find_if(sites_, [&](const Site& it) { return it.isStop && it.entity == stop; });
            sites.push_back(static_cast<std::uint32_t>(site - sites_.begin()));
        }
        if (const auto site = enteringSite(sites_, exploration.visits[crossing.from].spot().place,
                                           exploration.visits[crossing.to].spot().place)) {
            sites.push_back(*site);
        }
        add({crossing.from, crossing.to}, std::move(sites));
    }
    const auto anchorOf = [&](std::uint32_t visit) {
        const AnchorId id =
            anchors_.idOf({exploration.visits[visit].spot().feet, exploration.visits[visit].spot().place});
        sheet.located.try_emplace(id, regions.of[visit]);
        return id;
    };
    for (const auto& [key, way] : shortest) {
        sheet.borders.push_back({key.first, anchorOf(way.second.first), anchorOf(way.second.second), key.second});
    }
}

std::pair<std::size_t, std::uint32_t> Chart::regionOf(AnchorId anchor, const SearchOptions& options) {
    for (std::size_t number = 0; number < sheets.size(); ++number) {
        if (const std::optional<std::uint32_t> region = locate(number, anchor)) {
            return {number, *region};
        }
    }
    Exploration exploration = exploreFrom(anchor, options);
    work += exploration.steps;
    tidy(exploration, sites_);
    const Components regions = componentsOf(exploration.visits.size(), exploration.links);

    Sheet sheet{.regions = std::vector<Region>(regions.count), .wasCutShort = exploration.wasCutShort};
    std::vector<std::vector<std::uint32_t>> members(regions.count);
    for (std::uint32_t visit = 0; visit < exploration.visits.size(); ++visit) {
        const Spot& spot = exploration.visits[visit].spot();
        if (exploration.visits[visit].isExplored || spot.station || visit == 0) {
            members[regions.of[visit]].push_back(visit);
            sheet.points.push_back({{spot.feet, spot.place}, regions.of[visit]});
        }
    }
    for (std::uint32_t number = 0; number < regions.count; ++number) {
        if (!members[number].empty()) {
            const Spot& first = exploration.visits[members[number].front()].spot();
            sheet.regions[number] = {anchors_.idOf({first.feet, first.place}),
                                     meetingsAmong(space_, exploration, members[number], sites_, anchors_)};
            sheet.located[sheet.regions[number].anchor] = number;
        }
        for (const Meeting& meeting : sheet.regions[number].meetings) {
            sheet.located.try_emplace(meeting.from, number);
        }
    }
    for (const auto& [visit, entity] : exploration.meetings) {
        sheet.regions[regions.of[visit]].hasRespawnPoint |=
            rulesOf(space_.world.entities[entity]).zone == Zone::RespawnPoint;
    }
    addBorders(sheet, exploration, regions);
    sheet.located[anchor] = regions.of[0];
    sheets.push_back(std::move(sheet));
    return {sheets.size() - 1, regions.of[0]};
}

} // namespace diorama::solver
