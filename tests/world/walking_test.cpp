#include "world/conditions.h"
#include "world/leader.h"
#include "world/map_text.h"
#include "world/motion.h"
#include "world/presence.h"
#include "world/step.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace map_text;
using testing::ElementsAre;
using testing::IsEmpty;

const std::string eastWall = scenery("3.5, 0, 0", "1, 5, 200");
const std::string withHut = "inside = [{ id = 'hut' }]" + meadow;
const std::string bellTrigger = entity("bell", "trigger", "0, 0, 0", "event = 'ring'");
constexpr const char* ring = "function events.ring() end";

/// Steps a world by itself, so that what it asks of scripts can be seen. Returns those requests.
std::vector<Request> run(World& world, int ticks, std::optional<Action> action = {}) {
    Controls controls;
    if (action) {
        controls.input.held.add(*action);
        controls.pressed.add(*action);
    }
    std::vector<Request> requests;
    for (int i = 0; i < ticks; ++i) {
        step(world, controls);
        std::ranges::move(std::exchange(world.reports.requests, {}), std::back_inserter(requests));
    }
    return requests;
}

int finishWalk(Scene& scene, std::string_view id) {
    return scene.playUntil("", [&] { return !scene.entity(id).walk; });
}

TEST(Player, StartsStandingAtItsSpawnWithControl) {
    Scene scene;
    scene.map(meadow + entity("far", "spawn", "5, 0, 7", "heading = 'west'")).start({.spawn = "far"});
    EXPECT_TRUE(scene.world().isFree());
    EXPECT_TRUE(scene.world().leader().body.footing);
    scene.wait(30);
    EXPECT_AT(scene.position(), 5, 0, 7, 1e-9);
    EXPECT_EQ(scene.world().leader().heading, 270);
}

TEST(Player, WalksRelativeToTheCameraAndFacesWhereItGoes) {
    struct Case {
        int camera;
        const char* input;
        double heading;
        double speed = 6.5;
    };
    for (const Case& c : {Case{0, "up", 0}, Case{0, "right", 90}, Case{90, "up", 90}, Case{90, "left", 0},
                          Case{225, "down", 45}, Case{0, "up right", 45}, Case{0, "move=-1,-1", 225},
                          Case{0, "move=0.5,0", 90, 3.25}, Case{0, "right move=1,0", 90}}) {
        Scene scene;
        scene.map(fmt::format("camera.heading = {}", c.camera) + meadow).start().play(fmt::format("6 {}", c.input));
        const Vec3 before = scene.position();
        scene.play(fmt::format("60 {}", c.input));
        EXPECT_LT(length(scene.position() - before - directionOf(c.heading) * c.speed), 1e-6) << c.input;
        EXPECT_NEAR(scene.world().leader().heading, c.heading, 1e-6) << c.input;
        const Vec3 stopped = scene.wait(6).position();
        EXPECT_EQ(scene.wait(10).position(), stopped) << c.input;
    }
}

TEST(Player, JumpsOnceForEachPress) {
    Scene scene;
    double peak = 0;
    int ticksInAir = 0;
    scene.map(meadow).start().play("90 jump", [&] {
        peak = std::max(peak, scene.position().y);
        ticksInAir += scene.world().leader().body.footing ? 0 : 1;
    });
    EXPECT_NEAR(peak, 1.25, 1e-9);
    EXPECT_EQ(ticksInAir, 29) << "it lands on the thirtieth";
}

TEST(Player, MovesByTheGamesOwnNumbers) {
    Scene scene;
    scene.game("movement = { walk_speed = 3, gravity = 20, step_height = 0.8 }");
    scene.map(meadow + scenery("12, 0, 0", "20, 0.75, 9")).start().play("120 right; 30 jump");
    EXPECT_AT(scene.position(), 6, 0.75 + 2.5, 0, 0.1);
}

TEST(Player, IsBlockedBySolidCharactersAndPropsOnly) {
    const std::array cases{std::pair{entity("it", "npc", "3, 0, 0"), 2.0},
                           std::pair{entity("it", "prop", "3, 0, 0", "size = [2, 2, 2]"), 1.5},
                           std::pair{entity("it", "npc", "3, 0, 0", "solid = false"), 6.3},
                           std::pair{entity("it", "marker", "3, 0, 0"), 6.3},
                           std::pair{scenery("3, 0, 0", "2, 2, 2", "visible = false"), 1.5},
                           std::pair{scenery("3, 0, 0", "2, 2, 2", "solid = false"), 6.3}};
    for (const auto& [thing, x] : cases) {
        Scene scene;
        EXPECT_NEAR(scene.map(meadow + thing).start().play("60 right").position().x, x, 0.02) << thing;
    }
}

