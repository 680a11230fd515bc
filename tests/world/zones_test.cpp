#include "world/map_text.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace map_text;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* racing = "movement = { walk_speed = 90, start_time = 0, stop_time = 0 }\nitems.nut = {}\n";
const std::string hut = "inside = [{ id = 'hut' }]\n";
const std::string crossingFerry =
    entity("start", "spawn", "0, 0, 0") +
    entity("ferry", "platform", "0, -0.5, 0",
           "size = [5, 0.5, 5]; path = [[30, -0.5, 0]]; path_mode = 'once'; speed = 4; inside = 'everywhere'");

TEST(Zones, ThatAScriptPutsTheLeaderInDoNotFireUntilLeft) {
    for (const std::string move : {"entity('player'):teleport", "entity('player'):walk_to", "party.jump_to"}) {
        Scene scene;
        scene.script(fmt::format("function events.there() {0}('b') end function events.back() {0}('a') end", move));
        scene.map(meadow + entity("a", "trigger", "3, 0, 0", "event = 'there'") +
                  entity("b", "trigger", "3, 0, 8", "event = 'back'"));
        EXPECT_THAT(scene.start().play("22 right; 300").logged(HappeningKind::Event), ElementsAre("there")) << move;
        EXPECT_THAT(scene.play("30 right; 30 left; 300").logged(HappeningKind::Event), ElementsAre("there", "back"))
            << move;
    }
}

TEST(Zones, OfEveryKindStayQuietUnderATeleport) {
    for (const std::string& zone :
         {entity("it", "exit", "9, 0, 0", "map = 'main'"), entity("it", "door", "9, 0, 0", "to = 'hut'"),
          entity("it", "spring", "9, 0, 0", "target = [20, 0, 0]")}) {
        Scene scene;
        scene.script("function events.go() entity('player'):teleport('it') end");
        scene.map(fmt::format("on_enter = 'go'\n{}{}{}", hut, meadow, zone)).start().play("100", [&] {
            EXPECT_FALSE(scene.world().isBusy()) << zone;
        });
        EXPECT_AT(scene.position(), 9, 0, 0, 1e-3);
    }
}

TEST(Zones, AreNotSkippedAtAnySpeed) {
    struct Case {
        const char* type;
        const char* keys;
        HappeningKind sign;
    };
    Random random{1};
    for (const Case& c :
         {Case{"trigger", "event = 'cross'", HappeningKind::Event}, Case{"exit", "map = 'main'", HappeningKind::Map},
          Case{"door", "to = 'hut'", HappeningKind::Enter}, Case{"hazard", "", HappeningKind::Respawn},
          Case{"pickup", "item = 'nut'", HappeningKind::Item}, Case{"plate", "event = 'cross'", HappeningKind::Event},
          Case{"spring", "target = [0, 0, 9]", HappeningKind::JumpStart}, Case{"spring", "", HappeningKind::Sound}}) {
        for (int i = 0; i < 6; ++i) {
            // The leader's capsule is more than 0.5 m from these on every tick.
            const std::string position = fmt::format("{}, 0, 0", 20.25 + random.between(-0.2, 0.2));
            Scene scene;
            scene.game(racing).script("function events.cross() end");
            scene.map(hut + meadow + entity("it", c.type, position, fmt::format("size = [0.05, 4, 4]; {}", c.keys)));
            EXPECT_THAT(scene.start().play("20 right; 40").logged(c.sign), testing::Not(IsEmpty()))
                << c.type << ' ' << position;
        }
    }
}

TEST(Zones, ThatSetTheCameraOrTheRespawnPointAreNotSkippedEither) {
    Scene scene;
    scene.game(racing).map(meadow +
                           entity("view", "camera_zone", "20.25, 0, 0", "size = [0.05, 4, 4]; camera.pitch = 40") +
                           entity("flag", "checkpoint", "23.25, 0, 0", "size = [0.05, 4, 4]"));
    EXPECT_EQ(scene.start().play("20 right").world().camera.setup.framing.pitch, 40);
    EXPECT_AT(scene.world().respawnPoint.position, 23.25, 0, 0, 1e-3);
}

TEST(Zones, BesideAFastMoveDoNotFire) {
    Scene scene;
    scene.game(racing).map(meadow + entity("it", "hazard", "20.25, 0, 1.55"));
    EXPECT_THAT(scene.start().play("20 right; 40").logged(HappeningKind::Respawn), IsEmpty());
}

TEST(Zones, ThatARideCrossesDuringASceneFireInOrderAfterIt) {
    for (const std::string meanwhile :
         {"", "for i = 1, 9 do entity('player'):walk_to({ entity('ferry').position.x, 0, i % 2 * 4 - 2 }) end"}) {
        Scene scene;
        scene.script("function events.chat() " + meanwhile + " wait(6) end function events.buoy() wait(1) end");
        scene.map("on_enter = 'chat'\n" + crossingFerry +
                  entity("out", "exit", "12, 0, 0", "size = [0.1, 4, 8]; map = 'sea'") +
                  entity("mark", "trigger", "6, 0, 0", "size = [0.1, 4, 8]; event = 'buoy'"));
        scene.map(meadow, "sea").start().wait(900);
        EXPECT_THAT(scene.logged(HappeningKind::Event), ElementsAre("chat", "buoy")) << meanwhile;
        EXPECT_EQ(scene.world().map->id, "sea") << meanwhile;
    }
}

