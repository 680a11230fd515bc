#include "physics/bounds_tree.h"

#include <array>
#include <bit>

namespace diorama {
namespace {

constexpr std::size_t width = 4;
using Lanes = float __attribute__((vector_size(width * sizeof(float))));
using LaneMask = std::int32_t __attribute__((vector_size(width * sizeof(float))));

constexpr float endless = std::numeric_limits<float>::infinity();
constexpr std::uint32_t leafBit = 1U << 31U;
/// Every split is even, so 2^31 boxes make 16 levels. Going depth first, each level leaves at most three children
/// waiting, which fits in half of this.
constexpr std::size_t mostWaiting = 128;

struct Box {
    std::array<float, 3> min{endless, endless, endless};
    std::array<float, 3> max{-endless, -endless, -endless};

    void add(const std::array<float, 3>& low, const std::array<float, 3>& high) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            min[axis] = std::min(min[axis], low[axis]);
            max[axis] = std::max(max[axis], high[axis]);
        }
    }
};

/// Grown by more than rounding can take away.
[[gnu::always_inline]] inline Box toBox(const Bounds& bounds) {
    const Bounds wide = bounds.grown(highest(bounds.max, -bounds.min) * 1e-6).grown(1e-5);
    const auto convert = [](Vec3 v) {
        return std::array{static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
    };
    return {convert(wide.min), convert(wide.max)};
}

struct Leaf {
    Box box;
    std::uint32_t index = 0;

    [[nodiscard]] float middle(std::size_t axis) const { return box.min[axis] + box.max[axis]; }
};

/// Parts them at `count`, along the axis on which they are most spread out.
void partition(std::span<Leaf> leaves, std::size_t count) {
    Box middles;
    for (const Leaf& leaf : leaves) {
        const std::array middle{leaf.middle(0), leaf.middle(1), leaf.middle(2)};
        middles.add(middle, middle);
    }
    const auto spread = [&](std::size_t axis) { return middles.max[axis] - middles.min[axis]; };
    const std::size_t axis = std::ranges::max({0U, 1U, 2U}, {}, spread);
    std::ranges::nth_element(leaves, leaves.begin() + static_cast<std::ptrdiff_t>(count), {},
                             [axis](const Leaf& leaf) { return leaf.middle(axis); });
}

/// About half, in whole nodes' worth, so that the lowest nodes are full.
std::size_t halfOf(std::size_t count) {
    return count > width ? (count / 2 + width - 1) / width * width : (count + 1) / 2;
}

unsigned bitsOf(LaneMask mask) {
#ifdef __SSE__
    return __builtin_ia32_movmskps(std::bit_cast<Lanes>(mask));
#else
    const LaneMask bits = mask & LaneMask{1, 2, 4, 8};
    return (bits[0] | bits[1]) | (bits[2] | bits[3]);
#endif
}

/// For distinct numbers below 2^31. An ordinary sort of a few spends its time on branches that cannot be predicted, so
/// this counts how many are smaller than each, four at a time.
void sortIndices(std::span<std::uint32_t> indices) {
    constexpr std::size_t mostCounted = 256;
    if (indices.size() > mostCounted) {
        std::ranges::sort(indices);
        return;
    }
    const std::size_t count = indices.size();
    std::array<LaneMask, mostCounted / width> groups;
    std::array<LaneMask, mostCounted / width> ranks;
    for (std::size_t first = 0; first < count; first += width) {
        const auto at = [&](std::size_t lane) {
            return static_cast<std::int32_t>(indices[std::min(first + lane, count - 1)]);
        };
        const LaneMask group{at(0), at(1), at(2), at(3)};
        LaneMask rank{};
        for (const std::uint32_t index : indices) {
            rank -= static_cast<std::int32_t>(index) < group;
        }
        groups[first / width] = group;
        ranks[first / width] = rank;
    }
    for (std::size_t i = 0; i < count; ++i) {
        indices[ranks[i / width][i % width]] = groups[i / width][i % width];
    }
}

} // namespace

