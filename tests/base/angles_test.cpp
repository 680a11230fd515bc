#include "base/angles.h"
#include "base/random.h"
#include "base/transform.h"

#include <gtest/gtest.h>

#include <numbers>

namespace diorama {
namespace {

TEST(Angles, CompassPointsAreExact) {
    EXPECT_EQ(directionOf(0), (Vec3{0, 0, -1}));
    EXPECT_EQ(directionOf(90), (Vec3{1, 0, 0}));
    EXPECT_EQ(directionOf(-90), (Vec3{-1, 0, 0}));
    EXPECT_EQ(headingOf({0, 0, 5}), 180);
    EXPECT_EQ(headingOf({-2, 7, 0}), 270);
}

TEST(Angles, AgreeWithTheCLibrary) {
    Random random{1};
    for (int i = 0; i < 5000; ++i) {
        const double degrees = random.between(-1000, 1000);
        const auto [sine, cosine] = sinCos(degrees);
        ASSERT_NEAR(sine, std::sin(degrees * std::numbers::pi / 180), 1e-13);
        ASSERT_NEAR(cosine, std::cos(degrees * std::numbers::pi / 180), 1e-13);
        ASSERT_NEAR(turnBetween(degrees, atan2Degrees(sine, cosine)), 0, 1e-11);
    }
}

TEST(Angles, WrapStaysBelowAFullTurn) {
    EXPECT_EQ(wrapHeading(-1e-20), 0);
    EXPECT_EQ(wrapHeading(720), 0);
    EXPECT_EQ(wrapHeading(-10), 350);
    EXPECT_EQ(turnBetween(350, 10), 20);
    EXPECT_EQ(turnBetween(10, 350), -20);
}

TEST(Transform, InverseUndoesIt) {
    const Transform placed = Transform::placing({3, -2, 8}, 37, {2, 0.5, -3});
    const Vec3 point{1, 2, 3};
    EXPECT_LT(length(placed.inverse().point(placed.point(point)) - point), 1e-12);
    EXPECT_LT(length(Transform::placing({}, 37).point(point) - turned(point, 37)), 1e-12);
}

} // namespace
} // namespace diorama
