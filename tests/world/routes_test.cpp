#include "base/hasher.h"
#include "world/conditions.h"
#include "world/map_text.h"
#include "world/motion.h"
#include "world/step.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace map_text;
using testing::IsEmpty;

/// 30 m square, with the party out of the way in a corner.
const std::string common = scenery("0, -1, 0", "30, 1, 30") + entity("start", "spawn", "-14, 0, 14");
const std::string twoBanks =
    scenery("-9, -1, 0", "12, 1, 30") + scenery("9, -1, 0", "12, 1, 30") + entity("start", "spawn", "-14, 0, 14");

std::string cat(std::string_view keys = "") {
    return entity("cat", "npc", "-6, 0, 0", keys);
}

/// A wall along z across the whole common, with a gap of that width round each of two places.
std::string wallWithGaps(double first, double firstWidth, double second, double secondWidth) {
    const auto piece = [](double from, double to) {
        return scenery(fmt::format("0, 0, {}", (from + to) / 2), fmt::format("0.4, 3, {}", to - from));
    };
    return piece(-16, first - firstWidth / 2) + piece(first + firstWidth / 2, second - secondWidth / 2) +
           piece(second + secondWidth / 2, 16);
}

struct Trip {
    int ticks = 0;
    /// All that its feet have been.
    Bounds extent;
};

Trip sendCat(Scene& scene, Vec3 goal, const std::function<void(int)>& afterEachTick = {}) {
    startWalk(scene.world(), scene.entity("cat"), goal);
    Trip trip;
    while (scene.entity("cat").walk) {
        trip.extent = trip.extent.with(scene.wait(1).entity("cat").position());
        ++trip.ticks;
        if (afterEachTick) {
            afterEachTick(trip.ticks);
        }
    }
    EXPECT_LT(length(scene.entity("cat").position() - goal), 0.1);
    EXPECT_THAT(scene.logged(HappeningKind::Stuck), IsEmpty());
    return trip;
}

TEST(Routes, TakeScriptsWalkersRoundAWall) {
    for (const std::string id : {"cat", "player"}) {
        Scene scene;
        scene.game("flags.arrived = false");
        scene.script("function events.go() flags.arrived = entity('" + id + "'):walk_to({ 6, 0, 0 }) end");
        scene.map("on_enter = 'go'\n" + common + cat() + scenery("0, 0, 3", "1, 3, 20")).start().wait(330);
        EXPECT_TRUE(isTruthy(scene.flag("arrived"))) << id;
        EXPECT_AT(scene.entity(id).position(), 6, 0, 0, 0.1);
        EXPECT_THAT(scene.logged(HappeningKind::Stuck), IsEmpty());
    }
}

TEST(Routes, ToSomeoneEndOnTheirSideOfTheWall) {
    Scene scene;
    scene.game("flags.arrived = false").script("function events.go() flags.arrived = entity('cat'):walk_to('dog') end");
    scene.map("on_enter = 'go'\n" + common + cat() + entity("dog", "npc", "1.1, 0, 0") + scenery("0, 0, 0", "1, 3, 8"));
    EXPECT_TRUE(isTruthy(scene.start().wait(220).flag("arrived")));
    EXPECT_GT(scene.entity("cat").position().x, 0.9);
    EXPECT_NEAR(scene.entity("dog").distanceTo(scene.entity("cat").body.capsule), 0.2, 0.05);
}

TEST(Routes, GoThroughTheNearestGapThatTheCapsuleFits) {
    Scene scene;
    const std::string wall = wallWithGaps(-3, 0.8, 9, 2.2);
    EXPECT_LT(sendCat(scene.map(common + wall + cat("radius = 0.3")).start(), {6, 0, 0}).extent.max.z, 1);
    EXPECT_GT(sendCat(scene.map(common + wall + cat("radius = 1")).start(), {6, 0, 0}).extent.max.z, 8);
}

