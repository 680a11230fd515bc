#pragma once

#include "base/bounds.h"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace diorama {

/// Finds which of many fixed boxes a region touches.
class BoundsTree {
public:
    BoundsTree() = default;
    explicit BoundsTree(std::span<const Bounds> boxes);

    /// Replaces `found` with the indices of at least those boxes, in rising order.
    void find(const Bounds& region, std::vector<std::uint32_t>& found) const;

private:
    struct Tree;
    std::shared_ptr<const Tree> tree_;
};

} // namespace diorama
