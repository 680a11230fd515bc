#pragma once

#include "base/bounds.h"

#include <cstdint>
#include <span>
#include <vector>

namespace diorama {

/// Finds which of many moving boxes a region touches, and perhaps a few that are near, so test each again. Boxes are
/// grouped once, by their homes, so a move allocates nothing; it is quick while they keep near home, and right wherever
/// they go.
class MovingBounds {
public:
    struct Home {
        std::uint32_t index = 0;
        Vec3 point;
    };

    MovingBounds() = default;
    /// Each box is empty until it is placed.
    explicit MovingBounds(std::vector<Home> homes);

    /// A box without a home joins no group, so every search looks at it.
    void place(std::uint32_t index, const Bounds& bounds);
    /// The box is not found until it is placed again.
    void clear(std::uint32_t index);

    /// Asks `accepts` about the index of each box that it finds, in no promised order, until it says yes.
    bool any(const Bounds& region, auto accepts) const {
        for (std::uint32_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            const bool isTouched = node.bounds.overlaps(region);
            if (isTouched && node.end == at + 1 && accepts(node.index)) {
                return true;
            }
            at = isTouched ? at + 1 : node.end;
        }
        return false;
    }

    /// Replaces `found` with those indices, in rising order.
    void find(const Bounds& region, std::vector<std::uint32_t>& found) const;

private:
    /// Each is followed by the nodes of its first child, and then by those of its second, up to `end`.
    struct Node {
        Bounds bounds;
        /// A root is its own parent.
        std::uint32_t parent = 0;
        std::uint32_t end = 0;
        /// Of a leaf's box.
        std::uint32_t index = 0;
    };

    static constexpr std::uint32_t noLeaf = UINT32_MAX;

    void addNode(std::span<Home> homes, std::uint32_t parent);

    std::vector<Node> nodes_;
    /// By the index of a box.
    std::vector<std::uint32_t> leaves_;
};

} // namespace diorama
