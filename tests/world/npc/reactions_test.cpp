#include "world/npc/layout.h"
#include "world/presence.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace layout;

std::string critter(std::string_view behavior, Vec3 position, std::string_view keys = "") {
    return thing("enemy", "it", position, fmt::format("behavior = '{}'\nwander_radius = 0\n{}", behavior, keys));
}

double gapOf(Scene& scene) {
    return length(scene.entity("it").position() - scene.position());
}

TEST(Flee, RunsFromTheLeaderAndComesHomeWhenItHasGone) {
    Scene scene;
    EXPECT_NEAR(gapOf(scene.map(meadow + critter("flee", {4, 0, 0})).start().wait(120)), 9, 0.5);
    putParty(scene, {-30, 0, 0});
    EXPECT_AT(scene.wait(300).entity("it").position(), 4, 0, 0, 0.3);
}

TEST(Flee, RunsAlongAWallAndNeverOffALedge) {
    Scene scene;
    scene.map(meadow + block({4, 0, 0}, {1, 3, 40}) + critter("flee", {2.9, 0, 0})).start();
    EXPECT_GT(gapOf(scene.wait(140)), 8);
    scene.map(islandOf(9) + critter("flee", {2, 0, 1}, "speed = 9")).start();
    Random random{1};
    for (int round = 0; round < 12; ++round) {
        putParty(scene, directionOf(random.between(0, 360)) * 3);
        ASSERT_GT(scene.wait(50).entity("it").position().y, -0.1) << round;
    }
}

TEST(KeepDistance, FollowsAndBacksAway) {
    Scene scene;
    scene.map(meadow + critter("keep_distance", {5.5, 0, 0}, "distance = 3\ngive_up = 40")).start();
    EXPECT_NEAR(gapOf(scene.wait(120)), 3, 0.4);
    EXPECT_NEAR(gapOf(scene.play("120 move=0.5,0; 60")), 3, 0.4);
    EXPECT_GT(scene.entity("it").position().x, 8);
    EXPECT_NEAR(gapOf(scene.play("240 move=-0.5,0; 60")), 3, 0.4);
    EXPECT_NEAR(scene.entity("it").heading, 270, 1);
}

TEST(Fly, FollowsItsPathThroughTheAirWithoutStopping) {
    Scene scene;
    scene.map(meadow + critter("fly", {0, 3, 5}, "path = [[10, 6, 5], [0, 3, 5]]")).start();
    Bounds extent;
    int stops = 0;
    scene.play("500", [&] {
        extent = extent.with(scene.entity("it").position());
        stops += scene.entity("it").motion == Vec3{} ? 1 : 0;
    });
    EXPECT_NEAR(extent.min.y, 3, 0.1);
    EXPECT_NEAR(extent.max.y, 6, 0.3);
    EXPECT_EQ(stops, 0);
}

TEST(Ambush, HidesUntilTheLeaderIsNearEvenBehindCover) {
    Scene scene;
    scene.map(meadow + block({7, 0, 0}, {1, 3, 3}) + critter("ambush", {9, 0, 0}, "notice = 4")).start().wait(60);
    EXPECT_FALSE(isShown(scene.world(), scene.entity("it")));
    putParty(scene, {5.5, 0, 0});
    EXPECT_TRUE(isShown(scene.world(), scene.wait(3).entity("it")));
    EXPECT_LT(gapOf(scene.wait(120)), 1.8);
    putParty(scene, {-30, 0, 0});
    EXPECT_FALSE(isShown(scene.world(), scene.wait(700).entity("it")));
    EXPECT_AT(scene.entity("it").position(), 9, 0, 0, 0.5);
}

TEST(Charge, KeepsToItsLineAndIsStunnedByAWall) {
    const auto dodge = [](Scene& scene) {
        scene.start().playUntil("", [&] { return scene.entity("it").motion != Vec3{}; });
        putParty(scene, {0, 0, 4});
        return scene.wait(60).entity("it");
    };
    Scene scene;
    const std::string boar = critter("charge", {5, 0, 0});
    const Entity missed = dodge(scene.map(meadow + boar));
    EXPECT_AT(missed.position(), -3, 0, 0, 0.7);
    EXPECT_FALSE(missed.state.get<ActorState>().isStunned());
    EXPECT_TRUE(dodge(scene.map(meadow + boar + block({-2, 0, 0}, {1, 3, 4}))).state.get<ActorState>().isStunned());
    EXPECT_GT(dodge(scene.map(block({4, -1, 0}, {10, 1, 12}) + thing("spawn", "start", {}) + boar)).position().y, -0.1);
}

TEST(Charge, StrikesFirst) {
    Scene scene;
    World& world = scene.map(meadow + critter("charge", {5, 0, 0}, "encounter = { enemies = [] }")).start().world();
    for (int tick = 0; tick < 100 && world.reports.requests.empty(); ++tick) {
        step(world, {});
    }
    EXPECT_EQ(std::get<BattleRequest>(world.reports.requests.at(0)).firstStrike, FirstStrike::Enemy);
}

TEST(Behaviors, AGamesOwnKeepsItsName) {
    Scene scene;
    scene.script("function behaviors.flee(it) it:walk_to({ 2, 0, 0 }) end");
    EXPECT_AT(scene.map(meadow + critter("flee", {4, 0, 0})).start().wait(90).entity("it").position(), 2, 0, 0, 0.7);
}

} // namespace
} // namespace diorama
