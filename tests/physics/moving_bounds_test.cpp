#include "base/random.h"
#include "physics/moving_bounds.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

Vec3 randomPoint(Random& random, double reach) {
    const double x = random.between(-reach, reach);
    const double y = random.between(-reach, reach);
    return {x, y, random.between(-reach, reach)};
}

TEST(MovingBoundsProperty, FindsEveryTouchedBoxAndNoneThatIsFarWhereverTheyHaveGone) {
    Random random{1};
    std::vector<MovingBounds::Home> homes;
    // Not every index has a box.
    for (std::uint32_t index = 1; index < 200; index += 2) {
        homes.push_back({index, randomPoint(random, 20)});
    }
    MovingBounds tree(homes);
    std::vector<Bounds> boxes(200);
    std::vector<std::uint32_t> found;
    std::size_t touched = 0;
    for (int round = 0; round < 2000; ++round) {
        MovingBounds::Home& moved = homes[random.next() % homes.size()];
        moved.point += randomPoint(random, round % 10 == 0 ? 15 : 0.4);
        boxes[moved.index] = Bounds{}.with(moved.point).grown(1);
        tree.place(moved.index, boxes[moved.index]);

        const Bounds region = Bounds{}.with(randomPoint(random, 20)).grown(6);
        tree.find(region, found);
        ASSERT_TRUE(std::ranges::is_sorted(found));
        for (std::uint32_t index = 0; index < boxes.size(); ++index) {
            const bool isFound = std::ranges::binary_search(found, index);
            ASSERT_TRUE(isFound ? boxes[index].overlaps(region.grown(1.01)) : !boxes[index].overlaps(region));
        }
        touched += found.size();
    }
    EXPECT_GT(touched, 2000);
}

} // namespace
} // namespace diorama
