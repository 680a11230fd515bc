#include "physics/moving_bounds.h"

#include <algorithm>

namespace diorama {
namespace {

bool holds(const Bounds& outer, const Bounds& inner) {
    return lowest(outer.min, inner.min) == outer.min && highest(outer.max, inner.max) == outer.max;
}

} // namespace

MovingBounds::MovingBounds(std::vector<Home> homes) {
    if (!homes.empty()) {
        leaves_.resize(std::size_t{std::ranges::max(homes, {}, &Home::index).index} + 1, noLeaf);
        nodes_.reserve(2 * homes.size() - 1);
        addNode(homes, 0);
    }
}

void MovingBounds::addNode(std::span<Home> homes, std::uint32_t parent) {
    const auto at = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back({.parent = parent, .index = homes.front().index});
    if (homes.size() == 1) {
        leaves_[homes.front().index] = at;
    } else {
        Bounds spread;
        for (const Home& home : homes) {
            spread = spread.with(home.point);
        }
        const Vec3 size = spread.size();
        const auto axis = std::ranges::max({&Vec3::x, &Vec3::y, &Vec3::z}, {}, [&](auto which) { return size.*which; });
        const std::size_t half = homes.size() / 2;
        std::ranges::nth_element(homes, homes.begin() + static_cast<std::ptrdiff_t>(half), {},
                                 [axis](const Home& home) { return home.point.*axis; });
        addNode(homes.first(half), at);
        addNode(homes.subspan(half), at);
    }
    nodes_[at].end = static_cast<std::uint32_t>(nodes_.size());
}

void MovingBounds::place(std::uint32_t index, const Bounds& bounds) {
    if (index >= leaves_.size()) {
        leaves_.resize(std::size_t{index} + 1, noLeaf);
    }
    if (leaves_[index] == noLeaf) {
        const auto root = static_cast<std::uint32_t>(nodes_.size());
        nodes_.push_back({.parent = root, .end = root + 1, .index = index});
        leaves_[index] = root;
    }
    std::uint32_t at = leaves_[index];
    Bounds& held = nodes_[at].bounds;
    if (holds(held, bounds)) {
        return;
    }
    // One that has moved will move again, and most of its moves then cost nothing.
    constexpr double slack = 0.5;
    held = held.empty() ? bounds : bounds.grown(slack);
    while (nodes_[at].parent != at) {
        at = nodes_[at].parent;
        const Node& first = nodes_[at + 1];
        const Bounds both = first.bounds.with(nodes_[first.end].bounds);
        if (both.min == nodes_[at].bounds.min && both.max == nodes_[at].bounds.max) {
            return;
        }
        nodes_[at].bounds = both;
    }
}

void MovingBounds::clear(std::uint32_t index) {
    if (index < leaves_.size() && leaves_[index] != noLeaf) {
        nodes_[leaves_[index]].bounds = {};
    }
}

void MovingBounds::find(const Bounds& region, std::vector<std::uint32_t>& found) const {
    found.clear();
    any(region, [&found](std::uint32_t index) {
        found.push_back(index);
        return false;
    });
    std::ranges::sort(found);
}

} // namespace diorama
