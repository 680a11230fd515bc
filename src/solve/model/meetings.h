#pragma once

#include "check/search/routes.h"
#include "solve/engine/sites.h"

namespace diorama::solver {

struct PushingRoute {
    /// Has a route from each of a few places beside the block. They all leave it in the same place.
    std::vector<Route> ways;
};

/// Returns the ways of getting at sites from some of an exploration's visits, which must all lead to each other. What
/// is set off by entering it is left out, unless no move that enters it ends anywhere.
[[nodiscard]] std::vector<Meeting> meetingsAmong(const SearchSpace& space, const Exploration& exploration,
                                                 std::span<const std::uint32_t> visits, std::span<const Site> sites,
                                                 Anchors& anchors);

} // namespace diorama::solver
