#include "base/random.h"
#include "base/ticks.h"
#include "physics/obstacle_course.h"
#include "physics/routes/route_search.h"

#include <gtest/gtest.h>

namespace diorama {
namespace {

constexpr std::uint64_t layouts = 12;

/// A course that is built in a frame of its own, so that nothing lines up with the search's cells.
class Layout {
public:
    explicit Layout(std::uint64_t seed) : random{seed}, heading_(seed % 3 == 0 ? 0 : random.between(0, 360)) {
        origin_.x = random.between(-50, 50);
        origin_.z = random.between(-50, 50);
        radius = seed % 2 == 0 ? 0.5 : random.between(0.15, 1);
        course.body.capsule = {{}, radius, std::max(2 * radius, 1.5)};
    }

    [[nodiscard]] Vec3 at(Vec3 local) const { return origin_ + turned(local, heading_); }
    /// Between two opposite corners.
    Layout& box(Vec3 from, Vec3 to) {
        course.box(at(flat(from + to) / 2 + up * from.y), to - from, heading_);
        return *this;
    }
    /// It rises towards +X.
    Layout& ramp(Vec3 from, Vec3 to) {
        course.quad(at(from), at({from.x, from.y, to.z}), at(to), at({to.x, to.y, from.z}));
        return *this;
    }

    std::optional<std::vector<Vec3>> find(Vec3 from, Vec3 to, std::int64_t slice = 1'000'000) {
        RouteSearch search;
        search.begin({.start = course.start(at(from)).feet(), .goal = at(to), .mostWork = 1'000'000});
        Gathered storage;
        TrialWalker walker(course.body.capsule, {course.settings.stepHeight, course.settings.maxSlope}, course,
                           storage);
        RouteSearch::Outcome outcome = RouteSearch::Outcome::Pending;
        while (outcome == RouteSearch::Outcome::Pending) {
            outcome = search.advance(walker, walker.work + slice);
        }
        std::vector<Vec3> points(search.corners().rbegin(), search.corners().rend());
        points.push_back(at(to));
        return outcome == RouteSearch::Outcome::Found ? std::optional(points) : std::nullopt;
    }

    /// Finds a route, and has the real mover walk it without a fall. Returns its length.
    std::optional<double> walk(Vec3 from, Vec3 to) {
        const std::optional<std::vector<Vec3>> points = find(from, to);
        if (!points) {
            return std::nullopt;
        }
        course.settings.startTime = 0;
        int ticks = 0;
        for (const Vec3 point : *points) {
            while (length(flat(point - course.feet())) > 0.05 && course.body.velocity.y > -7 && ++ticks < 5000) {
                course.step(approach(Vec3{}, flat(point - course.feet()) / tickSeconds, 5));
            }
        }
        EXPECT_LT(length(course.feet() - at(to)), 0.2) << "the mover cannot walk the route";
        return ticks * 5 * tickSeconds;
    }

