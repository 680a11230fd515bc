#include "world/conditions.h"
#include "world/map_text.h"
#include "world/motion.h"
#include "world/presence.h"
#include "world/step.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace map_text;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void runInto(Scene& scene, Lock lock, std::string_view actions = "right") {
    scene.playUntil(actions, [&] { return scene.holds(lock); });
}

Vec3 fallAndReturn(Scene& scene, std::string_view actions = "right") {
    runInto(scene, Lock::Respawn, actions);
    scene.settle();
    return scene.position();
}

std::string exitTo(std::string_view keys) {
    return entity("way", "exit", "5, 0, 0", keys);
}

TEST(Respawn, FadesOutBelowTheMapAndBackInAtTheSpawn) {
    Scene scene;
    runInto(scene.map("kill_y = -5\n" + island).start(), Lock::Respawn);
    EXPECT_NEAR(scene.position().y, -5.17, 0.17);
    EXPECT_THAT(scene.wait(29).logged(HappeningKind::Respawn), IsEmpty());
    EXPECT_EQ(scene.wait(1).logged(HappeningKind::Respawn).size(), 1);
    EXPECT_EQ(scene.world().screen.shade, 30);
    EXPECT_AT(scene.position(), 0, 0, 0, 1e-9);
    EXPECT_AT(scene.world().camera.anchor, 0, 0, 0, 1e-9);
    EXPECT_EQ(scene.settle(), 30);
    EXPECT_EQ(scene.world().screen.shade, 0);
    EXPECT_THAT(scene.logged(HappeningKind::Error), IsEmpty());
}

TEST(Respawn, HappensUnderALockAndEndsAScriptedWalk) {
    Scene scene;
    takeLock(scene.map(island).start().world(), Lock::Cutscene);
    startWalk(scene.world(), scene.world().leader(), {90, 0, 0});
    EXPECT_AT(scene.wait(300).position(), 0, 0, 0, 1e-9);
    EXPECT_EQ(scene.logged(HappeningKind::Respawn).size(), 1);
    EXPECT_FALSE(scene.holds(Lock::Respawn));
}

TEST(Respawn, ReturnsToTheLastCheckpointWithItsCameraAndBringsTheChain) {
    Scene scene;
    scene.game("party = ['pip', 'bram']\ncharacters = { pip = {}, bram = {} }");
    scene.map(meadow + entity("a", "checkpoint", "4, 0, 0") + entity("b", "checkpoint", "12, 0, 0") +
              entity("low", "camera_zone", "8, 0, 0", "camera.pitch = 20") +
              entity("high", "camera_zone", "16, 0, 0", "camera.pitch = 40") + entity("pit", "hazard", "22, 0, 0"));
    const Vec3 back = fallAndReturn(scene.start());
    EXPECT_AT(back, 12, 0, 0, 1e-3);
    EXPECT_EQ(scene.world().camera.framing.pitch, 20);
    EXPECT_AT(scene.entity("bram").position(), 12, 0, 0, 1.5);
}

TEST(Respawn, ReturnsToTheLastDoorWithItsInside) {
    Scene scene;
    scene.map("inside = [{ id = 'hut' }]" + meadow +
              entity("door", "door", "4, 0, 0", "to = 'hut'; enter_to = [7, 0, 0]; exit_to = [1, 0, 0]") +
              entity("pit", "hazard", "12, 0, 0", "inside = 'hut'") + entity("outdoor pit", "hazard", "9, 0, 0"));
    const Vec3 back = fallAndReturn(scene.start());
    EXPECT_AT(back, 7, 0, 0, 0.1);
    EXPECT_EQ(scene.world().place, Place{0});
    EXPECT_EQ(scene.world().fade, 0);
}

TEST(Respawn, PointsAreRecordedOnlyOnFixedGroundOutsideHazards) {
    const std::array cases{entity("raft", "platform", "6, -0.5, 0", "size = [6, 0.5, 6]") +
                               entity("flag", "checkpoint", "6, 0, 0"),
                           entity("flag", "checkpoint", "5, -5, 0", "size = [2, 9, 2]"),
                           scenery("6, -1, 0", "6, 1, 6") + entity("pit", "hazard", "6, 0, 0", "size = [4, 2, 4]") +
                               entity("flag", "checkpoint", "6, 0, 0")};
    for (const std::string& trap : cases) {
        Scene scene;
        const Vec3 back = fallAndReturn(scene.map(island + trap).start());
        EXPECT_AT(back, 0, 0, 0, 1e-3) << trap;
        EXPECT_THAT(scene.logged(HappeningKind::Error), IsEmpty()) << trap;
    }
}

TEST(Respawn, ASecondFallGoesToTheFirstSpawnAndIsAnError) {
    const std::string spawns = island + entity("ledge", "spawn", "20, 0, 0");
    const std::array cases{scenery("20, -1, 0", "4, 1, 4", "when = 'safe'"),
                           scenery("20, -1, 0", "4, 1, 4") + entity("fire", "hazard", "20, 0, 0", "when = 'not safe'")};
    for (const std::string& trap : cases) {
        Scene scene;
        scene.game("flags.safe = true");
        scene.map(spawns + trap + entity("view", "camera_zone", "0, 0, 0", "camera.pitch = 40"));
        ASSERT_TRUE(setFlag(scene.start({.spawn = "ledge"}).wait(5).world().progress, "safe", false));
        const Vec3 back = fallAndReturn(scene, "");
        EXPECT_AT(back, 0, 0, 0, 1e-9) << trap;
        EXPECT_EQ(scene.logged(HappeningKind::Error).size(), 1) << trap;
        EXPECT_EQ(scene.world().camera.framing.pitch, 40) << "as on arriving there";
    }
}