TEST(Zones, ThatAFallCrossesDuringASceneFireAfterIt) {
    Scene scene;
    scene.script("function events.drop() entity('player'):teleport({ 9, 20, 0 }) wait(3) end");
    scene.map("on_enter = 'drop'\n" + meadow + entity("out", "exit", "9, 8, 0", "map = 'cave'")).map(meadow, "cave");
    EXPECT_EQ(scene.start().wait(170).world().map->id, "main");
    EXPECT_EQ(scene.wait(60).world().map->id, "cave");
}

TEST(Zones, ThatAScriptWalksTheLeaderThroughDoNotFire) {
    Scene scene;
    scene.script("function events.go() entity('player'):walk_to({ 9, 0, 0 }) end");
    scene.map("on_enter = 'go'\n" + meadow + entity("out", "exit", "4, 0, 0", "map = 'main'"));
    EXPECT_AT(scene.start().wait(200).position(), 9, 0, 0, 0.1);
}

TEST(Zones, OnARoundaboutGiveControlBack) {
    Scene scene;
    scene.script("function events.bell() wait(2) end");
    scene.map(entity("start", "spawn", "0, 0, 4") +
              entity("disc", "platform", "0, -0.5, 0", "size = [12, 0.5, 12]; spin = 120") +
              entity("a", "trigger", "4, 0, 0", "size = [0.2, 2, 0.2]; event = 'bell'") +
              entity("b", "trigger", "-4, 0, 0", "size = [0.2, 2, 0.2]; event = 'bell'"));
    int freeTicks = 0;
    scene.start().wait(60).play("900", [&] { freeTicks += scene.world().isFree() ? 1 : 0; });
    EXPECT_GT(freeTicks, 40);
}

TEST(TakingControl, InMidJumpLetsTheJumpFinish) {
    const std::string shores = scenery("0, -1, 0", "8, 1, 8") + scenery("11, -1, 0", "9, 1, 8") +
                               entity("start", "spawn", "0, 0, 0") +
                               entity("t", "trigger", "5.2, 0, 0", "size = [0.5, 4, 8]; event = 'look'; once = true") +
                               entity("cat", "npc", "0, 0, 3");
    for (const std::string action :
         {"", "entity('player'):face('north')", "entity('player'):walk_to({ 8, 0, 3.5 }, { speed = 1 })",
          "party.control('cat')"}) {
        Scene scene;
        scene.script("function events.look() " + action + " wait(1) end").map(shores);
        scene.start().play("36 right; 1 right jump; 30 right; 300");
        EXPECT_GT(scene.entity("player").position().x, 6.5) << action;
        EXPECT_TRUE(scene.entity("player").body.footing) << action;
    }
}

TEST(CameraCuts, GoWithATeleportOfItsTargetOnly) {
    struct Case {
        const char* script;
        double anchor;
    };
    for (const Case& c :
         {Case{"entity('player'):teleport({ 50, 0, 0 })", 50}, Case{"entity('cat'):teleport({ 50, 0, 0 })", 0},
          Case{"camera.focus('cat') entity('cat'):teleport({ 50, 0, 0 })", 50},
          Case{"camera.hold() entity('player'):teleport({ 50, 0, 0 })", 0}}) {
        Scene scene;
        scene.script(fmt::format("function events.go() {} wait(1) end", c.script));
        scene.map("on_enter = 'go'\n" + meadow + entity("cat", "npc", "0, 0, 3") +
                  entity("view", "camera_zone", "50, 0, 0", "camera.pitch = 40"));
        EXPECT_NEAR(scene.start().wait(2).world().camera.anchor.x, c.anchor, 1e-6) << c.script;
        if (scene.position().x == c.anchor && c.anchor > 0) {
            EXPECT_EQ(scene.world().camera.framing.pitch, 40);
        }
    }
}

TEST(HeldDirection, KeepsItsMeaningPastAZoneOrADoorUntilItChanges) {
    const std::string view = "camera = { heading = 180, ease = 1 }";
    for (const std::string& turn : {entity("it", "camera_zone", "5, 0, 0", view),
                                    entity("it", "door", "5, 0, 0", view + "; to = 'hut'; enter_to = [8, 0, 0]")}) {
        Scene scene;
        EXPECT_GT(
            scene.map(fmt::format("{}{}{}", hut, meadow, turn)).start().play("90 right; 60 move=0.9,0.1").position().x,
            14)
            << turn;
        const double x = scene.play("10").position().x;
        EXPECT_LT(scene.play("20 right").position().x, x - 1) << turn;
    }
}

} // namespace
} // namespace diorama
