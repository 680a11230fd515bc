#include "world/npc/layout.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace layout;

std::string crate(Vec3 position, std::string_view keys = "", std::string_view id = "crate") {
    return thing("prop", id, position, fmt::format("pushable = true\n{}", keys));
}

Vec3 afterPushing(const std::string& map, std::string_view input = "240 right; 60") {
    Scene scene;
    return scene.map(map).start().play(input).entity("crate").position();
}

TEST(Blocks, SlideSquareToTheirSides) {
    EXPECT_AT(afterPushing(meadow + crate({1, 0, 0.3}), "60 right; 10"), 3.5, 0, 0.3, 0.15);
    const Vec3 way = afterPushing(meadow + crate({2, 0, 0}, "heading = 20\nsize = [2, 1, 2]"), "25 right") - Vec3{2};
    EXPECT_NEAR(headingOf(way), 110, 1e-6);
    EXPECT_AT(afterPushing(meadow + thing("prop", "crate", {2, 0, 0})), 2, 0, 0, 0);
}

TEST(Blocks, OfAnyShapeStopFlushAgainstWhatIsInTheWay) {
    for (const Vec3 size : {Vec3{1, 1, 1}, Vec3{3, 1, 1}, Vec3{1, 2, 4}, Vec3{2, 0.6, 2}}) {
        const std::string pushed = meadow + crate({3, 0, 0}, "size = " + point(size));
        const double side = size.z / 2 + 0.3;
        for (const std::string& obstacle : {block({8, 0, 0}, {1, 3, 9}), block({8, 0, side}, {1, 3, 1}),
                                            crate({8, 0, 0}, "", "other"), thing("npc", "cat", {8, 0, 0})}) {
            EXPECT_AT(afterPushing(pushed + obstacle), 7.5 - size.x / 2, 0, 0, 1e-6);
        }
    }
}

TEST(Blocks, FitAPassageAndAHoleOfTheirOwnWidth) {
    const std::string walls = block({5, 0, 1.1}, {4, 3, 1}) + block({5, 0, -1.1}, {4, 3, 1});
    EXPECT_GT(afterPushing(meadow + walls + crate({2, 0, 0}, "size = [1.2, 1, 1.2]")).x, 9);

    Scene scene;
    scene.map(islandOf(8) + block({9, -1, 0}, {8, 1, 8}) + block({4.5, -2, 0}, {1, 1, 8}) + crate({2, 0, 0})).start();
    EXPECT_GT(scene.play("120 right").position().x, 6);
    EXPECT_AT(scene.entity("crate").position(), 4.5, -1, 0, 0.03);
}

TEST(Blocks, FallOffLedgesAndAreBackHomeIfTheyLeaveTheMap) {
    EXPECT_AT(afterPushing(meadow + crate({0, 5, 3}), "60"), 0, 0, 3, 1e-9);
    EXPECT_AT(afterPushing(meadow + crate({0, -0.5, 3}), "5"), 0, 0, 3, 1e-9);
    const std::string low = block({0, -4, 0}, {40, 1, 40});
    EXPECT_AT(afterPushing(islandOf(8) + low + crate({2, 0, 0}, "size = [2, 1, 2]"), "85 right; 60"), 5, -3, 0, 0.05);
    EXPECT_AT(afterPushing(islandOf(8) + crate({2, 0, 0}), "72 right; 200"), 2, 0, 0, 1e-3);
}

TEST(Blocks, GoUpStepsAndAreNotPushedByOneWhoStandsOnThem) {
    EXPECT_AT(afterPushing(meadow + block({8, 0, 0}, {10, 0.3, 4}) + crate({1, 0, 0}), "120 right"), 6, 0.3, 0, 0.2);
    Scene scene;
    putParty(scene.map(meadow + crate({5, 0, 0}, "size = [2, 1, 2]")).start(), {4.2, 1, 0});
    EXPECT_AT(scene.play("40 right").entity("crate").position(), 5, 0, 0, 1e-9);
}

TEST(Blocks, PressPlatesThatAnswerToThem) {
    for (const auto& [keys, isPressed] :
         {std::pair("", true), {"hit_by = ['block']", true}, {"hit_by = ['ice']", false}}) {
        Scene scene;
        scene.game("flags.open = false");
        scene.map(meadow + crate({1, 0, 0}) +
                  thing("plate", "slab", {5, 0, 0}, fmt::format("flag = 'open'\nmode = 'hold'\n{}", keys)));
        EXPECT_FALSE(isTruthy(scene.start().wait(5).flag("open")));
        EXPECT_EQ(isTruthy(scene.play("96 right; 30 left").flag("open")), isPressed) << keys;
    }
}

TEST(Blocks, StayWhereTheyWereLeftIfTheyPersist) {
    for (const std::string span : {"visit", "save"}) {
        Scene scene;
        scene.map(meadow + crate({1, 0, 0}, fmt::format("persist = '{}'", span)) +
                  thing("exit", "way", {-3, 0, 0}, "map = 'main'"));
        EXPECT_THAT(scene.start().wait(5).world().progress.memories, testing::IsEmpty());
        scene.play("60 right").playUntil("left", [&] { return scene.holds(Lock::Travel); });
        scene.settle();
        EXPECT_AT(scene.entity("crate").position(), span == "save" ? 3.5 : 1, 0, 0, 0.15);
    }
}

} // namespace
} // namespace diorama