    Random random;
    ObstacleCourse course;
    double radius = 0;

private:
    Vec3 origin_;
    double heading_;
};

void forEachLayout(const std::function<void(Layout&)>& check) {
    for (std::uint64_t seed = 0; seed < layouts; ++seed) {
        SCOPED_TRACE(seed);
        Layout layout(seed);
        check(layout);
    }
}

TEST(RouteSearch, TakesAClearLineStraightOverStepsAndCracks) {
    forEachLayout([](Layout& it) {
        it.box({-9, -1, -9}, {0, 0, 9}).box({0.05, -1, -9}, {9, 0, 9}).box({2, 0, -2}, {4, 0.4, 2});
        EXPECT_EQ(it.find({-7, 0, 1}, {7, 0, -1}).value().size(), 1);
    });
}

TEST(RouteSearch, GoesRoundTheNearerEndOfAWall) {
    forEachLayout([](Layout& it) {
        it.box({-20, -1, -20}, {20, 0, 20}).box({0, 0, -4}, {0.3, it.random.between(0.5, 3), 12});
        EXPECT_LT(it.walk({-5, 0, 0}, {5, 0, 0}).value_or(99), 16.5);
    });
}

TEST(RouteSearch, FindsADoorwayOrAPassageOnlyIfTheCapsuleFits) {
    for (const double room : {0.1, -0.1}) {
        forEachLayout([&](Layout& it) {
            const double door = it.random.between(-7, 6);
            const double depth = it.random.below(2) == 0 ? 0.2 : it.random.between(0.5, 5);
            it.box({-8, -1, -9}, {12, 0, 9}).box({0, 0, -10}, {depth, 3, door});
            it.box({0, 0, door + 2 * it.radius + room}, {depth, 3, 10});
            EXPECT_EQ(it.walk({-5, 0, 3}, {9, 0, -2}).has_value(), room > 0);
        });
    }
}

TEST(RouteSearch, CrossesAChasmByAPlank) {
    forEachLayout([](Layout& it) {
        it.box({-8, -1, -9}, {0, 0, 9}).box({6, -1, -9}, {12, 0, 9});
        EXPECT_FALSE(it.find({-5, 0, 3}, {9, 0, -2}));
        const double plank = it.random.between(-8, 7);
        it.box({-0.5, -0.1, plank}, {6.5, it.random.between(0, 0.3), plank + 0.6});
        EXPECT_TRUE(it.walk({-5, 0, 3}, {9, 0, -2}));
    });
}

TEST(RouteSearch, GoesUpAndDownByRampsAndStairsAndNeverOffTheLedge) {
    for (const bool hasStairs : {false, true}) {
        forEachLayout([&](Layout& it) {
            it.box({-10, -1, -9}, {9, 0, 9}).box({0, 0, -9}, {9, 2, 9});
            EXPECT_FALSE(it.find({5, 2, 0}, {-8, 0, 0}));
            const double side = it.random.between(-8, 6);
            const double tread = it.random.between(0.3, 0.7);
            for (int i = 0; i < 8 && hasStairs; ++i) {
                it.box({-tread * (8 - i), 0, side}, {0, 0.25 * (i + 1), side + 1.2});
            }
            if (!hasStairs) {
                it.ramp({-8 * tread, 0, side}, {0, 2, side + 1.2});
            }
            EXPECT_TRUE(it.walk({-8, 0, 0}, {5, 2, 0}));
            EXPECT_TRUE(it.walk({5, 2, 0}, {-8, 0, 0}));
        });
    }
}

TEST(RouteSearch, TellsABridgeFromTheGroundBeneathIt) {
    forEachLayout([](Layout& it) {
        it.box({-14, -1, -9}, {9, 0, 9}).box({-4, 2.7, -1}, {8, 3, 1}).ramp({-10, 0, -1}, {-4, 3, 1});
        EXPECT_EQ(it.find({2, 0, -6}, {2, 0, 6}).value().size(), 1);
        EXPECT_GT(it.walk({2, 0, -6}, {2, 3, 0}), 20);
        EXPECT_GT(it.walk({2, 3, 0}, {2, 0, 0}), 20);
    });
}

TEST(RouteSearch, FindsOnlyWhatTheMoverCanWalkThroughClutter) {
    std::uint64_t found = 0;
    forEachLayout([&](Layout& it) {
        it.box({-14, -1, -14}, {14, 0, 14});
        for (int i = 0; i < 30; ++i) {
            const double x = it.random.between(-8, 8);
            const Vec3 base = it.at({x, 0, it.random.between(-12, 12)});
            const double height = it.random.between(0.1, 1.2);
            const Vec3 size{0.3 + i % 4, height, it.random.between(0.3, 3)};
            it.course.box(base, size, it.random.between(0, 90));
        }
        found += it.walk({-12, 0, -5}, {12, 0, 5}) ? 1 : 0;
    });
    EXPECT_GE(found, layouts * 9 / 10);
}

TEST(RouteSearch, GivesTheSameRouteHoweverItIsSliced) {
    forEachLayout([](Layout& it) {
        it.box({-20, -1, -20}, {20, 0, 20}).box({0, 0, -9}, {1, 2, 12}).box({-6, 0, -9}, {0, 2, -8});
        EXPECT_EQ(it.find({-3, 0, 0}, {5, 0, 0}).value(), it.find({-3, 0, 0}, {5, 0, 0}, 1).value());
    });
}

} // namespace
} // namespace diorama
