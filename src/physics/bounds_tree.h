#pragma once

#include "base/bounds.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace diorama {

/// Finds which of many fixed boxes a region touches. Copies share their nodes.
class BoundsTree {
public:
    BoundsTree() = default;
    explicit BoundsTree(std::span<const Bounds> boxes);
    BoundsTree(std::uint32_t count, const std::function<Bounds(std::uint32_t)>& boxAt);

    /// Replaces `found` with the indices of at least those boxes, in rising order. It works in floats and may find a
    /// few too many, so an exact test afterwards keeps its rounding and its shape out of the simulation.
    void find(const Bounds& region, std::vector<std::uint32_t>& found) const;

private:
    struct Node;
    class Builder;

    /// The first is the root.
    std::shared_ptr<const std::vector<Node>> nodes_;
};

} // namespace diorama
