#include "world/npc/layout.h"
#include "world/presence.h"
#include "world/travel.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace layout;

const std::string strike = "1 ability; 20;";
const std::string freeze = "1 ability2; 20;";

/// The leader faces north. "near" is a map of the same area, and "far" one of another.
void preparePuzzle(Scene& scene, const std::string& things, const std::string& ground = meadow) {
    scene.game(R"(party = ["pip"]
        flags.open = false
        items.acorn.name = "Acorn"
        areas.wood.stealth = "keep"
        characters.pip.abilities = ["strike", "freeze"])");
    scene.map("area = 'wood'\n" + meadow, "near").map(meadow, "far");
    scene.script("function events.rung() end").map("area = 'wood'\n" + ground + things).start();
}

bool isOpen(Scene& scene) {
    return isTruthy(scene.flag("open"));
}

void visit(Scene& scene, const std::string& map) {
    for (const std::string& id : {map, std::string("main")}) {
        depart(scene.world(), {id}, {});
        scene.settle();
    }
}

TEST(Grass, BlocksUntilItIsCutAndLeavesDebrisThatFades) {
    Scene scene;
    preparePuzzle(scene, thing("grass", "tuft", {0, 0, -3}));
    EXPECT_AT(scene.play("60 up;" + freeze).position(), 0, 0, -2, 0.01);
    EXPECT_FALSE(scene.entity("tuft").removed);
    EXPECT_THAT(scene.play(strike).world().effects,
                testing::Contains(testing::Field(&Effect::kind, Effect::Kind::Leaves)));
    EXPECT_LT(scene.play("60 up").position().z, -8);
    EXPECT_TRUE(scene.world().effects.empty());
}

TEST(Grass, OfAnySizeIsCutAPatchAtATime) {
    Scene scene;
    preparePuzzle(scene, thing("grass", "tiny", {0.6, 0, -1}, "size = [0.2, 0.2, 0.2]") +
                             thing("grass", "front", {0, 0, -1}) + thing("grass", "back", {0, 0, -2}) +
                             thing("grass", "beyond", {0, 0, -3}));
    scene.play(strike);
    EXPECT_TRUE(scene.entity("tiny").removed && scene.entity("front").removed && scene.entity("back").removed);
    EXPECT_FALSE(scene.entity("beyond").removed);
}

TEST(Switch, LatchesOrToggles) {
    for (const std::string mode : {"latch", "toggle"}) {
        Scene scene;
        preparePuzzle(scene, thing("switch", "lever", {0, 0, -2}, "flag = 'open'\nmode = '" + mode + "'"));
        EXPECT_FALSE(isOpen(scene.play("30 up")));
        EXPECT_TRUE(isOpen(scene.play(strike)));
        EXPECT_EQ(isOpen(scene.play(strike)), mode == "latch");
    }
}

TEST(Switch, ResetsOnTimeAndFollowsItsFlag) {
    Scene scene;
    preparePuzzle(scene, thing("switch", "lever", {0, 0, -2}, "flag = 'open'\nreset_after = 2"));
    scene.playUntil("ability", [&] { return isOpen(scene); });
    EXPECT_EQ(scene.playUntil("", [&] { return !isOpen(scene); }), 120);
    scene.play(strike).world().progress.flags.at("open") = false;
    EXPECT_TRUE(isOpen(scene.play(strike)));
}

TEST(Switch, StartsItsEventOncePerTrip) {
    Scene scene;
    preparePuzzle(scene, thing("switch", "gong", {0, 0, -2}, "event = 'rung'\nhit_by = ['touch']\nmode = 'toggle'"));
    World& world = scene.world();
    for (int tick = 0; tick < 60; ++tick) {
        step(world, {{.move = {0, Stick::full}}});
    }
    ASSERT_EQ(world.reports.requests.size(), 1);
    EXPECT_EQ(&world.entities[*std::get<EventRequest>(world.reports.requests[0]).caller], &scene.entity("gong"));
}

