#include "base/random.h"
#include "physics/bounds_tree.h"
#include "physics/sweep.h"

#include <gtest/gtest.h>

namespace diorama {
namespace {

Vec3 pointWithin(Random& random, double reach) {
    const double x = random.between(-reach, reach);
    const double y = random.between(-reach, reach);
    return {x, y, random.between(-reach, reach)};
}

Bounds boxNear(Vec3 centre, Random& random) {
    const Vec3 corner = centre + pointWithin(random, 10);
    return Bounds{corner, corner}.with(corner + pointWithin(random, 3));
}

TEST(BoundsTrees, FindWhatTryingEveryBoxFindsInOrder) {
    Random random{1};
    std::vector<std::uint32_t> found;
    for (const std::size_t count : {0, 1, 2, 3, 4, 5, 7, 9, 16, 17, 100, 1000}) {
        // Far out, where floats are coarse.
        const Vec3 centre = count % 2 == 0 ? Vec3{} : Vec3{99'000, 0, -99'000};
        std::vector<Bounds> boxes(count);
        for (std::size_t i = 0; i < count; ++i) {
            boxes[i] = i % 10 == 9 ? Bounds{} : boxNear(centre, random);
        }
        const BoundsTree tree(boxes);
        for (std::size_t query = 0; query < 100; ++query) {
            const bool onlyTouches = query < count && !boxes[query].empty();
            const Bounds region = onlyTouches ? Bounds{boxes[query].max, boxes[query].max} : boxNear(centre, random);
            tree.find(region, found);
            EXPECT_TRUE(std::ranges::is_sorted(found));
            for (std::uint32_t i = 0; i < count; ++i) {
                const auto times = std::ranges::count(found, i);
                EXPECT_GE(times, boxes[i].overlaps(region) ? 1 : 0);
                EXPECT_LE(times, boxes[i].overlaps(region.grown(0.5)) ? 1 : 0);
            }
        }
    }
}

TEST(BoundsTrees, AnEndlessRegionFindsEachOfManyEqualBoxesOnce) {
    const BoundsTree tree(std::vector<Bounds>(20'001, {{}, {1, 1, 1}}));
    std::vector<std::uint32_t> found;
    tree.find(Bounds{{}, {}}.grown(Bounds::endless), found);
    EXPECT_EQ(found.size(), 20'001);
    EXPECT_EQ(found.back(), 20'000);
}

double smallestGap(const Capsule& capsule, const std::vector<Obstacle>& triangles) {
    double smallest = Bounds::endless;
    for (const Obstacle& triangle : triangles) {
        smallest = std::min(smallest, contactBetween(capsule, triangle).gap);
    }
    return smallest;
}

TEST(Sweeps, StopAtTheFirstTouchWhateverGroundTheyAreTold) {
    Random random{2};
    int hits = 0;
    for (int round = 0; round < 500; ++round) {
        const Capsule capsule{{0, -1, 0}};
        std::vector<Obstacle> triangles;
        while (triangles.size() < 24) {
            const Vec3 a = pointWithin(random, 3);
            const Vec3 b = a + pointWithin(random, 3);
            const Vec3 c = a + pointWithin(random, 3);
            const Obstacle triangle{{a, b, c}, normalized(cross(b - a, c - a)), Bounds{a, a}.with(b).with(c)};
            if (contactBetween(capsule, triangle).gap > 0) {
                triangles.push_back(triangle);
            }
        }
        const Vec3 motion = pointWithin(random, 1);
        const std::optional<Hit> hit = sweep(capsule, motion, triangles, normalized(pointWithin(random, 1)));
        const Vec3 covered = motion * (hit ? hit->share : 1);
        for (int tenth = 1; tenth <= 10; ++tenth) {
            ASSERT_GT(smallestGap(capsule.at(capsule.feet + covered * (tenth / 10.0)), triangles), -2 * grazingDepth);
        }
        if (hit) {
            ++hits;
            EXPECT_LT(smallestGap(capsule.at(capsule.feet + covered), triangles), 1e-6);
        }
    }
    EXPECT_GT(hits, 100);
}

TEST(Sweeps, OverFineGroundStopWhereTheFirstTriangleAloneWouldStopThem) {
    Random random{3};
    int hits = 0;
    for (int round = 0; round < 300; ++round) {
        const Vec3 shape = pointWithin(random, round % 3 * 0.2);
        const auto at = [&](int column, int row) {
            const double x = (column - 4) * 0.25;
            const double z = (row - 4) * 0.25;
            return Vec3{x, shape.x * x * x + shape.y * x + shape.z * z * z, z};
        };
        std::vector<Obstacle> ground;
        for (int i = 0; i < 128; ++i) {
            const Vec3 a = at(i / 2 % 8 + i % 2, i / 16 + i % 2);
            const Vec3 b = at(i / 2 % 8 + 1, i / 16);
            const Vec3 c = at(i / 2 % 8, i / 16 + 1);
            ground.push_back({{a, b, c}, normalized(cross(b - a, c - a)), Bounds{a, a}.with(b).with(c)});
        }
        const Capsule capsule{pointWithin(random, 0.2) + up * 0.5};
        const Vec3 motion = round % 2 == 0 ? up * -random.unit() : pointWithin(random, 0.5);
        double first = 1;
        for (const Obstacle& triangle : ground) {
            first = std::min(first, sweep(capsule, motion, {&triangle, 1}).value_or(Hit{1}).share);
        }
        const std::optional<Hit> hit = sweep(capsule, motion, ground);
        hits += hit ? 1 : 0;
        EXPECT_NEAR(hit.value_or(Hit{1}).share, first, 1e-5) << round;
    }
    EXPECT_GT(hits, 50);
    EXPECT_LT(hits, 250);
}

} // namespace
} // namespace diorama
