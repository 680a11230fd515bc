#include "solve/model/components.h"

#include <ranges>

namespace diorama::solver {
namespace {

using Neighbours = std::vector<std::vector<std::uint32_t>>;

/// Appends all that can be reached from `first` and is not yet marked, each after all that it leads to.
void searchInDepth(const Neighbours& next, std::uint32_t first, std::vector<bool>& isMarked,
                   std::vector<std::uint32_t>& order) {
    std::vector<std::pair<std::uint32_t, std::size_t>> path{{first, 0}};
    isMarked[first] = true;
    while (!path.empty()) {
        auto& [node, tried] = path.back();
        if (tried == next[node].size()) {
            order.push_back(node);
            path.pop_back();
        } else if (const std::uint32_t other = next[node][tried++]; !isMarked[other]) {
            isMarked[other] = true;
            path.emplace_back(other, 0);
        }
    }
}

} // namespace

// This is Kosaraju's method.
Components componentsOf(std::size_t nodes, std::span<const Link> links) {
    Neighbours forwards(nodes);
    Neighbours backwards(nodes);
    for (const auto& [from, to] : links) {
        forwards[from].push_back(to);
        backwards[to].push_back(from);
    }
    std::vector<bool> isMarked(nodes);
    std::vector<std::uint32_t> order;
    for (std::uint32_t node = 0; node < nodes; ++node) {
        if (!isMarked[node]) {
            searchInDepth(forwards, node, isMarked, order);
        }
    }
    Components components{std::vector<std::uint32_t>(nodes)};
    isMarked.assign(nodes, false);
    for (const std::uint32_t node : std::views::reverse(order)) {
        if (!isMarked[node]) {
            std::vector<std::uint32_t> members;
            searchInDepth(backwards, node, isMarked, members);
            for (const std::uint32_t member : members) {
                components.of[member] = components.count;
            }
            ++components.count;
        }
    }
    return components;
}

} // namespace diorama::solver