TEST(Plate, AnswersToWeightAsItsModeSays) {
    struct Case {
        std::string keys;
        /// On it, past it, on it again, and a second later.
        std::vector<bool> states;
    };
    for (const Case& plate :
         {Case{"", {true, true, true, true}}, Case{"mode = 'toggle'", {true, true, false, false}},
          Case{"mode = 'hold'", {true, false, true, false}}, Case{"reset_after = 0.75", {true, true, true, false}},
          Case{"hit_by = ['ice']", {false, false, false, false}}}) {
        Scene scene;
        preparePuzzle(scene, thing("plate", "slab", {3, 0, 0}, "flag = 'open'\n" + plate.keys));
        const std::vector states{isOpen(scene.play("28 right; 90")), isOpen(scene.play("28 right; 10")),
                                 isOpen(scene.play("28 left; 10")), isOpen(scene.play("28 left; 60"))};
        EXPECT_EQ(states, plate.states) << plate.keys;
    }
}

TEST(Plate, KeepsASharedFlagWhileAnotherIsHeld) {
    Scene scene;
    const std::string keys = "flag = 'open'\nmode = 'hold'";
    preparePuzzle(scene, thing("plate", "here", {}, keys) + thing("plate", "there", {0, 0, -2}, keys) +
                             thing("droplet", "drop", {0, 0, -2}));
    EXPECT_TRUE(isOpen(scene.play(freeze + "60 down")));
}

TEST(Plate, IsNotToggledAgainByIceThatWasLeftOnIt) {
    Scene scene;
    preparePuzzle(scene, thing("plate", "slab", {0, 0, -2}, "flag = 'open'\nmode = 'toggle'") +
                             thing("droplet", "drop", {0, 0, -2}, "persist = 'save'"));
    EXPECT_TRUE(isOpen(scene.play(freeze)));
    visit(scene, "far");
    EXPECT_TRUE(isOpen(scene));
}

TEST(Ice, IsSolidOnlyOnceFrozenAndIsPushedOrKnockedSquarely) {
    Scene scene;
    preparePuzzle(scene, thing("droplet", "drop", {0.2, 0, -2}) + block({0, 0, -12}, {9, 3, 1}));
    EXPECT_LT(scene.play(strike + "40 up").position().z, -3.5);
    EXPECT_AT(scene.start().play(freeze + strike + "30").entity("drop").position(), 0.2, 0, -5, 0.2);
    EXPECT_AT(scene.play("300 up").entity("drop").position(), 0.2, 0, -11, 0.01);
    EXPECT_AT(scene.position(), 0, 0, -10, 0.01);
}

TEST(Ice, IsAStoolFromWhichToStrike) {
    Scene scene;
    preparePuzzle(scene, thing("droplet", "drop", {0, 0, -2}) + thing("switch", "high", {0, 2.8, -3}, "flag = 'open'"));
    EXPECT_FALSE(isOpen(scene.play(freeze + strike)));
    putParty(scene.start().play(freeze), {0, 1, -2});
    EXPECT_TRUE(isOpen(scene.play(strike + "30")));
    EXPECT_AT(scene.position(), 0, 1, -2, 0.01);
}

TEST(Ice, FrozenAroundTheLeaderPutsItOutside) {
    Scene scene;
    preparePuzzle(scene, thing("droplet", "drop", {0, 0, -0.2}));
    EXPECT_TRUE(scene.play(freeze).entity("drop").isIce());
    EXPECT_GT(scene.entity("drop").distanceTo(scene.world().leader().body.capsule), -0.01);
}

