#pragma once

#include "solve/model/chart.h"

namespace diorama::solver {

class Layout;

/// A part of a map in which the leader can go to and fro without setting anything off, as the story now has it. It
/// joins the regions between which only absent things lie.
struct Area {
    Layout* layout = nullptr;
    std::size_t sheet = 0;
    AnchorId anchor = 0;
    std::vector<Meeting> meetings;
    /// Holds the moves that lead out of it for good, and set nothing off.
    std::vector<const Border*> waysOut;
    bool hasRespawnPoint = false;
};

/// A chart, together with which of its sites are there.
class Layout {
public:
    Layout(Chart& drawn, std::vector<bool> isOffered) : chart(drawn), isOffered_(std::move(isOffered)) {}
    Layout(const Layout&) = delete;
    Layout& operator=(const Layout&) = delete;
    ~Layout() = default;

    const Area& areaOf(AnchorId anchor, const SearchOptions& options);
    [[nodiscard]] bool holds(const Area& area, AnchorId anchor);

    Chart& chart;

private:
    struct Areas {
        std::vector<std::uint32_t> ofRegion;
        std::vector<Area> all;
    };

    [[nodiscard]] std::vector<std::uint32_t> sitesOffered(const Border& border) const;
    const Areas& areasOf(std::size_t sheet);

    std::vector<bool> isOffered_;
    std::map<std::size_t, Areas> bySheet_;
    std::unordered_map<AnchorId, const Area*> byAnchor_;
};

} // namespace diorama::solver