TEST(Routes, CrossByTheBridgeAndKeepOutOfHazards) {
    Scene scene;
    const std::string bridge = scenery("0, -0.2, 8", "7, 0.2, 1");
    EXPECT_GT(sendCat(scene.map(twoBanks + bridge + cat()).start(), {6, 0, 0}).extent.min.y, -0.05);
    const std::string fire = entity("fire", "hazard", "0, 0, 0", "size = [2, 0.05, 8]");
    EXPECT_GT(sendCat(scene.map(common + fire + cat()).start(), {6, 0, 0}).extent.size().z, 4.2);
    EXPECT_LT(sendCat(scene.start(), {0, 0, 0}).extent.size().z, 0.01) << "it was ordered into it";
}

TEST(Routes, LeadOntoABridgeFromRightBeneathIt) {
    const std::string bridge =
        scenery("-4, 2.8, 0", "10, 0.2, 2") + scenery("4, 0, 0", "2, 3, 6", "shape = 'ramp'; heading = 270");
    Scene scene;
    EXPECT_GT(sendCat(scene.map(common + bridge + cat()).start(), {-6, 3, 0}).extent.max.x, 6);
    sendCat(scene, {-6, 0, 0});
}

TEST(Routes, GiveALongDetourTheTimeThatItTakes) {
    Scene scene;
    scene.map(common + cat("speed = 2") + wallWithGaps(-14, 1.5, 15.5, 0.1)).start();
    EXPECT_GT(sendCat(scene, {1, 0, 0}).ticks, 500 + 2 * 210 - 50);
    EXPECT_GT(sendCat(scene, {-1, 0, 0}).ticks, 500 + 2 * 60);
}

TEST(Routes, FollowSceneryThatComesAndGoes) {
    const std::string gated = common + cat() + scenery("0, 0, 0", "0.4, 3, 2", "when = 'shut'");
    for (const bool hasOtherWay : {true, false}) {
        Scene scene;
        scene.game("flags.shut = false").map(gated + wallWithGaps(0, 2, 9, hasOtherWay ? 2 : 0.1));
        const Trip trip = sendCat(scene.start(), {6, 0, 0}, [&](int tick) {
            ASSERT_TRUE(setFlag(scene.world().progress, "shut", tick > 20 && (hasOtherWay || tick < 200)));
        });
        EXPECT_EQ(trip.extent.max.z > 8, hasOtherWay);
    }
}

TEST(Routes, TurnBackFromABridgeThatHasGone) {
    Scene scene;
    scene.game("flags.gone = false");
    scene.map(twoBanks + cat() + scenery("0, -1, 0", "7, 1, 2", "when = 'not gone'") + scenery("0, -1, 9", "7, 1, 2"));
    const Trip trip = sendCat(scene.start(), {6, 0, 0},
                              [&](int tick) { ASSERT_TRUE(setFlag(scene.world().progress, "gone", tick > 30)); });
    EXPECT_GT(trip.extent.min.y, -0.2);
}

TEST(Routes, GoRoundAPropThatIsPutInTheWay) {
    Scene scene;
    scene.map(common + cat() + entity("crate", "prop", "0, 0, 12", "size = [2, 2, 4]")).start();
    const Trip trip = sendCat(scene, {6, 0, 0}, [&](int tick) {
        if (tick == 20) {
            teleport(scene.world(), scene.entity("crate"), {});
        }
    });
    EXPECT_LT(trip.ticks, 190);
}

TEST(Routes, GoRoundOneBystanderOrARowOfThem) {
    for (const int count : {1, 7}) {
        std::string map = common + cat();
        for (int i = 0; i < count; ++i) {
            map += entity(fmt::format("n{}", i), "npc", fmt::format("0, 0, {}", 1.3 * (i - (count - 1) / 2.0)));
        }
        Scene scene;
        sendCat(scene.map(map).start(), {6, 0, 0}, [&](int) {
            for (int i = 0; i < count; ++i) {
                ASSERT_GT(scene.entity(fmt::format("n{}", i)).distanceTo(scene.entity("cat").body.capsule), 0);
            }
        });
    }
}

TEST(Routes, PassAnOncomingWalkerAndNeverJamADoorway) {
    Scene scene;
    scene.map(common + cat() + entity("dog", "npc", "6, 0, 0", "path = [[-9, 0, 0]]")).start();
    sendCat(scene, {8, 0, 0},
            [&](int) { ASSERT_GT(scene.entity("dog").distanceTo(scene.entity("cat").body.capsule), -0.05); });
    scene.map(common + cat() + entity("porter", "npc", "0, 0, 0") + wallWithGaps(0, 1.2, 9, 0.1)).start();
    EXPECT_LT(sendCat(scene, {6, 0, 0}).ticks, 160);
}

