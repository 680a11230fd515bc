#include "base/random.h"
#include "physics/obstacle_course.h"

#include <gtest/gtest.h>

namespace diorama {
namespace {

Vec3 pointIn(Random& random, Vec3 low, Vec3 high) {
    const double x = random.between(low.x, high.x);
    const double y = random.between(low.y, high.y);
    return {x, y, random.between(low.z, high.z)};
}

/// A rough floor within four walls, strewn with boxes and with sheets at any angle.
void buildJunkyard(ObstacleCourse& course, Random& random) {
    std::array<std::array<Vec3, 7>, 7> ground;
    for (int x = 0; x < 7; ++x) {
        for (int z = 0; z < 7; ++z) {
            ground[x][z] = {2.0 * x - 6, random.between(0, 1.5), 2.0 * z - 6};
            if (x > 0 && z > 0) {
                course.quad(ground[x - 1][z - 1], ground[x - 1][z], ground[x][z], ground[x][z - 1]);
            }
        }
    }
    for (const double side : {0.0, 90.0, 180.0, 270.0}) {
        const Vec3 from = turned({-6, -1, 6}, side);
        const Vec3 to = turned({6, -1, 6}, side);
        course.quad(from, to, to + up * 50, from + up * 50);
    }
    for (int i = 0; i < 8; ++i) {
        const Vec3 base = pointIn(random, {-6, -1, -6}, {6, 3, 6});
        const Vec3 size = pointIn(random, {0.05, 0.05, 0.05}, {3, 2, 3});
        course.box(base, size, random.between(0, 360));
        const Vec3 corner = pointIn(random, {-6, 0, -6}, {6, 4, 6});
        const Vec3 along = pointIn(random, {-3, -2, -3}, {3, 2, 3});
        const Vec3 across = pointIn(random, {-3, -2, -3}, {3, 2, 3});
        course.quad(corner, corner + along, corner + along + across, corner + across);
    }
}

TEST(MoverProperty, RandomInputOverRandomGeometryNeverEndsInsideOrBeneathASurface) {
    double travelled = 0;
    constexpr int seeds = 60;
    for (int seed = 1; seed <= seeds; ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        ObstacleCourse course;
        buildJunkyard(course, random);
        course.body.capsule.radius = random.between(0.2, 0.8);
        course.start(pointIn(random, {-5, 1.6, -5}, {5, 5, 5}));
        Vec3 velocity;
        for (int tick = 0; tick < 500; ++tick) {
            if (random.below(15) == 0) {
                const double speed = random.below(4) == 0 ? random.between(0, 40) : 6.5;
                velocity = directionOf(random.between(0, 360)) * speed;
            }
            const Capsule before = course.body.capsule;
            course.step(velocity, random.below(25) == 0);
            const Capsule after = course.body.capsule;
            ASSERT_GT(course.clearance(), -1e-3) << "seed " << seed << ", tick " << tick;
            ASSERT_TRUE(course.isBlocked(after.centre(), after.centre() - up * 100)) << seed << ", " << tick;
            // A longer move may rightly go round something.
            if (length(after.feet - before.feet) < after.radius) {
                ASSERT_FALSE(course.isBlocked(before.centre(), after.centre())) << seed << ", " << tick;
            }
            travelled += length(flat(after.feet - before.feet));
        }
    }
    // Standing still would pass all of the above.
    EXPECT_GT(travelled / seeds, 25);
}

TEST(MoverProperty, ContactsAgreeWithSamplingTheAxisAndTheTriangle) {
    Random random{7};
    for (int round = 0; round < 200; ++round) {
        Obstacle triangle;
        for (Vec3& corner : triangle.corners) {
            corner = pointIn(random, {-2, -1, -2}, {2, 3, 2});
            triangle.bounds = triangle.bounds.with(corner);
        }
        const auto [a, b, c] = triangle.corners;
        triangle.normal = normalized(cross(b - a, c - a));
        const Capsule capsule;
        constexpr int samples = 40;
        double nearest = 99;
        for (int i = 0; i <= samples; ++i) {
            for (int j = 0; i + j <= samples; ++j) {
                const Vec3 point = a + (b - a) * (1.0 * i / samples) + (c - a) * (1.0 * j / samples);
                nearest = std::min(nearest, distanceBetween(capsule, Capsule::sphere(point, 0)));
            }
        }
        const double gap = contactBetween(capsule, triangle).gap;
        ASSERT_LE(gap, nearest + 1e-9);
        ASSERT_GT(gap, nearest - 0.1);
    }
}

} // namespace
} // namespace diorama
