#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace diorama::solver {

using Link = std::pair<std::uint32_t, std::uint32_t>;

struct Components {
    /// Has the number of each node's component.
    std::vector<std::uint32_t> of;
    std::uint32_t count = 0;
};

/// Groups the nodes of a directed graph that can all be reached from each other.
[[nodiscard]] Components componentsOf(std::size_t nodes, std::span<const Link> links);

} // namespace diorama::solver
