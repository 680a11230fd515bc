#include "street.h"
#include "world/motion.h"
#include "world/presence.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view errands = R"(
function events.save() game.save("1") end
function events.outside() map.set_inside(nil) end
function events.house() map.set_inside("house") end
function events.cellar() map.set_inside("cellar") end
function events.shed() map.set_inside("shed") end
function events.travel() map.change("main") end
function events.sleep() map.change("main", "bed") end
function events.leap() party.jump_to({9, 0, 1}, 4, 2) end
function events.knock() flags.knocks = flags.knocks + 1 end
function events.rid() entity("rat"):remove() end
function events.invite() party.add_follower("eve") party.add_follower("dan") party.set_stealth(true) end
function events.door()
  if map.inside() ~= "shed" then map.use_door(map.inside() == "cellar" and "hatch" or "front") end
end
on("inside_changed", function(inside) flags.seen = flags.seen .. (inside or "outside") .. " " end)
)";

const std::string residents = R"(
[[entity]]
id = "postman"
type = "npc"
position = [0, 0, -20]
[[entity]]
id = "ghost"
type = "npc"
inside = "everywhere"
position = [13, 0, 3]
[[entity]]
id = "cook"
type = "npc"
inside = "house"
position = [13, 0, -3]
[[entity]]
id = "cat"
type = "npc"
inside = "house"
hidden_from_outside = true
position = [7, 0, -3]
[[entity]]
id = "rake"
type = "prop"
inside = "shed"
position = [0, 0, 12]
[[entity]]
id = "rat"
type = "npc"
inside = "cellar"
persist = "save"
position = [13, 0, -11]
[[entity]]
id = "pad"
type = "spring"
position = [0, 0, -3]
target = [10, 0, 2]
door = "front"
[[entity]]
id = "sofa"
type = "spring"
inside = "house"
position = [10, 0, 4]
target = [-3, 0, 0]
door = "back"
)";

class ScriptedInsides : public testing::Test {
protected:
    ScriptedInsides() {
        scene.game(townspeople).file("a.ogg", "OggS").script(errands);
        fresh.saves = scene.folder().path() / "saves";
        loaded = fresh;
        loaded.load = "1";
    }

    World& world() { return scene.world(); }
    std::string inside() { return world().map->idOf(world().place); }
    void queue(const std::string& event) { world().reports.requests.emplace_back(EventRequest{{event}}); }
    void run(const std::string& event) {
        queue(event);
        scene.wait(1).settle();
    }
    /// Until nothing is queued, held or falling.
    void comeToRest() {
        int calmTicks = 0;
        scene.playUntil("", [&] {
            calmTicks = world().locks.any() || !world().leader().body.footing ? 0 : calmTicks + 1;
            return calmTicks > 20;
        });
    }

    void expectEntity(const std::string& id, bool runs, bool isSeenFromOutside) {
        const Entity& entity = scene.entity(id);
        const bool shown = runs || (isSeenFromOutside && inside().empty());
        EXPECT_EQ(isRunning(world(), entity), runs) << id;
        EXPECT_EQ(isShown(world(), entity), shown) << id;
        EXPECT_EQ(isSolid(world(), entity, world().place), shown) << id;
    }

    void expectPresence(bool hidesAll, bool hasRat) {
        const std::string here = inside();
        expectEntity("postman", here.empty(), false);
        expectEntity("ghost", true, false);
        expectEntity("cook", here == "house", !hidesAll);
        expectEntity("cat", here == "house", false);
        expectEntity("rake", here == "shed", false);
        expectEntity("rat", hasRat && here == "cellar", hasRat && !hidesAll);
        EXPECT_EQ(world().fade, here.empty() ? 1 : 0);
        EXPECT_EQ(displayOf(world(), 0).isDrawn, here.empty());
        EXPECT_EQ(isSolid(world(), 0, world().place), here != "house");
        for (const auto& [piece, owner] : {std::pair(1U, "house"), std::pair(2U, "cellar"), std::pair(3U, "shed")}) {
            const bool isThere = here == owner || (here.empty() && !hidesAll && piece != 3);
            EXPECT_EQ(displayOf(world(), piece).isDrawn, isThere) << owner;
            EXPECT_EQ(isSolid(world(), piece, world().place), isThere) << owner;
        }
    }