TEST(Ice, ShattersOnAnNpcGuardInAHazardOrOffTheMap) {
    const auto survives = [](const std::string& things, const std::string& ground = meadow) {
        Scene scene;
        preparePuzzle(scene, thing("droplet", "drop", {0, 0, -2}) + things, ground);
        const Entity& drop = scene.play(freeze + strike + "150").entity("drop");
        EXPECT_EQ(drop.isIce(), length(drop.position() - Vec3{0, 0, -2}) > 0.01);
        return drop.isIce();
    };
    EXPECT_FALSE(survives(thing("npc", "guard", {0, 0, -5}, "behavior = 'guard'")));
    EXPECT_TRUE(survives(thing("npc", "guard", {1.3, 0, -5}, "behavior = 'guard'")));
    EXPECT_TRUE(survives(thing("enemy", "guard", {0, 0, -5}, "behavior = 'guard'")));
    EXPECT_TRUE(survives(thing("npc", "bystander", {0, 0, -5})));
    EXPECT_FALSE(survives(thing("hazard", "fire", {0, 0, -5})));
    EXPECT_FALSE(survives("", islandOf(6)));
    EXPECT_TRUE(survives("", "kill_y = -0.2\n" + meadow));
}

TEST(Pickup, IsTakenOnceAndByDefaultForGood) {
    Scene scene;
    preparePuzzle(scene, thing("pickup", "nut", {2, 0, 0}, "item = 'acorn'\ncount = 3"));
    visit(scene.play("60 right; 60 left"), "far");
    EXPECT_EQ(scene.play("60 right").world().progress.countOf("acorn"), 3);
    EXPECT_THAT(scene.logged(HappeningKind::Item), testing::ElementsAre("acorn"));
}

TEST(CrumblingPlatform, GivesWayOnTimeAndComesBack) {
    Scene scene;
    preparePuzzle(scene, thing("platform", "slab", {0, 1, 9}, "crumble_after = 0.5"));
    putParty(scene.wait(100), {0, 1.5, 9});
    const auto isThere = [&] { return isShown(scene.world(), scene.entity("slab")); };
    EXPECT_EQ(scene.playUntil("", std::not_fn(isThere)), 30);
    EXPECT_AT(scene.wait(30).position(), 0, 0, 9, 0.01);
    EXPECT_EQ(scene.playUntil("right", isThere), 150);
}

TEST(SwitchedPlatform, MovesOnlyWhileItsFlagIsSet) {
    Scene scene;
    preparePuzzle(scene, thing("switch", "lever", {0, 0, -2}, "flag = 'open'\nreset_after = 1") +
                             thing("platform", "lift", {9, 0, 0}, "path = [[9, 9, 0]]\nactive_when = 'open'"));
    EXPECT_EQ(scene.wait(30).entity("lift").position().y, 0);
    EXPECT_NEAR(scene.play(strike + "200").entity("lift").position().y, 2, 1e-6);
}

TEST(Persist, KeepsEachKindOfChangeForItsSpan) {
    for (const std::string span : {"visit", "area", "save"}) {
        const std::string keys = "persist = '" + span + "'\n";
        Scene scene;
        preparePuzzle(scene,
                      thing("grass", "tuft", {1, 0, -1}, keys) + thing("switch", "lever", {-1, 0, -1}, keys) +
                          thing("droplet", "drop", {0, 0, -2}, keys) + thing("plate", "slab", {0, 0, 3}, keys) +
                          thing("pickup", "nut", {0, 0, 5}, keys + "item = 'acorn'") +
                          thing("platform", "plank", {0, -0.4, 9}, keys + "crumble_after = 0.1\nreturn_after = 99"));
        scene.play(freeze + strike + "120 down");
        const auto expectKept = [&](bool isKept) {
            const std::vector kept{scene.entity("tuft").removed,
                                   scene.entity("lever").isOn,
                                   scene.entity("slab").isOn,
                                   scene.entity("drop").isIce(),
                                   scene.entity("drop").position().z < -4.5,
                                   scene.entity("nut").removed,
                                   !isShown(scene.world(), scene.entity("plank"))};
            EXPECT_THAT(kept, testing::Each(isKept)) << span;
        };
        expectKept(true);
        visit(scene, "near");
        expectKept(span != "visit");
        visit(scene, "far");
        expectKept(span == "save");
    }
}

} // namespace
} // namespace diorama