TEST(Locks, AreCountedAndWithholdControlButNotGravity) {
    Scene scene;
    World& world = scene.map(meadow + entity("high", "spawn", "0, 5, 0")).start({.spawn = "high"}).world();
    takeLock(world, Lock::Cutscene);
    takeLock(world, Lock::Cutscene);
    world.locks.release(Lock::Cutscene);
    EXPECT_AT(scene.play("60 right; 5 jump").position(), 0, 0, 0, 1e-3);
    world.locks.release(Lock::Cutscene);
    EXPECT_GT(scene.play("10 right").position().x, 0.5);
}

TEST(Locks, OnlyTheMenuAndABattleStopTheMap) {
    for (const Lock lock : {Lock::Menu, Lock::Battle, Lock::Dialogue, Lock::Cutscene}) {
        Scene scene;
        World world = scene.map(meadow + entity("raft", "platform", "9, 0, 0", "path = [[19, 0, 0]]")).start().world();
        takeLock(world, lock);
        run(world, 60);
        EXPECT_NEAR(world.entities[2].position().x, lock == Lock::Menu || lock == Lock::Battle ? 9 : 11, 1e-9);
    }
}

TEST(Entities, FallStayOrFollowTheInputAsTheirMovementSays) {
    Scene scene;
    scene.map(meadow + entity("npc", "npc", "0, 3, 5") + entity("prop", "prop", "0, 3, 10") +
              entity("statue", "npc", "0, 3, 15", "movement = 'disabled'") +
              entity("twin", "npc", "0, 0, 20", "movement = 'player'"));
    scene.start().play("60 right");
    EXPECT_AT(scene.entity("npc").position(), 0, 0, 5, 1e-3);
    EXPECT_AT(scene.entity("prop").position(), 0, 3, 10, 0);
    EXPECT_AT(scene.entity("statue").position(), 0, 3, 15, 0);
    EXPECT_AT(scene.entity("twin").position(), scene.position().x, 0, 20, 1e-9);
}

TEST(Control, CanBeHandedToAnotherEntityUntilTravelHandsItBack) {
    Scene scene;
    scene.game("party = ['pip', 'bram']\ncharacters = { pip = {}, bram = {} }");
    scene.map(meadow + entity("cat", "npc", "0, 0, 10") + entity("way", "exit", "20, 0, 10", "map = 'main'")).start();
    const Vec3 bram = scene.wait(30).entity("bram").position();
    handControlTo(scene.world(), 2);
    scene.play("120 right; 60");
    EXPECT_AT(scene.entity("cat").position(), 13, 0, 10, 0.1);
    EXPECT_AT(scene.world().camera.anchor, 13, 0, 10, 0.1);
    EXPECT_AT(scene.entity("player").position(), 0, 0, 0, 1e-9);
    EXPECT_EQ(scene.entity("bram").position(), bram);

    scene.playUntil("right", [&] { return scene.holds(Lock::Travel); });
    scene.settle();
    EXPECT_EQ(&scene.world().leader(), &scene.entity("player"));
}

TEST(ScriptedWalk, EndsOnItsTargetAtTheWalkersSpeed) {
    Scene scene;
    scene.map(withHut + entity("npc", "npc", "0, 0, 5") + entity("paused", "npc", "0, 0, 10", "inside = 'hut'") +
              entity("crate", "prop", "0, 0, 15"));
    scene.start();
    for (const auto& [id, ticks] : {std::pair{"player", 120}, {"npc", 156}, {"paused", 156}, {"crate", 156}}) {
        const Vec3 goal = scene.entity(id).position() + Vec3{13, 0, 0};
        startWalk(scene.world(), scene.entity(id), goal);
        EXPECT_EQ(finishWalk(scene, id), ticks) << id;
        EXPECT_LT(length(scene.wait(20).entity(id).position() - goal), 0.01) << id;
        EXPECT_TRUE(scene.entity(id).hasArrived) << id;
    }
    EXPECT_THAT(scene.logged(HappeningKind::Stuck), IsEmpty());
}

