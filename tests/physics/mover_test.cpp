#include "base/ticks.h"
#include "physics/obstacle_course.h"

#include <gtest/gtest.h>

namespace diorama {
namespace {

constexpr Vec3 east{6.5, 0, 0};
constexpr double fullStride = 6.5 * tickSeconds;

double riseOver(double run, double degrees) {
    const auto [sine, cosine] = sinCos(degrees);
    return run * sine / cosine;
}

TEST(Walking, ReachesFullSpeedAndStopsWithinSixTicks) {
    ObstacleCourse course;
    course.floor().start({}).walk(6, east);
    EXPECT_EQ(course.body.velocity, east);
    course.walk(6, {});
    EXPECT_EQ(course.body.velocity, Vec3{});
}

TEST(Steps, AreClimbedFromRestAtAnySpeedAngleAndSize) {
    for (const double radius : {0.2, 0.5, 0.9}) {
        for (const double height : {0.05, 0.2, 0.4}) {
            for (const double speed : {0.3, 6.5, 12.5}) {
                for (const double heading : {90.0, 50.0, 15.0}) {
                    SCOPED_TRACE(testing::Message() << radius << " " << height << " " << speed << " " << heading);
                    ObstacleCourse course;
                    course.body.capsule.radius = radius;
                    course.floor().box({50, 0, 0}, {100, height, 300}).start({-radius, 0, 0});
                    course.walk(toTicks(6 / speed), directionOf(heading) * speed,
                                [&] { ASSERT_TRUE(course.isGrounded()); });
                    EXPECT_NEAR(course.feet().y, height, 1e-6);
                }
            }
        }
    }
}

TEST(Steps, ALedgeJustTooHighIsAWall) {
    for (const double radius : {0.2, 0.5, 0.9}) {
        for (const double height : {0.41, 0.5, 0.6, 1.0}) {
            ObstacleCourse course;
            course.body.capsule.radius = radius;
            course.floor().box({7, 0, 0}, {10, height, 40}).start({}).walk(120, {12.5, 0, 1});
            EXPECT_NEAR(course.feet().y, 0, 1e-6) << radius << " " << height;
            EXPECT_LT(course.feet().x, 2);
        }
    }
}

TEST(Steps, StairsAlongAWallAreWalkedBothWaysAtFullSpeed) {
    for (const Vec2 stair : {Vec2{0.3, 0.18}, Vec2{0.25, 0.25}, Vec2{0.3, 0.4}, Vec2{0.5, 0.4}, Vec2{1, 0.4}}) {
        SCOPED_TRACE(testing::Message() << stair.x << " by " << stair.y);
        ObstacleCourse course;
        course.floor().box({0, 0, -1}, {100, 20, 1});
        for (int i = 0; i < 10; ++i) {
            course.box({12 + i * stair.x, i * stair.y, 0}, {20, stair.y, 4});
        }
        const auto isGrounded = [&] { ASSERT_TRUE(course.isGrounded()) << course.feet().x; };
        course.start({}).walk(130, east + Vec3{0, 0, -1}, isGrounded);
        EXPECT_NEAR(course.feet().y, 10 * stair.y, 1e-6);
        EXPECT_GT(course.feet().x, 125 * fullStride);
        course.walk(140, -east, isGrounded);
        EXPECT_NEAR(course.feet().y, 0, 1e-6);
    }
}

TEST(Steps, ADoorstepUnderALowLintelIsCrossed) {
    ObstacleCourse course;
    course.floor().box({2, 0, 0}, {0.3, 0.2, 4}).box({2, 2.25, 0}, {0.3, 1, 4}).start({}).walk(60, east);
    EXPECT_GT(course.feet().x, 6);
}

TEST(Steps, BevelledAndPaperThinOnesCount) {
    ObstacleCourse bevelled;
    bevelled.profile({{-5, 0}, {2, 0}, {2, 0.25}, {2.06, 0.38}, {20, 0.38}}).start({}).walk(60, east);
    EXPECT_NEAR(bevelled.feet().y, 0.38, 1e-6);
    ObstacleCourse thin;
    thin.floor().profile({{2, 0}, {2, 0.35}}).start({}).walk(60, east);
    EXPECT_GT(thin.feet().x, 6);
}

TEST(Slopes, UpToTheLimitAreWalkedBothWaysAtFullSpeed) {
    for (const double degrees : {10.0, 30.0, 45.0}) {
        ObstacleCourse course;
        const double top = riseOver(5, degrees);
        course.profile({{-5, 0}, {2, 0}, {7, top}, {12, 0}, {30, 0}}).start({}).walk(6, east);
        double lastX = course.feet().x;
        double highestY = 0;
        course.walk(130, east, [&] {
            ASSERT_TRUE(course.isGrounded()) << degrees << " at " << lastX;
            ASSERT_NEAR(course.feet().x - lastX, fullStride, 1e-6) << degrees << " at " << lastX;
            lastX = course.feet().x;
            highestY = std::max(highestY, course.feet().y);
        });
        EXPECT_NEAR(highestY, top, 0.01);
    }
}

TEST(Slopes, StandingOnOneIsStill) {
    ObstacleCourse course;
    course.profile({{-5, -5}, {5, 5}}).start({0.3, 0.3, 0.2});
    const Vec3 before = course.feet();
    course.walk(600, {});
    EXPECT_LT(length(course.feet() - before), 1e-9);
    EXPECT_EQ(flat(before), (Vec3{0.3, 0, 0.2}));
    EXPECT_TRUE(course.isGrounded());
}

TEST(Slopes, ASteepOneCannotBeWalkedOrJumpedUp) {
    for (const double degrees : {46.0, 50.0, 60.0, 80.0}) {
        ObstacleCourse course;
        // In strips, so that there are seams to cheat on.
        for (int i = 0; i < 20; ++i) {
            course.profile(
                {{2 + i * 0.3, riseOver(i * 0.3, degrees)}, {2.3 + i * 0.3, riseOver(0.3 + i * 0.3, degrees)}});
        }
        course.floor().start({}).walk(90, east, [&] { ASSERT_NEAR(course.feet().y, 0, 1e-3) << degrees; });
        for (int tick = 0; tick < 600; ++tick) {
            course.step(east + Vec3{0, 0, 0.5}, true);
            ASSERT_LT(course.feet().y, 1.26) << degrees;
        }
    }
}

TEST(Slopes, ASteepOneIsSlidOffEvenPushingAgainstIt) {
    ObstacleCourse course;
    course.floor().profile({{0, 0}, {10, riseOver(10, 50)}}).start({4, 6, 0});
    course.walk(120, east, [&] { ASSERT_TRUE(!course.isGrounded() || course.feet().y < 0.01); });
    EXPECT_NEAR(course.feet().y, 0, 1e-3);
}

TEST(Slopes, ACreviceCanBeJumpedOutOf) {
    ObstacleCourse course;
    course.profile({{-3, 6}, {0, 0}, {3, 6}}).start({0.4, 5, 0}).walk(90, {});
    ASSERT_TRUE(course.isGrounded());
    EXPECT_TRUE(course.step({}, true).jumped);
}

TEST(Walls, SeamsDoNotCatch) {
    for (const double heading : {0.0, 31.0}) {
        ObstacleCourse course;
        for (int i = -2; i < 30; ++i) {
            course.box(turned({i * 0.7, 0, -1}, heading), {0.7, 3, 1}, heading);
            course.box(turned({i * 0.7, -1, 0}, heading), {0.7, 1, 4}, heading);
        }
        const Vec3 push = turned({4, 0, -4}, heading);
        course.start({}).walk(10, push);
        Vec3 last = course.feet();
        course.walk(200, push, [&] {
            ASSERT_LT(length(course.feet() - last - turned({4 * tickSeconds, 0, 0}, heading)), 1e-6);
            last = course.feet();
        });
    }
}

TEST(Walls, CornersHoldStill) {
    for (const double half : {10.0, 30.0, 45.0, 70.0}) {
        ObstacleCourse course;
        const Vec3 tip{5, 0, 0};
        for (const double side : {-1.0, 1.0}) {
            const Vec3 end = tip + directionOf(270 + side * half) * 9;
            course.quad(tip, end, end + up * 3, tip + up * 3);
        }
        course.floor().start({0, 0, 0.1}).walk(120, east + Vec3{0, 0, 0.5});
        const Vec3 rest = course.feet();
        course.walk(60, east + Vec3{0, 0, 0.5}, [&] { ASSERT_LT(length(course.feet() - rest), 1e-9) << half; });
        EXPECT_NEAR(rest.x, 5 - 0.5 / sinCos(half).sin, 1e-3);
    }
}

TEST(Walls, AGapIsPassedOnlyIfWiderThanTheCapsule) {
    for (const double width : {0.98, 1.02}) {
        ObstacleCourse course;
        course.floor().box({3, 0, 5 + width / 2}, {0.1, 3, 10}).box({3, 0, -5 - width / 2}, {0.1, 3, 10});
        course.start({0, 0, 0.2}).walk(90, {12.5, 0, 0});
        EXPECT_EQ(course.feet().x > 3, width > 1);
    }
}

TEST(Walls, NoSpeedPassesASheet) {
    for (const double speed : {30.0, 1000.0, 100'000.0}) {
        ObstacleCourse course;
        course.settings.maxFallSpeed = speed;
        course.profile({{-5, 0}, {3, 0}, {3, 900}}).start({0, 50, 0});
        course.body.velocity = {speed, -speed, 0};
        course.walk(200, {speed, 0, 0});
        EXPECT_LT(length(course.feet() - Vec3{2.5, 0, 0}), 1e-3) << speed;
    }
}

TEST(Walls, ALoweringCeilingStopsAWalkerWithoutPressingItIntoTheFloor) {
    ObstacleCourse course;
    course.floor().profile({{0, 3}, {10, 1}}).start({}).walk(120, east);
    EXPECT_NEAR(course.feet().y, 0, 1e-6);
    EXPECT_NEAR(course.feet().x, 4.95, 0.01);
}

TEST(Jumps, PeakAtOneAndAQuarterMetresAndLastThirtyTicks) {
    ObstacleCourse course;
    course.floor().start({}).step({}, true);
    course.walk(14, {});
    EXPECT_NEAR(course.feet().y, 1.25, 1e-9);
    course.walk(14, {});
    EXPECT_FALSE(course.isGrounded());
    EXPECT_NEAR(course.step({}).landingSpeed.value(), 10, 1e-9);
}

TEST(Jumps, ReachALedgeOfTheirHeightButNotMuchMore) {
    for (const double height : {1.25, 1.45}) {
        ObstacleCourse course;
        course.floor().box({52, 0, 0}, {100, height, 9}).start({});
        for (int tick = 0; tick < 200; ++tick) {
            course.step(east, true);
        }
        EXPECT_EQ(course.feet().x > 3, height < 1.3);
    }
}

TEST(Jumps, EndAtACeiling) {
    ObstacleCourse course;
    course.floor().profile({{-5, 2.5}, {5, 2.5}}).start({}).step({}, true);
    course.walk(3, {});
    EXPECT_NEAR(course.feet().y, 0.5, 1e-6);
    course.walk(10, {});
    EXPECT_TRUE(course.isGrounded());
}

TEST(Jumps, WorkForThreeTicksAfterALedge) {
    for (int late = 1; late <= 5; ++late) {
        ObstacleCourse course;
        course.box({0, -9, 0}, {4, 9, 4}).start({});
        while (course.isGrounded()) {
            course.step(east);
        }
        course.walk(late - 1, east);
        EXPECT_EQ(course.step(east, true).jumped, late <= 3) << late;
    }
}

TEST(Jumps, PressedSixTicksBeforeLandingAreKept) {
    for (int early = 0; early <= 8; ++early) {
        ObstacleCourse course;
        course.floor().start({});
        for (int tick = 1; tick <= 30; ++tick) {
            course.step({}, tick == 1 || tick == 30 - early);
        }
        EXPECT_EQ(course.step({}).jumped, early <= 6) << early;
    }
}

TEST(Falling, IsCappedInSpeed) {
    ObstacleCourse course;
    course.start({}).walk(60, {});
    EXPECT_EQ(course.body.velocity.y, -20);
}

TEST(StartingInside, TheFloorLiftsItOut) {
    for (const double depth : {0.2, 0.49, 0.8, 1.4}) {
        ObstacleCourse solid;
        EXPECT_LT(length(solid.floor().start(up * -depth).feet()), 1e-3) << depth;
        ObstacleCourse sheet;
        EXPECT_LT(length(sheet.profile({{-9, 0}, {9, 0}}).start(up * -depth).feet()), 1e-3) << depth;
    }
}

TEST(StartingInside, ALargeBoxLetsItOutByTheNearestSideAndNotThroughTheFloor) {
    ObstacleCourse course;
    course.floor().box({}, {10, 10, 10}).start({1, 0, 0});
    EXPECT_LT(length(course.feet() - Vec3{5.5, 0, 0}), 1e-3);
}

TEST(StartingInside, ACrateAgainstAWallDoesNotLetItOutBeyondTheWall) {
    ObstacleCourse course;
    course.floor().profile({{2, 0}, {2, 9}}).box({}, {3.9, 6, 8}).start({1.4, 0, 0});
    EXPECT_LT(course.feet().x, 0);
    EXPECT_GT(course.clearance(), -1e-3);
}

TEST(Characters, BlockAndEaseApart) {
    ObstacleCourse course;
    course.floor().character({{3, 0, 0}}).start({}).walk(60, east);
    EXPECT_NEAR(course.feet().x, 2, 1e-3);
    course.start({3.2, 0, 0}).walk(30, {});
    EXPECT_NEAR(course.feet().x, 4, 1e-3);
}

} // namespace
} // namespace diorama