    /// Often while the last thing is still going on.
    void doSomething(Random& random) {
        const std::array events{"outside", "house", "cellar", "shed", "travel", "sleep", "leap", "door", "door"};
        const std::array ways{"up", "down", "left", "right", "right jump", "left ability2"};
        const int choice = random.below(8);
        if (choice < 3) {
            queue(events.at(random.below(events.size())));
        } else if (choice == 3 && !world().isBusy()) {
            const std::array<Vec3, 4> spots{{{0, 0, -3}, {10, 0, 4}, {5, 0, 0}, {0, -40, 0}}};
            teleport(world(), world().leader(), spots.at(random.below(spots.size())));
        }
        const std::string way = ways.at(random.below(ways.size()));
        scene.play(std::to_string(1 + random.below(60)) + ' ' + way);
    }

    Scene scene;
    StartOptions fresh;
    StartOptions loaded;
};

TEST_F(ScriptedInsides, ALockedDoorIsSolidAndTryingItStartsItsEventOnce) {
    scene.map(Street{.front = "locked_when = \"barred\"\non_locked = \"knock\""}.text());
    scene.start({.flags = {"barred=true"}}).play("120 right");
    EXPECT_AT(scene.position(), 4, 0, 0, 0.06);
    EXPECT_EQ(scene.flag("knocks").number(), 1);
    world().progress.flags.at("barred") = false;
    scene.play("10 right");
    EXPECT_EQ(inside(), "house");
}

TEST_F(ScriptedInsides, TheHookRunsForDoorsAndScriptsAlike) {
    scene.map(Street{}.text()).start();
    for (const std::string event : {"door", "cellar", "cellar", "outside"}) {
        run(event);
    }
    EXPECT_EQ(toText(scene.flag("seen")), "house cellar outside ");
    EXPECT_THAT(scene.logged(HappeningKind::Sound), IsEmpty());
}

TEST_F(ScriptedInsides, TheMenuStaysShutForSevenTicksAfterAPassage) {
    for (const int ticks : {6, 7}) {
        scene.map(Street{}.text()).start().playUntil("right", [&] { return scene.holds(Lock::Door); });
        scene.settle();
        scene.wait(ticks).play("1 menu");
        EXPECT_EQ(scene.holds(Lock::Menu), ticks == 7);
    }
}

TEST_F(ScriptedInsides, AScriptedJumpTakesAsLongAsASprings) {
    scene.map(Street{}.text()).start();
    queue("leap");
    scene.wait(1);
    EXPECT_EQ(scene.playUntil("", [&] { return !scene.holds(Lock::Jump); }), 45);
}

TEST_F(ScriptedInsides, ASaveKeepsTheWayBackTheGuestsOrderAndStealthMode) {
    scene.map(Street{.map = "allowed_followers = [\"dan\", \"eve\"]\nmusic = \"town\"\ncamera.pitch = 25",
                     .front = "music = \"home\""}
                  .text());
    scene.start(fresh);
    world().camera.setup.framing.pitch = 33;
    for (const std::string event : {"invite", "door", "save"}) {
        run(event);
    }
    scene.start(loaded);
    EXPECT_EQ(inside(), "house");
    EXPECT_EQ(world().music.playing(), "home");
    EXPECT_EQ(world().entities.back().character, "dan");
    EXPECT_TRUE(world().progress.stealth);
    run("door");
    EXPECT_EQ(world().camera.setup.framing.pitch, 33);
    EXPECT_EQ(world().music.playing(), "town");
    EXPECT_THAT(world().progress.heardMusic, ElementsAre("town", "home"));
}

TEST_F(ScriptedInsides, WhatIsShownRunningAndSolidFollowsFromThePlaceAloneAndNoLockIsLeft) {
    for (std::uint64_t seed = 1; seed <= 10 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        const bool hidesAll = seed % 2 == 0;
        const Street street{hidesAll ? "hide_insides = true" : "", "outside_solid = false", "music = \"home\"",
                            residents};
        scene.map(street.text()).start(fresh);
        for (int round = 0; round < 16; ++round) {
            for (int count = random.below(4); count >= 0; --count) {
                doSomething(random);
            }
            comeToRest();
            if (round == 8) {
                run("rid");
            }
            if (random.below(4) == 0) {
                const std::string before = inside();
                run("save");
                ASSERT_THAT(scene.logged(HappeningKind::Save), Contains("1"));
                scene.start(loaded).wait(1);
                EXPECT_EQ(inside(), before);
            }
            EXPECT_FALSE(world().isBusy() || world().locks.any());
            expectPresence(hidesAll, round < 8);
            EXPECT_THAT(scene.logged(HappeningKind::Error), IsEmpty());
        }
    }
}

} // namespace
} // namespace diorama
