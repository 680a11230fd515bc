#include "world/conditions.h"
#include "world/map_text.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

/// Its top is level with y = 0.1 from x = -10 to 10, and it runs east.
std::string beltWith(std::string_view keys = "") {
    return map_text::entity("belt", "conveyor", "0, -0.1, 0",
                            fmt::format("size = [6, 0.2, 20]; heading = 'east'; {}", keys));
}

TEST(Conveyors, CarryWhoeverStandsOnThemAndStayPut) {
    Scene scene;
    scene.game("party = ['pip', 'bram']\ncharacters = { pip = {}, bram = {} }");
    scene.map(meadow + beltWith("speed = 3") + map_text::entity("cat", "npc", "-4, 0.1, 2")).start().wait(120);
    EXPECT_AT(scene.position(), 6, 0.1, 0, 1e-3);
    EXPECT_AT(scene.entity("cat").position(), 2, 0.1, 2, 1e-3);
    EXPECT_AT(scene.entity("bram").position(), 6, 0.1, 0, 1.5);
    EXPECT_AT(scene.entity("belt").position(), 0, -0.1, 0, 0);
    EXPECT_AT(scene.wait(300).position(), 10.3, 0, 0, 0.2);
}

TEST(Conveyors, AddTheirSpeedToAWalkAndToAJump) {
    Scene scene;
    const double before = scene.map(meadow + beltWith()).start().play("10 left").position().x;
    EXPECT_NEAR(scene.play("60 left").position().x - before, -4.5, 1e-6);
    const double takeOff = scene.wait(10).position().x;
    EXPECT_NEAR(scene.play("1 jump; 29").position().x - takeOff, 1, 0.04);
}

TEST(Conveyors, RunOnlyWhileActive) {
    Scene scene;
    scene.game("flags.power = false").map(meadow + beltWith("active_when = 'power'"));
    EXPECT_NEAR(scene.start().wait(60).position().x, 0, 1e-9);
    ASSERT_TRUE(setFlag(scene.world().progress, "power", true));
    EXPECT_NEAR(scene.wait(60).position().x, 2, 1e-6);
}

TEST(Conveyors, DoNotKeepAScriptedWalkFromItsPoint) {
    Scene scene;
    scene.game("flags.x = 0").script(R"(function events.go()
        entity("player"):walk_to({ -6, 0, 2 })
        flags.x = entity("player").position.x
    end)");
    scene.map("on_enter = 'go'\n" + meadow + beltWith("speed = 4")).start().wait(300);
    EXPECT_NEAR(scene.flag("x").number().value(), -6, 0.1);
    EXPECT_THAT(scene.logged(HappeningKind::Stuck), testing::IsEmpty());
}

TEST(Conveyors, DoNotTipTheSameSpawnIntoTheVoidForEver) {
    Scene scene;
    scene.map(map_text::entity("start", "spawn", "8, 0.1, 0") + beltWith()).start().wait(1200);
    EXPECT_EQ(scene.logged(HappeningKind::Respawn).size(), 1);
}

} // namespace
} // namespace diorama
