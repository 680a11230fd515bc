#pragma once

#include "check/search/explore.h"
#include "solve/engine/sites.h"
#include "solve/model/components.h"

namespace diorama::solver {

/// A part of a map in which the leader can get from anywhere to anywhere without setting anything off.
struct Region {
    AnchorId anchor = 0;
    std::vector<Meeting> meetings;
    bool hasRespawnPoint = false;
};

/// A move from one region to another.
struct Border {
    Link regions;
    AnchorId from = 0;
    AnchorId to = 0;
    /// Lists the sites that it sets off, if they are there, in order.
    std::vector<std::uint32_t> sites;
};

/// All that can be reached from one anchor.
struct Sheet {
    struct Point {
        Anchor anchor;
        std::uint32_t region = 0;
    };

    std::vector<Point> points;
    std::vector<Region> regions;
    std::vector<Border> borders;
    bool wasCutShort = false;
    /// Remembers the region of each anchor that has been asked for.
    std::unordered_map<AnchorId, std::optional<std::uint32_t>> located;
};

/// Says how each entity and each piece of scenery that may change stands, and where.
using Groundwork = std::vector<std::pair<std::uint64_t, Bounds>>;

/// Lets the charts of one map share what they have in common.
struct ChartMemory {
    SearchMemory search;
    /// Is that of the chart that searched last.
    Groundwork groundwork;
};

/// Where the leader can get on a map, for one way that its ground can be. It is drawn a sheet at a time, as needed.
class Chart {
public:
    Chart(const World& world, GameFunctions& functions, std::span<const Site> sites, Anchors& anchors,
          std::map<std::uint64_t, ChartMemory>& memories);

    /// Returns the sheet and the region in which an anchor lies.
    std::pair<std::size_t, std::uint32_t> regionOf(AnchorId anchor, const SearchOptions& options);
    /// Returns nothing if that sheet does not have it.
    std::optional<std::uint32_t> locate(std::size_t sheetNumber, AnchorId id);

    std::deque<Sheet> sheets;
    /// Counts the search's steps.
    std::int64_t work = 0;

private:
    [[nodiscard]] Spot restingSpot(const Anchor& anchor) const;
    Exploration exploreFrom(AnchorId anchor, SearchOptions options);
    void addBorders(Sheet& sheet, const Exploration& exploration, const Components& regions);

    SearchSpace space_;
    std::span<const Site> sites_;
    Anchors& anchors_;
    Groundwork groundwork_;
    ChartMemory* memory_ = nullptr;
};

} // namespace diorama::solver