TEST(ScriptedWalk, TeleportsWhenItIsStuck) {
    struct Case {
        const char* id;
        bool isInCutscene;
        int patience;
        int straightTicks;
    };
    for (const Case& c : {Case{"player", false, 250, 60}, Case{"player", true, 375, 60}, Case{"npc", true, 500, 78},
                          Case{"guard", false, 1000, 78}}) {
        Scene scene;
        scene.map(meadow + eastWall + entity("npc", "npc", "0, 0, 9") +
                  entity("guard", "npc", "0, 0, 18", "behavior = 'guard'"));
        if (scene.start(); c.isInCutscene) {
            takeLock(scene.world(), Lock::Cutscene);
        }
        const Vec3 goal = scene.entity(c.id).position() + Vec3{6.5, 0, 0};
        startWalk(scene.world(), scene.entity(c.id), goal);
        EXPECT_EQ(finishWalk(scene, c.id), c.patience + 2 * c.straightTicks) << c.id;
        EXPECT_LT(length(scene.entity(c.id).position() - goal), 1e-3);
        EXPECT_THAT(scene.logged(HappeningKind::Stuck), ElementsAre(c.id));
    }
}

TEST(ScriptedWalk, OverAChasmStillEndsOnItsTarget) {
    for (const double far : {8, 30}) {
        Scene scene;
        scene.map(island + scenery(fmt::format("{}, -1, 0", far), "1, 1, 6") + entity("npc", "npc", "0, 0, 2")).start();
        startWalk(scene.world(), scene.entity("npc"), {far, 0, 2}, 2);
        finishWalk(scene, "npc");
        EXPECT_AT(scene.wait(200).entity("npc").position(), far, 0, 2, 0.1);
        EXPECT_THAT(scene.logged(HappeningKind::Stuck), ElementsAre("npc"));
    }
}

TEST(ScriptedWalk, FailsAtOnceWhenItsWalkerIsRemoved) {
    Scene scene;
    scene.map(meadow + entity("npc", "npc", "0, 0, 5")).start();
    startWalk(scene.world(), scene.entity("npc"), {50, 0, 5});
    removeEntity(scene.wait(5).world(), 2);
    EXPECT_FALSE(scene.entity("npc").walk);
    EXPECT_FALSE(scene.entity("npc").hasArrived);
}

TEST(When, IsTestedAtLoadAndOnEveryTickOutsideScenes) {
    Scene scene;
    scene.game("flags.Quest.acorns = 0\nitems.key = {}");
    const std::string when = R"(when = 'Quest.acorns >= 3 and not has("key")')";
    scene.map(meadow + scenery("0, 0, 9", "4, 1, 4", when) + entity("npc", "npc", "0, 1, 9") +
              entity("sign", "prop", "5, 0, 0", when));
    EXPECT_FALSE(scene.start().entity("sign").isPresent());
    EXPECT_TRUE(scene.start({.flags = {"Quest.acorns=3"}}).entity("sign").isPresent());
    EXPECT_NEAR(scene.wait(30).entity("npc").position().y, 1, 1e-3);

    ASSERT_TRUE(setFlag(scene.world().progress, "Quest.acorns", 2));
    for (const Lock lock : {Lock::Cutscene, Lock::Dialogue}) {
        takeLock(scene.world(), lock);
        EXPECT_TRUE(scene.wait(5).entity("sign").isPresent());
        scene.world().locks.release(lock);
    }
    EXPECT_FALSE(scene.wait(1).entity("sign").isPresent());
    EXPECT_GT(scene.play("90 right").position().x, 9);
    EXPECT_NEAR(scene.entity("npc").position().y, 0, 1e-3) << "the ground that it rested on has gone";
}

TEST(When, ThatCannotBeEvaluatedIsFalseAndIsReportedOnce) {
    Scene scene;
    scene.map(meadow + entity("sign", "prop", "5, 0, 0", R"(when = 'has("kye")')")).start().wait(10);
    EXPECT_FALSE(scene.entity("sign").isPresent());
    EXPECT_THAT(scene.logged(HappeningKind::Error), ElementsAre(testing::HasSubstr("kye")));
}