/// The boxes of four children side by side, so that one comparison tests them all. An unused child's is empty.
struct alignas(64) BoundsTree::Node {
    std::array<Lanes, 3> min;
    std::array<Lanes, 3> max;
    /// A node's index, or a box's with `leafBit`.
    std::array<std::uint32_t, width> children;
};

class BoundsTree::Builder {
public:
    std::vector<Node> nodes;

    /// Returns the new node's index, and widens `whole` by its leaves.
    std::uint32_t addNode(std::span<Leaf> leaves, Box& whole) {
        const auto index = static_cast<std::uint32_t>(nodes.size());
        nodes.emplace_back();
        const auto [front, back] = halves(leaves);
        const auto [first, second] = halves(front);
        const auto [third, fourth] = halves(back);
        for (std::size_t lane = 0; const std::span<Leaf> quarter : {first, second, third, fourth}) {
            Box box = quarter.size() == 1 ? quarter[0].box : Box{};
            const std::uint32_t child =
                quarter.size() > 1 ? addNode(quarter, box) : leafBit | (quarter.empty() ? 0 : quarter[0].index);
            Node& node = nodes[index];
            for (std::size_t axis = 0; axis < 3; ++axis) {
                node.min[axis][lane] = box.min[axis];
                node.max[axis][lane] = box.max[axis];
            }
            node.children[lane++] = child;
            whole.add(box.min, box.max);
        }
        return index;
    }

private:
    static std::pair<std::span<Leaf>, std::span<Leaf>> halves(std::span<Leaf> leaves) {
        const std::size_t half = halfOf(leaves.size());
        if (leaves.size() > width) {
            partition(leaves, half);
        }
        return {leaves.first(half), leaves.subspan(half)};
    }
};

BoundsTree::BoundsTree(std::span<const Bounds> boxes)
    : BoundsTree(static_cast<std::uint32_t>(boxes.size()), [boxes](std::uint32_t index) { return boxes[index]; }) {}

BoundsTree::BoundsTree(std::uint32_t count, const std::function<Bounds(std::uint32_t)>& boxAt) {
    std::vector<Leaf> leaves;
    leaves.reserve(count);
    for (std::uint32_t index = 0; index < count; ++index) {
        if (const Bounds bounds = boxAt(index); !bounds.empty()) {
            leaves.push_back({toBox(bounds), index});
        }
    }
    if (!leaves.empty()) {
        Builder builder;
        Box whole;
        builder.addNode(leaves, whole);
        builder.nodes.shrink_to_fit();
        nodes_ = std::make_shared<const std::vector<Node>>(std::move(builder.nodes));
    }
}

void BoundsTree::find(const Bounds& region, std::vector<std::uint32_t>& found) const {
    found.clear();
    if (!nodes_ || region.empty()) {
        return;
    }
    const auto [low, high] = toBox(region);
    const Node* nodes = nodes_->data();
    std::array<std::uint32_t, mostWaiting> ring;
    ring[0] = 0;
    for (std::size_t first = 0, end = 1; first != end;) {
        // A large tree is seldom in the processor's cache, and the node that has waited longest has had time to arrive.
        // Once many wait, taking the newest keeps their number down.
        const Node& node = nodes[ring[(end - first < mostWaiting / 2 ? first++ : --end) % mostWaiting]];
        // Strictly, or an endless region would touch the unused children.
        const LaneMask touched = (node.min[0] < high[0]) & (node.max[0] > low[0]) & (node.min[1] < high[1]) &
                                 (node.max[1] > low[1]) & (node.min[2] < high[2]) & (node.max[2] > low[2]);
        for (unsigned lanes = bitsOf(touched); lanes != 0; lanes &= lanes - 1) {
            const std::uint32_t child = node.children[std::countr_zero(lanes)];
            if ((child & leafBit) != 0) {
                found.push_back(child & ~leafBit);
            } else {
                __builtin_prefetch(&nodes[child].min);
                __builtin_prefetch(&nodes[child].children);
                ring[end++ % mostWaiting] = child;
            }
        }
    }
    if (found.size() > 1) {
        sortIndices(found);
    }
}

} // namespace diorama
