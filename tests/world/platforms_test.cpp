#include "base/hasher.h"
#include "game/input_file.h"
#include "world/conditions.h"
#include "world/map_text.h"
#include "world/motion.h"
#include "world/presence.h"
#include "world/solids.h"
#include "world/step.h"

#include <gtest/gtest.h>

namespace diorama {
namespace {

using namespace map_text;

/// A platform 6 m square whose top is y = 0, over nothing, with the spawn on it.
std::string raft(std::string_view keys, std::string_view spawn = "0, 0, 0") {
    return entity("raft", "platform", "0, -0.5, 0", fmt::format("size = [6, 0.5, 6]; {}", keys)) +
           entity("start", "spawn", spawn);
}

TEST(Platforms, FollowTheirPathsAsTheirModeSays) {
    const std::string corner = "speed = 4; path = [[4, -0.5, 0], [4, -0.5, 4], [0, -0.5, 4]];";
    const std::array<std::pair<std::string, std::string>, 6> cases{{
        {corner, "BCDCBAB"},
        {corner + "path_mode = 'loop'", "BCDABCD"},
        {corner + "path_mode = 'once'", "BCDDDDD"},
        {corner + "pause = 1", "BBCCDDCCBBAAB"},
        {"speed = 4; path = [[0, -0.5, 0], { at = [4, -0.5, 0], pause = 2 }]", "BBBABBBA"},
        {corner + "active_when = 'false'", "AAA"},
    }};
    constexpr std::array corners{Vec3{0, 0, 0}, Vec3{4, 0, 0}, Vec3{4, 0, 4}, Vec3{0, 0, 4}};
    for (const auto& [keys, everySecond] : cases) {
        Scene scene;
        scene.map(raft(keys)).start();
        for (const char name : everySecond) {
            const Vec3 wanted = corners[static_cast<std::size_t>(name - 'A')];
            EXPECT_LT(length(scene.wait(60).entity("raft").position() + up * 0.5 - wanted), 1e-6) << keys;
            EXPECT_LT(length(scene.position() - wanted), 1e-3) << keys;
        }
    }
}

TEST(Platforms, WithoutAPositionStartAtTheirFirstPoint) {
    Scene scene;
    scene.map(meadow + lines("[[entity]]; id = 'raft'; type = 'platform'; path = [[9, 1, 0], [19, 1, 0]]"));
    EXPECT_AT(scene.start().wait(60).entity("raft").position(), 11, 1, 0, 1e-9);
}

TEST(Platforms, MoveOnlyWhileActive) {
    Scene scene;
    scene.game("flags.on = false").map(raft("path = [[9, -0.5, 0]]; active_when = 'on'")).start().wait(30);
    ASSERT_TRUE(setFlag(scene.world().progress, "on", true));
    EXPECT_AT(scene.wait(60).position(), 2, 0, 0, 1e-3);
}

TEST(Platforms, LetGoOfARiderWhoPassesADoor) {
    Scene scene;
    scene.map(lines("[[inside]]; id = 'hut'") + raft("inside = 'everywhere'; path = [[9, -0.5, 0]]; speed = 1") +
              entity("npc", "npc", "-2, 0, 2", "inside = 'everywhere'") +
              entity("door", "door", "0, 0, -1", "to = 'hut'; size = [4, 2, 0.2]; enter_to = [0, 0, -2.5]"));
    scene.start().playUntil("up", [&] { return scene.holds(Lock::Door); });
    const Vec3 from = scene.position();
    const Vec3 way = normalized(Vec3{0, 0, -2.5} - from);
    const double npcBefore = scene.entity("npc").position().x;
    const int ticks = scene.playUntil("", [&] {
        const Vec3 gone = scene.position() - from;
        EXPECT_LT(length(gone - way * dot(gone, way)), 0.005) << "the passage is a straight line";
        return !scene.holds(Lock::Door);
    });
    EXPECT_GT(ticks, 5);
    EXPECT_NEAR(scene.entity("npc").position().x - npcBefore, ticks / 60.0, 0.02) << "others ride on";

    const double x = scene.wait(15).position().x;
    EXPECT_NEAR(scene.wait(30).position().x, x + 0.5, 1e-3) << "it rides again";
}

TEST(Platforms, TurnTheirRidersWithThem) {
    Scene scene;
    scene.map(raft("spin = 90", "0, 0, -2") + entity("npc", "npc", "-2, 0, 0")).start().wait(60);
    EXPECT_AT(scene.position(), 2, 0, 0, 1e-3);
    EXPECT_NEAR(scene.world().leader().heading, 90, 1e-6);
    EXPECT_AT(scene.entity("npc").position(), 0, 0, -2, 1e-3);
}

TEST(Platforms, CarryTheirRidersWhenAScriptMovesThem) {
    Scene scene;
    scene.map(raft("")).start();
    startWalk(scene.world(), scene.entity("raft"), {12, -5.5, 0}, 13);
    EXPECT_EQ(scene.playUntil("", [&] { return !scene.entity("raft").walk; }), 60);
    EXPECT_AT(scene.position(), 12, -5, 0, 1e-3);
}

TEST(Platforms, KeepTheirRidersGroundedAtAnySpeedUpOrDown) {
    for (const int speed : {1, 10, 60}) {
        Scene scene;
        scene.map(raft(fmt::format("path = [[0, 20, 0]]; speed = {}", speed))).start();
        scene.play("10 right; 10 left; 280", [&] {
            ASSERT_TRUE(scene.world().leader().body.footing) << speed;
            ASSERT_NEAR(scene.position().y, scene.entity("raft").position().y + 0.5, 1e-3) << speed;
        });
    }
}

TEST(Platforms, AreLandedOnWhereTheyWereJumpedFrom) {
    for (const char* path : {"[[90, -0.5, 0]]", "[[90, 30, 0]]", "[[90, -25, 0]]"}) {
        Scene scene;
        scene.map(raft(fmt::format("speed = 8; path = {}", path))).start().play("10; 1 jump; 70");
        EXPECT_AT(scene.position() - scene.entity("raft").position(), 0, 0.5, 0, 0.15);
    }
}

TEST(Platforms, PickUpFromTheFloorAndSetDownOnIt) {
    Scene scene;
    scene.map(meadow + entity("lift", "platform", "0, -2.5, 0", "path = [[0, 1.5, 0]]")).start();
    EXPECT_AT(scene.wait(120).position(), 0, 2, 0, 0.01);
    EXPECT_AT(scene.wait(120).position(), 0, 0, 0, 0.01);
}

TEST(Platforms, ScrapeTheirRidersOffAgainstAWall) {
    Scene scene;
    scene.map(raft("path = [[20, -0.5, 0]]") + scenery("2.1, 0.1, 0", "0.2, 5, 20")).start().wait(100);
    EXPECT_AT(scene.position(), 1.5, 0, 0, 0.01);
}

TEST(Platforms, NeverCrushAnyoneThroughScenery) {
    const std::array cases{entity("press", "platform", "0, 3, 0", "path = [[0, 0, 0]]"),
                           entity("ram", "platform", "-4, 0, 0", "size = [3, 3, 3]; path = [[0, 0, 0]]") +
                               scenery("1.6, 0, 0", "0.2, 30, 90"),
                           entity("lift", "platform", "0, -0.6, 0", "path = [[0, 3.5, 0]]") +
                               scenery("0, 4, 0", "90, 0.2, 90")};
    for (const std::string& trap : cases) {
        Scene scene;
        scene.map(meadow + trap).start().play("400", [&] {
            ASSERT_TRUE(isClear(scene.world(), scene.world().leader().body.capsule)) << trap;
            ASSERT_GT(scene.position().y, -0.01) << trap;
            ASSERT_LT(scene.position().y, 4.1) << trap;
            ASSERT_LT(length(flat(scene.position())), 4) << trap;
            ASSERT_TRUE(!trap.contains("ram") || scene.position().x < 1.01) << trap;
        });
    }
}

TEST(Platforms, CrumbleUnderTheLeaderAndComeBack) {
    Scene scene;
    scene.map(raft("crumble_after = 1; return_after = 0.5")).start();
    EXPECT_EQ(scene.playUntil("", [&] { return !scene.world().leader().body.footing; }), 60);
    EXPECT_EQ(scene.playUntil("", [&] { return isShown(scene.world(), scene.entity("raft")); }), 30);
}

std::string busyMap(Random& random) {
    std::string text = "camera.mode = 'orbit'" + meadow + clutter(random, 20);
    for (int i = 0; i < 4; ++i) {
        const std::string from = randomTriple(random, {-9, -1, -9}, {9, 3, 9});
        const std::string to = randomTriple(random, {-9, -1, -9}, {9, 3, 9});
        const int speed = 1 + random.below(8);
        text += entity(fmt::format("raft{}", i), "platform", from,
                       fmt::format("path = [[{}]]; speed = {}; spin = {}", to, speed, random.below(2) * 60));
    }
    for (const char* side : {"10.5, 0, 0", "-10.5, 0, 0"}) {
        text += scenery(side, "1, 60, 22");
    }
    for (const char* side : {"0, 0, 10.5", "0, 0, -10.5"}) {
        text += scenery(side, "22, 60, 1");
    }
    return text + entity("npc", "npc", "3, 6, 3", "behavior = 'wander'");
}

TEST(MoverOnMaps, NeverEndsInAShapeOrAPlatformNorLeavesAWalledYard) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random{seed};
        Scene scene;
        const World& world = scene.map(busyMap(random)).start().world();
        bool isSound = true;
        scene.play(randomInput(random, 60), [&] {
            const Vec3 feet = scene.position();
            const bool isClearNow = isClear(world, world.leader().body.capsule);
            if (isSound && (!isClearNow || feet.y < -0.01 || std::max(std::abs(feet.x), std::abs(feet.z)) > 9.51)) {
                isSound = false;
                ADD_FAILURE() << "seed " << seed << ", tick " << world.tick << ", at " << testing::PrintToString(feet);
            }
        });
    }
}

TEST(World, ACopyGoesOnExactlyAsTheOriginal) {
    const auto hashOf = [](const World& world) {
        Hasher hasher;
        hasher.add(world);
        return hasher.digest();
    };
    Random random{7};
    Scene scene;
    scene.game("party = ['pip', 'bram']\ncharacters = { pip = {}, bram = {} }");
    World copy = scene.map(busyMap(random)).start().play(randomInput(random, 10) + "1").world();
    const std::string inputs = randomInput(random, 40);
    std::vector<std::uint64_t> hashes;
    scene.play(inputs, [&] { hashes.push_back(hashOf(scene.world())); });

    Diagnostics diagnostics;
    InputPlayer player(parseInputFile(lines(inputs), "input", diagnostics).value().spans);
    Controls controls;
    for (const std::uint64_t hash : hashes) {
        const Input input = player.next();
        controls = {input, input.held.without(controls.input.held)};
        step(copy, controls);
        ASSERT_EQ(hashOf(copy), hash);
    }
    EXPECT_NE(hashes.front(), hashes.back());
}

} // namespace
} // namespace diorama
