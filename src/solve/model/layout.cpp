#include "solve/model/layout.h"

#include <algorithm>
#include <set>

namespace diorama::solver {
namespace {

/// Keeps the nearest meeting with each site that is got at in no other way.
void addMeeting(Area& area, const Meeting& meeting) {
    const auto known = std::ranges::find_if(
        area.meetings, [&](const Meeting& it) { return it.site == meeting.site && it.tag == meeting.tag; });
    if (known == area.meetings.end()) {
        area.meetings.push_back(meeting);
    } else if (!known->landing && meeting.distance < known->distance) {
        *known = meeting;
    }
}

} // namespace

std::vector<std::uint32_t> Layout::sitesOffered(const Border& border) const {
    std::vector<std::uint32_t> sites;
    std::ranges::copy_if(border.sites, std::back_inserter(sites), [this](std::uint32_t it) { return isOffered_[it]; });
    return sites;
}

const Layout::Areas& Layout::areasOf(std::size_t sheetNumber) {
    const auto [known, isNew] = bySheet_.try_emplace(sheetNumber);
    Areas& areas = known->second;
    if (!isNew) {
        return areas;
    }
    const Sheet& sheet = chart.sheets[sheetNumber];
    std::vector<Link> open;
    for (const Border& border : sheet.borders) {
        if (sitesOffered(border).empty()) {
            open.push_back(border.regions);
        }
    }
    const Components components = componentsOf(sheet.regions.size(), open);
    areas = {components.of, std::vector<Area>(components.count, {this, sheetNumber})};

    // A move that sets off two things stands in for the first only if no move sets off that alone.
    std::set<std::array<std::uint32_t, 3>> taken;
    for (const bool isLate : {false, true}) {
        for (const Border& border : sheet.borders) {
            const std::vector<std::uint32_t> sites = sitesOffered(border);
            const std::uint32_t from = areas.ofRegion[border.regions.first];
            const std::uint32_t to = areas.ofRegion[border.regions.second];
            Area& area = areas.all[from];
            if (sites.empty() && from != to && taken.insert({from, to, UINT32_MAX}).second) {
                area.waysOut.push_back(&border);
            } else if (!sites.empty() &&
                       (sites.size() == 1 ||
                        (isLate && std::ranges::count(area.meetings, sites[0], &Meeting::site) == 0)) &&
                       taken.insert({from, to, sites[0]}).second) {
                area.meetings.push_back({sites[0], border.from, border.to});
            }
        }
    }
    for (std::size_t number = sheet.regions.size(); number-- > 0;) {
        const Region& region = sheet.regions[number];
        Area& area = areas.all[areas.ofRegion[number]];
        area.anchor = region.anchor;
        area.hasRespawnPoint = area.hasRespawnPoint || region.hasRespawnPoint;
        for (const Meeting& meeting : region.meetings) {
            if (isOffered_[meeting.site]) {
                addMeeting(area, meeting);
            }
        }
    }
    return areas;
}

const Area& Layout::areaOf(AnchorId anchor, const SearchOptions& options) {
    if (const auto known = byAnchor_.find(anchor); known != byAnchor_.end()) {
        return *known->second;
    }
    const auto [sheet, region] = chart.regionOf(anchor, options);
    const Areas& areas = areasOf(sheet);
    return *(byAnchor_[anchor] = &areas.all[areas.ofRegion[region]]);
}

bool Layout::holds(const Area& area, AnchorId anchor) {
    const std::optional<std::uint32_t> region = chart.locate(area.sheet, anchor);
    const Areas& areas = areasOf(area.sheet);
    return region && &areas.all[areas.ofRegion[*region]] == &area;
}

} // namespace diorama::solver