TEST(Triggers, FireOnEnteringAndNotAgainUntilLeft) {
    Scene scene;
    World world = scene.script(ring).map(meadow + bellTrigger).start().world();
    EXPECT_THAT(run(world, 30), IsEmpty()) << "the spawn is within it";
    run(world, 30, Action::Right);
    EXPECT_EQ(run(world, 30, Action::Left).size(), 1);
    EXPECT_THAT(run(world, 60), IsEmpty());
    run(world, 30, Action::Right);
    EXPECT_EQ(run(world, 30, Action::Left).size(), 1);
}

TEST(Triggers, WaitUntilNoLockIsHeld) {
    Scene scene;
    World world = scene.script(ring).map(meadow + bellTrigger).start().world();
    run(world, 30, Action::Right);
    takeLock(world, Lock::Cutscene);
    teleport(world, world.leader(), {0, 4, 0});
    EXPECT_THAT(run(world, 60), IsEmpty());
    world.locks.release(Lock::Cutscene);
    EXPECT_EQ(run(world, 1).size(), 1);
}

TEST(Contacts, OnOneTickOnlyTheFirstInTheirOrderFires) {
    const std::array things{entity("pit", "hazard", "9, 0, 0"),
                            entity("way", "exit", "9, 0, 0", "map = 'main'"),
                            entity("door", "door", "9, 0, 0", "to = 'hut'"),
                            entity("spring", "spring", "9, 0, 0", "target = [20, 0, 0]"),
                            entity("bell", "trigger", "9, 0, 0", "event = 'ring'"),
                            entity("sign", "prop", "9, 0, 1.5", "interact.kind = 'save'")};
    constexpr std::array locks{Lock::Respawn, Lock::Travel, Lock::Door, Lock::Jump};
    std::string present;
    for (std::size_t first = things.size(); first-- > 0;) {
        present += things[first];
        Scene scene;
        World world = scene.script(ring).map(withHut + present).start().world();
        teleport(world, world.leader(), {9, 0, 0});
        const std::vector<Request> requests = run(world, 1, Action::Interact);
        for (std::size_t i = 0; i < locks.size(); ++i) {
            EXPECT_EQ(world.locks.holds(locks[i]), i == first) << things[first];
        }
        const auto count = [&]<class Kind>(const Kind&) {
            return std::ranges::count_if(requests, [](const Request& r) { return std::holds_alternative<Kind>(r); });
        };
        EXPECT_EQ(count(EventRequest{}), first == 4 ? 1 : 0);
        EXPECT_EQ(count(InteractionRequest{}), first == 5 ? 1 : 0);
    }
}

TEST(Prompt, ShowsOnTheNearestWithinReachPreferringThoseAhead) {
    const auto npc = [](const char* id, const char* position, const std::string& keys = "") {
        return entity(id, "npc", position, "interact.kind = 'save';" + keys);
    };
    const std::array<std::pair<std::string, std::string>, 8> cases{{
        {npc("a", "0, 0, -2.2"), "a"},
        {npc("a", "0, 0, -2.3"), ""},
        {npc("a", "0, 0, -3.9", "reach = 3"), "a"},
        {npc("a", "0, 0, 1.5"), "a"},
        {npc("a", "0, 0, 1.2") + npc("b", "0, 0, -2"), "b"},
        {npc("a", "-1, 0, -1.8") + npc("b", "1, 0, -1.2"), "b"},
        {npc("a", "0, 0, -1.5", "inside = 'hut'") + npc("b", "0, 0, 1.5", "when = 'false'"), ""},
        {entity("mute", "npc", "0, 0, -1.2") + npc("b", "0, 4, 0", "movement = 'disabled'"), ""},
    }};
    for (const auto& [things, wanted] : cases) {
        Scene scene;
        const World& world = scene.map(withHut + things).start().wait(1).world();
        EXPECT_EQ(world.prompt ? world.entities[*world.prompt].definition->id : "", wanted) << things;
    }
}

TEST(Prompt, NeedsAFreePlayerAndIsNeverOnTheLeader) {
    Scene scene;
    World world = scene.map(meadow + entity("cat", "npc", "0, 0, -2", "interact.kind = 'save'")).start().world();
    EXPECT_EQ(run(world, 1, Action::Interact).size(), 1);
    takeLock(world, Lock::Dialogue);
    EXPECT_THAT(run(world, 1, Action::Interact), IsEmpty());
    world.locks.release(Lock::Dialogue);
    handControlTo(world, 2);
    EXPECT_THAT(run(world, 1, Action::Interact), IsEmpty());
}

} // namespace
} // namespace diorama
