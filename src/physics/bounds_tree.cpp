#include "physics/bounds_tree.h"

#include "physics/bullet_math.h"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

namespace diorama {
namespace {

btDbvtVolume volumeOf(const Bounds& bounds) {
    const auto [min, max] = toBullet(bounds);
    return btDbvtVolume::FromMM(min, max);
}

/// Bullet's own walk sets up a large stack for every query, which costs more than the search.
void collect(const btDbvtNode* node, const btDbvtVolume& region, std::vector<std::uint32_t>& found) {
    while (Intersect(node->volume, region)) {
        if (node->isleaf()) {
            found.push_back(node->dataAsInt);
            return;
        }
        collect(node->childs[0], region, found);
        node = node->childs[1];
    }
}

} // namespace

struct BoundsTree::Tree {
    btDbvt nodes;
};

BoundsTree::BoundsTree(std::span<const Bounds> boxes) {
    auto tree = std::make_shared<Tree>();
    // Inserting a row of tiles in order would build a list, in quadratic time; a stride scatters them.
    constexpr std::size_t prime = 2'654'435'761;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const std::size_t index = i * prime % boxes.size();
        if (!boxes[index].empty()) {
            tree->nodes.insert(volumeOf(boxes[index]), nullptr)->dataAsInt = static_cast<int>(index);
        }
    }
    constexpr int smallestSplit = 8;
    tree->nodes.optimizeTopDown(smallestSplit);
    tree_ = std::move(tree);
}

void BoundsTree::find(const Bounds& region, std::vector<std::uint32_t>& found) const {
    found.clear();
    if (tree_ && !tree_->nodes.empty()) {
        collect(tree_->nodes.m_root, volumeOf(region), found);
        std::ranges::sort(found);
    }
}

} // namespace diorama