TEST(Routes, UseAnotherDoorIfTheLeaderStandsInOne) {
    Scene scene;
    scene.map(common + cat() + wallWithGaps(0, 1.2, 4, 1.2) + entity("door", "spawn", "0, 0, 0"))
        .start({.spawn = "door"});
    EXPECT_GT(sendCat(scene, {6, 0, 0}).extent.max.z, 3.5);
}

TEST(Routes, ThatDoNotExistLeaveAWalkToGoStraightOffALedge) {
    Scene scene;
    scene.map(common + scenery("-6, 0, 0", "4, 2, 4") + entity("cat", "npc", "-6, 2, 0")).start();
    EXPECT_NEAR(sendCat(scene, {6, 0, 0}).ticks, 144, 1);
}

TEST(Routes, GoAlongWithAMovingDeck) {
    Scene scene;
    scene.map(
        island + entity("deck", "platform", "0, -0.5, 20", "size = [16, 0.5, 12]; path = [[90, -0.5, 20]]; speed = 3") +
        entity("crate", "prop", "0, 0, 20", "size = [1, 1, 5]; pushable = true") + entity("cat", "npc", "-6, 0, 20"));
    scene.start().wait(5);
    startWalk(scene.world(), scene.entity("cat"), {6, 0, 20});
    EXPECT_LT(scene.playUntil("", [&] { return !scene.entity("cat").walk; }), 190);
    EXPECT_AT(scene.entity("cat").position() - scene.entity("deck").position(), 5.8, 0.5, 0, 0.2);
}

TEST(Routes, ServePatrolsChasersAndWanderers) {
    const std::string hedge = scenery("-3, 0, 0", "0.4, 0.9, 5");
    const auto furthest = [&](const std::string& keys, std::string_view spawn) {
        Scene scene;
        scene.map(common + hedge + cat(keys) + entity("near", "spawn", "-0.5, 0, 0"))
            .start({.spawn = std::string(spawn)});
        double x = -6;
        scene.play("900", [&] {
            const Vec3 feet = scene.entity("cat").position();
            x = std::abs(feet.z) < 1.6 ? std::max(x, feet.x) : x;
        });
        EXPECT_THAT(scene.logged(HappeningKind::Stuck), IsEmpty());
        return x;
    };
    EXPECT_GT(furthest("path = [[3, 0, 0], [-6, 0, 0]]", "start"), 2);
    EXPECT_GT(furthest("behavior = 'chase'; wander_radius = 0", "near"), -2.5);
    EXPECT_GT(furthest("behavior = 'wander'; wander_radius = 7; pause = 0; speed = 9", "start"), -2.5);
}

TEST(Routes, AHopelessSearchHoldsUpNobodyElse) {
    Scene scene;
    scene.map(meadow + scenery("30, 0, 0", "1, 3, 200") + entity("lost", "npc", "25, 0, 0", "path = [[35, 0, 0]]") +
              entity("lost too", "npc", "25, 0, 9", "path = [[35, 0, 9]]") + entity("cat", "npc", "-6, 0, 9") +
              scenery("0, 0, 9", "1, 3, 4"));
    ASSERT_TRUE(scene.start().wait(12).world().planner.slow.walker);
    EXPECT_LT(sendCat(scene, {6, 0, 9}).ticks, 175);
}

TEST(Routes, GoOnInACopyThatIsMadeInTheMiddleOfASearch) {
    Scene scene;
    World world =
        scene.map(meadow + scenery("3, 0, 0", "1, 3, 120") + cat("path = [[6, 0, 0]]")).start().wait(3).world();
    ASSERT_TRUE(world.planner.slow.walker);
    World copy = world;
    const auto play = [](World& it) {
        for (int tick = 0; tick < 200; ++tick) {
            step(it, {});
        }
        Hasher hasher;
        hasher.add(it);
        return hasher.digest();
    };
    EXPECT_EQ(play(world), play(copy));
    EXPECT_GT(std::abs(copy.entities[2].position().z), 10);
}

} // namespace
} // namespace diorama
