#include "world/map_text.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace map_text;
using testing::IsEmpty;

TEST(Bodies, GoRoundTheLeaderWithoutTouchingIt) {
    Random random{3};
    for (int i = 0; i < 12; ++i) {
        const double z = i < 2 ? 0 : random.between(-0.9, 0.9);
        const std::string keys =
            fmt::format("path = [[6, 0, {0}], [-6, 0, {0}]]; pause = 0; speed = {1}; movement = '{2}'", z,
                        random.between(3, 12), i % 2 == 0 ? "none" : "disabled");
        Scene scene;
        double furthest = 0;
        scene.map(meadow + entity("walker", "npc", fmt::format("-6, 0, {}", z), keys)).start().play("300", [&] {
            furthest = std::max(furthest, scene.entity("walker").position().x);
            ASSERT_GT(scene.entity("walker").distanceTo(scene.world().leader().body.capsule), 0) << keys;
        });
        EXPECT_AT(scene.position(), 0, 0, 0, 1e-9);
        EXPECT_GT(furthest, 5) << keys;
    }
}

TEST(Bodies, WaitWhereThereIsNoWayRound) {
    const std::string bridge = scenery("0, -1, 0", "30, 1, 1") + entity("start", "spawn", "0, 0, 0");
    const std::string corridor = meadow + scenery("0, 0, 1", "30, 3, 0.2") + scenery("0, 0, -1", "30, 3, 0.2");
    for (const std::string& map : {bridge, corridor}) {
        Scene scene;
        scene.map(map + entity("walker", "npc", "-6, 0, 0.05", "path = [[6, 0, 0.05]]")).start().wait(300);
        EXPECT_AT(scene.position(), 0, 0, 0, 1e-9);
        EXPECT_AT(scene.entity("walker").position(), -1.1, 0, 0.05, 0.05);
        EXPECT_GT(scene.play("100 right; 60").entity("walker").position().x, 5);
        EXPECT_THAT(scene.logged(HappeningKind::Stuck), IsEmpty());
    }
}

TEST(Bodies, GetBackToTheirLineAfterADetour) {
    Scene scene;
    scene.map(island + scenery("0, -1, 0", "40, 1, 0.6") + entity("walker", "npc", "-6, 0, 0", "path = [[18, 0, 0]]"));
    EXPECT_AT(scene.start().wait(330).entity("walker").position(), 17.4, 0, 0, 0.2);
}

TEST(Bodies, TakeAPointThatTheLeaderStandsOnAsReached) {
    Scene scene;
    scene.map(meadow + entity("walker", "npc", "-6, 0, 0", "path = [[0, 0, 0], [-9, 0, 0]]; pause = 0")).start();
    EXPECT_LT(scene.playUntil("", [&] { return scene.entity("walker").position().x < -8; }), 200);
    EXPECT_AT(scene.position(), 0, 0, 0, 1e-9);
}

TEST(Bodies, OnAScriptedWalkGoRoundEachOther) {
    for (const std::string walk : {"entity('cat'):walk_to({ -4, 0, 0 })", "entity('player'):walk_to({ 8, 0, 0 })"}) {
        Scene scene;
        scene.game("flags.arrived = false").script("function events.go() flags.arrived = " + walk + " end");
        scene.map("on_enter = 'go'\n" + meadow + entity("cat", "npc", "4, 0, 0")).start();
        EXPECT_TRUE(isTruthy(scene.wait(130).flag("arrived"))) << walk;
        EXPECT_NEAR(std::abs(scene.entity("cat").position().x - scene.position().x), 4, 0.1) << walk;
    }
}

TEST(Bodies, NeverHoldUpTheWalkOfADoorOrASpawn) {
    for (const char* movement : {"none", "disabled"}) {
        const std::string cat =
            entity("cat", "npc", "6.9, 0, 0", fmt::format("inside = 'everywhere'; movement = '{}'", movement));
        for (const std::string& way : {entity("way", "door", "4, 0, 0", "to = 'hut'; enter_to = [7, 0, 0]"),
                                       entity("way", "exit", "4, 0, 0", "map = 'main'; spawn = 'in'") +
                                           entity("in", "spawn", "4, 0, 0", "walk_to = [7, 0, 0]")}) {
            Scene scene;
            scene.map(fmt::format("inside = [{{ id = 'hut' }}]\n{}{}{}", meadow, cat, way))
                .start()
                .playUntil("right", [&] { return !scene.world().isFree(); });
            EXPECT_LT(scene.settle(), 70) << way;
            EXPECT_AT(scene.wait(60).position(), 7, 0, 0, 0.01);
            EXPECT_LT(scene.entity("cat").position().x, std::string_view(movement) == "none" ? 6.05 : 7)
                << "it steps aside if it can";
            EXPECT_GT(scene.play("20 right").position().x, 8.5);
        }
    }
}

TEST(Reach, EndsAtWallsAndFloorsButNotAtCounters) {
    struct Case {
        std::string between;
        const char* position;
        bool isReached;
    };
    const std::array cases{Case{"", "1.4, 0, 0", true},
                           Case{scenery("0.85, 0, 0", "0.2, 4, 10"), "1.4, 0, 0", false},
                           Case{entity("screen", "prop", "0.85, 0, 0", "size = [0.2, 4, 10]"), "1.4, 0, 0", false},
                           Case{scenery("0.85, 0, 0", "0.4, 1.1, 10"), "1.4, 0, 0", true},
                           Case{scenery("0.85, 0, 0", "0.2, 4, 10", "visible = false"), "1.4, 0, 0", true},
                           Case{scenery("0, 2.2, 0", "10, 0.01, 10"), "0.3, 2.21, 0", false},
                           Case{"", "0.3, -1.7, 0", false},
                           Case{scenery("1.6, 0, 0", "1.8, 3, 1.8"), "1.4, 0, 0", true},
                           Case{scenery("1.2, 0.9, 0", "1, 0.1, 3"), "1.4, 0, 0", true}};
    for (const Case& c : cases) {
        Scene scene;
        scene.map(meadow + c.between +
                  entity("it", "prop", c.position, "size = [0.6, 0.6, 0.6]; interact.kind = 'save'"));
        EXPECT_EQ(scene.start().wait(2).world().prompt.has_value(), c.isReached) << c.between << c.position;
    }
}

} // namespace
} // namespace diorama