TEST(Respawn, DoesNotFireWhatItReturnsInto) {
    Scene scene;
    fallAndReturn(scene.map(island + entity("way", "exit", "0, 0, 0", "map = 'main'")).start());
    EXPECT_FALSE(scene.wait(5).holds(Lock::Travel));
}

TEST(Travel, SwapsOnTheFadeOutsLastTickAndReturnsControlAfterTheFadeIn) {
    Scene scene;
    scene.map(meadow + exitTo("map = 'cave'; spawn = 'back'"));
    scene.map("inside = [{ id = 'den' }]" + meadow +
                  entity("back", "spawn", "40, 0, 9", "heading = 'south'; inside = 'den'"),
              "cave");
    runInto(scene.start(), Lock::Travel);
    EXPECT_NEAR(scene.position().x, 3.55, 0.06);
    EXPECT_EQ(scene.wait(29).world().map->id, "main");
    const World& world = scene.wait(1).world();
    EXPECT_THAT(scene.logged(HappeningKind::Map), ElementsAre("cave"));
    EXPECT_AT(scene.position(), 40, 0, 9, 1e-9);
    EXPECT_AT(world.camera.anchor, 40, 0, 9, 1e-9);
    EXPECT_EQ(world.leader().heading, 180);
    EXPECT_EQ(world.place, Place{0});
    EXPECT_EQ(world.fade, 0);
    EXPECT_EQ(scene.playUntil("right", [&] { return !scene.holds(Lock::Travel); }), 30);
    EXPECT_AT(scene.position(), 40, 0, 9, 1e-9);
}

TEST(Travel, ToTheSameMapLoadsItAfreshAtItsFirstSpawn) {
    Scene scene;
    scene.map(meadow + entity("crate", "prop", "0, 0, 9") + entity("second", "spawn", "2, 0, 0") +
              exitTo("map = 'main'"));
    removeEntity(scene.start({.spawn = "second"}).world(), 2);
    runInto(scene, Lock::Travel);
    scene.settle();
    EXPECT_AT(scene.position(), 0, 0, 0, 1e-9);
    EXPECT_TRUE(scene.entity("crate").isPresent());
}

TEST(Travel, HoldsItsLockUntilTheArrivalsWalkOrJumpIsOver) {
    for (const auto& [keys, ticks, x] : {std::tuple{"walk_to = [1, 0, 0]", 30, 1.0},
                                         {"walk_to = [13, 0, 0]", 120, 13},
                                         {"jump_to = [9, 0, 0]", 55, 9}}) {
        Scene scene;
        scene.map(meadow + exitTo("map = 'cave'; spawn = 'in'"));
        scene.map(meadow + entity("in", "spawn", "0, 0, 0", keys) +
                      entity("out", "exit", fmt::format("{}, 0, 0", x), "map = 'main'"),
                  "cave");
        runInto(scene.start(), Lock::Travel);
        EXPECT_EQ(scene.wait(30).settle(), ticks) << keys;
        EXPECT_AT(scene.wait(10).position(), x, 0, 0, 0.01);
        EXPECT_FALSE(scene.holds(Lock::Travel)) << "it ends within an exit";
    }
}

TEST(Travel, WalksOutDuringTheFade) {
    Scene scene;
    runInto(scene.map(meadow + exitTo("map = 'main'; walk_to = [5, 0, 2]")).start(), Lock::Travel);
    EXPECT_AT(scene.wait(29).position(), 5, 0, 2, 0.1);
}

TEST(Travel, ThatFailsLeavesThePlayerHereWithControlAndAnError) {
    for (const auto& [keys, message] : {std::pair{"map = 'broken'", "maps/broken.toml:1:1: error: unknown key"},
                                        {"map = 'nowhere'", R"(unknown map "nowhere")"},
                                        {"map = 'main'; spawn = 'strat'", R"(did you mean "start"?)"}}) {
        Scene scene;
        runInto(scene.map("skye = 1" + meadow, "broken").map(meadow + exitTo(keys)).start(), Lock::Travel);
        EXPECT_EQ(scene.settle(), 60);
        EXPECT_EQ(scene.wait(90).world().map->id, "main");
        EXPECT_THAT(scene.logged(HappeningKind::Error), ElementsAre(HasSubstr(message)));
        EXPECT_EQ(scene.world().screen.shade, 0);
        EXPECT_LT(scene.play("60 left").position().x, 0);
    }
}

TEST(Travel, ASlowDiskOrNetworkChangesNoTick) {
    Scene scene;
    scene.map(meadow + exitTo("map = 'main'")).start();
    runInto(scene, Lock::Travel);
    const std::string hash = scene.wait(70).playthrough().hash();

    runInto(scene.start({}, {.jobs = std::make_shared<SlicedJobs>()}), Lock::Travel);
    EXPECT_FALSE(scene.wait(28).playthrough().isWaitingForMap());
    EXPECT_TRUE(scene.wait(1).playthrough().isWaitingForMap());
    EXPECT_EQ(scene.wait(41).playthrough().hash(), hash);

    bool hasArrived = false;
    runInto(scene.start({}, {.hasMap = [&](const std::string& map) { return hasArrived && map == "main"; }}),
            Lock::Travel);
    EXPECT_FALSE(scene.wait(28).playthrough().isWaitingForMap());
    EXPECT_TRUE(scene.wait(1).playthrough().isWaitingForMap());
    hasArrived = true;
    EXPECT_FALSE(scene.playthrough().isWaitingForMap());
    EXPECT_EQ(scene.wait(41).playthrough().hash(), hash);
}

} // namespace
} // namespace diorama
