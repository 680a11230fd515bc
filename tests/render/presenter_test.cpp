#include "render/scene/presenter.h"
#include "render/studio.h"
#include "support/scene.h"
#include "world/insides/doors.h"
#include "world/motion.h"
#include "world/npc/enemies.h"
#include "world/npc/guards.h"
#include "world/party/members.h"
#include "world/party/party_jump.h"
#include "world/step.h"

#include <fmt/core.h>

#include <set>

namespace diorama {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::SizeIs;

const std::string trio = R"(
party = ["a", "b", "c"]
[characters]
a = { sprite = "hero.toml", abilities = ["dash", "dig"] }
b = { abilities = ["throw", "fly"] }
c = { abilities = ["strike", "freeze"] }
boat = { color = "#0000ff" }
)";

/// Each clip is one frame, so a frame tells which is playing.
const std::string heroSheet = R"(
image = "hero.svg"
frame_size = [10, 20]
[clips]
idle = { frames = [0] }
walk = { frames = [1] }
jump = { frames = [2] }
fall = { frames = [3] }
talk = { frames = [4] }
walk_back = { frames = [5] }
wave = { frames = [6] }
)";

const std::string house = R"(
[[inside]]
id = "house"
[[scenery]]
inside = "house"
position = [0, 0, -6]
size = [6, 3, 1]
color = "#c08040"
[[entity]]
id = "door"
type = "door"
to = "house"
position = [0, 0, -2]
enter_to = [0, 0, -4]
exit_to = [0, 0, 0]
camera = { pitch = 30 }
)";

/// A triangle that its animation "Open" slides 3 m east in half a second.
const std::string slidingLeaf = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
"animations": [{"name": "Open", "samplers": [{"input": 1, "output": 2}],
                "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
              {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR"},
              {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": 68}],
"buffers": [{"byteLength": 68, "uri":
"data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAD8AAAAAAAAAAAAAAAAAAEBAAAAAAAAAAAA="}]})";

std::string entity(std::string_view type, std::string_view keys = "", std::string_view id = "it") {
    return fmt::format("\n[[entity]]\nid = \"{}\"\ntype = \"{}\"\n{}\n", id, type, keys);
}

class Presenting : public testing::Test {
protected:
    Presenting() {
        scene.game(trio).file("hero.toml", heroSheet).file("hero.svg", R"(<svg width="70" height="20"></svg>)");
    }

    void start(const std::string& map = meadow) {
        scene.map(map).start();
        presenter.observe(scene.world());
    }

    void play(std::string_view lines) {
        scene.play(lines, [this] { presenter.observe(scene.world(), speaker); });
    }

    Frame frame(double between = 1) { return presenter.frame(scene.world(), between); }
    Cutout leader(double between = 1) { return frame(between).cutouts.at(0); }

    std::string clip() {
        const Cutout cutout = leader();
        const auto holdsFrame = [&](const auto& named) { return named.second.frames.data() == cutout.frame; };
        return std::ranges::find_if(cutout.sprite->clips, holdsFrame)->first;
    }

    std::ptrdiff_t particles(Particle::Shape shape) {
        return std::ranges::count(frame().particles, shape, &Particle::shape);
    }

    Scene scene;
    Presenter presenter;
    std::optional<EntityIndex> speaker;
};

TEST_F(Presenting, WhatAScriptSpawnsIsDrawnWhereItIsAndAsItSays) {
    scene.script(R"(function events.go()
        local first = map.spawn({ type = "npc", position = { 20, 0, 0 } })
        wait() first:remove() wait() wait()
        map.spawn({ type = "npc", position = { 5, 0, 0 }, sprite = "hero.toml" }):set({ scale = 2, color = "#ff000080" })
    end)");
    start("on_enter = 'go'\n" + meadow);
    play("4");
    const Cutout cutout = frame(0.5).cutouts.at(1);
    EXPECT_AT(cutout.feet, 5, 0, 0, 0.02);
    EXPECT_EQ(cutout.height, 4);
    EXPECT_NEAR(cutout.scale.y, 2, 0.1);
    EXPECT_EQ(cutout.tint.g, 0);
    EXPECT_NEAR(cutout.opacity, 0.5, 0.01);
}

TEST_F(Presenting, AfterAVisitToAnInsideThePictureIsTheOneFromBefore) {
    const Window window = Window::openHidden().value();
    Renderer renderer = Renderer::create({}).value();
    const auto shoot = [&] { return renderer.screenshot(frame(), 160, 90).value(); };
    const auto standAtStart = [&] {
        teleport(scene.world(), scene.world().leader(), {-6, 0, 0});
        play("60 right; 600");
    };
    start(meadow + house);
    standAtStart();
    const Pixels street = shoot();

    scene.playUntil("up", [&] { return scene.world().place != Place::Outside; });
    play("2");
    const Pixels fading = shoot();
    play("90");
    const Pixels within = shoot();
    EXPECT_TRUE(fading != street && fading != within);
    EXPECT_THAT(within.at(0, 0), shows(black));
    EXPECT_THAT(within.at(0, 89), shows(black));

    scene.playUntil("down", [&] { return scene.world().place == Place::Outside; });
    play("90");
    standAtStart();
    EXPECT_TRUE(shoot() == street);
}

TEST_F(Presenting, DepthOffsetsRiseAlongTheChainStandingJumpingAndFlying) {
    const auto expectRising = [&] {
        const std::vector<Cutout> chain = frame().cutouts;
        ASSERT_THAT(chain, SizeIs(3));
        EXPECT_LT(chain[0].depthOffset, chain[1].depthOffset);
        EXPECT_LT(chain[1].depthOffset, chain[2].depthOffset);
    };
    start();
    expectRising();
    startPartyJump(scene.world(), {{}, {9, 0, 0}});
    play("30");
    expectRising();
    play("90; 1 switch; 30 ability2");
    ASSERT_TRUE(scene.world().isUsing(Ability::Fly));
    expectRising();
    EXPECT_EQ(leader().groundHeight, 0);
    EXPECT_FALSE(frame().cutouts[2].groundHeight);
}

TEST_F(Presenting, AWalkIsInterpolatedButNotATeleport) {
    start();
    play("30 right");
    EXPECT_NEAR(leader(1).feet.x - leader(0.5).feet.x, 6.5 / 120, 1e-9);
    EXPECT_LT(frame(0).view.eye.x, frame(1).view.eye.x);
    EXPECT_EQ(presenter.headOf(scene.world(), 0, 0.5).x, leader(0.5).feet.x);

    teleport(scene.world(), scene.world().leader(), {50, 0, 0});
    play("1");
    EXPECT_EQ(leader(0).feet, leader(1).feet);
}

TEST_F(Presenting, NothingFliesAcrossTheMapOnARespawnOrAJourney) {
    scene.map(meadow + entity("spawn", "position = [60, 0, 0]", "far"), "next");
    start(meadow + entity("hazard", "position = [-15, 0, 0]") +
          entity("exit", "position = [15, 0, 0]\nmap = \"next\"\nspawn = \"far\"", "way"));
    double darkest = 0;
    scene.play("160 left; 60; 160 right; 60", [&] {
        presenter.observe(scene.world());
        const Frame from = frame(0);
        const Frame to = frame(1);
        darkest = std::max(darkest, to.blackout);
        EXPECT_LT(length(to.view.eye - from.view.eye), 0.5);
        for (std::size_t i = 0; i < to.cutouts.size(); ++i) {
            EXPECT_LT(length(to.cutouts[i].feet - from.cutouts[i].feet), 0.5);
        }
    });
    EXPECT_THAT(scene.logged(HappeningKind::Respawn), SizeIs(1));
    EXPECT_EQ(scene.world().map->id, "next");
    EXPECT_EQ(darkest, 1);
}

TEST_F(Presenting, ItLeavesTheWorldAsItWasAndStandsStillWithIt) {
    start("show_vision = true\n" + meadow + entity("npc", "behavior = \"guard\"\nposition = [9, 0, 0]"));
    play("20 right; 8 right jump");
    takeLock(scene.world(), Lock::Battle);
    play("1");
    const std::string hash = scene.playthrough().hash();
    EXPECT_EQ(leader(0).feet, leader(1).feet);
    EXPECT_EQ(scene.playthrough().hash(), hash);
}

TEST_F(Presenting, TheClipFollowsWhatACharacterDoes) {
    start();
    const std::vector<std::pair<std::string, std::string>> steps{
        {"5", "idle"},      {"20 right", "walk"}, {"20 up", "walk_back"},           {"20 down; 20", "idle"},
        {"5 jump", "jump"}, {"15", "fall"},       {"30; 20 right ability", "walk"}, {"30", "idle"}};
    for (const auto& [input, wanted] : steps) {
        play(input);
        EXPECT_EQ(clip(), wanted) << input;
    }
    speaker = 0;
    play("1");
    EXPECT_EQ(clip(), "talk");
    scene.world().leader().clip = "wave";
    play("1");
    EXPECT_EQ(clip(), "wave");
    scene.world().leader().clip = "unknown";
    play("1");
    EXPECT_EQ(clip(), "idle");
}

TEST_F(Presenting, APartyJumpShowsFallInTheAirAndIdleOnTheGround) {
    start();
    startPartyJump(scene.world(), {{}, {9, 0, 0}});
    play("5");
    EXPECT_EQ(clip(), "fall");
    play("51");
    ASSERT_TRUE(scene.world().jump);
    EXPECT_EQ(clip(), "idle");
    EXPECT_LT(leader().scale.y, 1);
}

TEST_F(Presenting, PaperFlipsOverThroughEdgeOnAndKeepsItsSideWhenWalkingAway) {
    start();
    play("20 right");
    EXPECT_EQ(leader().flip, 0);
    std::set<double> flips;
    scene.play("30 left", [&] {
        presenter.observe(scene.world());
        flips.insert(leader().flip);
    });
    EXPECT_THAT(flips, Contains(90));
    play("30 up");
    EXPECT_EQ(leader().flip, 180);
}

TEST_F(Presenting, EveryAbilityMovesAFigureThatHasNoClipForIt) {
    for (const std::string_view input : {"6 ability", "4 ability2", "1 switch; 6 ability", "1 switch; 6 ability2",
                                         "1 switch; 1; 1 switch; 6 ability", "1 switch; 1; 1 switch; 6 ability2"}) {
        start();
        play("30");
        play(input);
        EXPECT_TRUE(std::abs(leader().tilt) > 3 || leader().scale.y < 0.8) << input;
    }
}

TEST_F(Presenting, DiggersAreMoundsAndAVehicleIsOneFigure) {
    start();
    play("40 right; 20 ability2");
    EXPECT_THAT(frame().cutouts, IsEmpty());
    for (const char* member : {"a", "b", "c"}) {
        const auto isAtMember = [&](const PlacedLook& placed) {
            return length(flat(placed.transform.origin - scene.entity(member).position())) < 0.01;
        };
        EXPECT_TRUE(std::ranges::any_of(frame().models, isAtMember)) << member;
    }
    play("20");
    EXPECT_THAT(frame().models, IsEmpty());

    setVehicle(scene.world(), "boat");
    play("1");
    EXPECT_THAT(frame().cutouts, ElementsAre(Field(&Cutout::color, blue)));
}

TEST_F(Presenting, PlainFiguresDifferInColourAndOnlyEnemiesScowl) {
    start(meadow + entity("enemy", "position = [4, 0, 0]"));
    const std::vector<Cutout> figures = frame().cutouts;
    EXPECT_THAT(figures,
                ElementsAre(testing::_, Field(&Cutout::scowls, true), Field(&Cutout::scowls, false), testing::_));
    EXPECT_NE(figures[1].color, figures[2].color);
    EXPECT_NE(figures[2].color, figures[3].color);
}

TEST_F(Presenting, MoodsShowRoundAnEnemy) {
    start(meadow + entity("enemy", "position = [4, 0, 0]\nasleep = true"));
    play("5");
    EXPECT_GT(particles(Particle::Shape::Snore), 0);

    stun(scene.world(), scene.entity("it"), Blow::Throw);
    play("40");
    EXPECT_EQ(particles(Particle::Shape::Snore), 0);
    EXPECT_GT(particles(Particle::Shape::Star), 0);

    stun(scene.world(), scene.entity("it"), Blow::Freeze);
    scene.entity("it").emote = {"?", 10};
    play("1");
    EXPECT_LT(frame().models.at(0).tint.a, 1);
    EXPECT_THAT(frame().badges, ElementsAre(Field(&Badge::text, "?")));
    play("10");
    EXPECT_THAT(frame().badges, IsEmpty());
}

TEST_F(Presenting, EveryEffectShowsAndIsGoneInTime) {
    start();
    using enum Effect::Kind;
    for (const Effect::Kind kind : {Puff, Dust, Leaves, Frost, Sparks}) {
        scene.world().show(kind, {});
        play("8");
        EXPECT_THAT(frame().particles, SizeIs(testing::Gt(3)));
        play("22");
        EXPECT_THAT(frame().particles, IsEmpty());
    }
}

TEST_F(Presenting, ThingsWithoutArtHaveALookUnlessTheyAreRegionsOrInvisible) {
    scene.game("[items.gem]\n");
    for (const char* type : {"spring", "switch", "plate", "grass", "droplet", "pickup", "platform", "prop"}) {
        std::string keys = type == std::string("pickup") ? "item = \"gem\"\n" : "";
        start(meadow + entity(type, keys.append("position = [5, 0, 0]")));
        EXPECT_THAT(frame().models, testing::Not(IsEmpty())) << type;
        start(meadow + entity(type, keys.append("\nvisible = false")));
        EXPECT_THAT(frame().models, IsEmpty()) << type;
    }
    start(meadow + entity("checkpoint"));
    EXPECT_THAT(frame().models, IsEmpty());
}

TEST_F(Presenting, APlateChangesColourAndACrumblingPlatformTrembles) {
    start(meadow + entity("plate", "position = [2, 0, 0]") +
          entity("platform", "position = [6, 0, 0]\nsize = [3, 0.2, 3]\ncrumble_after = 2", "ledge"));
    const std::vector<PlacedLook> before = frame().models;
    play("55 right");
    const std::vector<PlacedLook> after = frame().models;
    EXPECT_NE(after.at(1).tint, before.at(1).tint);
    EXPECT_NE(after.back().transform.origin, before.back().transform.origin);
}

TEST_F(Presenting, SceneryThatAlwaysShowsAlikeIsOneGroup) {
    const std::string piece = "[[scenery]]\nposition = [9, 0, 0]\n";
    scene.game("[flags]\nbuilt = false\n");
    start(meadow + piece + piece + piece + "visible = false\n" + piece + "when = \"built\"\n" + house);
    EXPECT_THAT(frame().backdrop->groups, ElementsAre(0, 0, 0, 1, 2));
    EXPECT_FALSE(frame().groups[1].visible);
    EXPECT_EQ(frame().backdrop, frame().backdrop);
}

TEST_F(Presenting, SeeThroughSceneryFadesWhileItHidesTheLeaderExceptInItsOwnInside) {
    start(meadow + house + R"(
[[scenery]]
inside = "house"
position = [6, 0, 3]
size = [3, 5, 0.5]
see_through = true)");
    const auto opacity = [&] { return frame().groups.back().opacity; };
    EXPECT_EQ(opacity(), 1);
    play("55 right; 60");
    EXPECT_LT(opacity(), 0.5);
    setInside(scene.world(), Place{0});
    play("2");
    EXPECT_LT(opacity(), 1);
    play("30");
    EXPECT_EQ(opacity(), 1);
}

TEST_F(Presenting, ALeafWithNoCloseAnimationOpensBackwards) {
    scene.file("leaf.gltf", slidingLeaf);
    start(meadow + house + "[[scenery]]\nmodel = \"leaf.gltf\"\ninside = \"house\"\nscale = 2\n");
    const auto slid = [&] {
        const PlacedLook leaf = frame().models.at(0);
        return leaf.placementOf(leaf.look->instances->at(0)).origin.x;
    };
    EXPECT_EQ(slid(), 0);
    scene.playUntil("up", [&] { return scene.world().passage.has_value(); });
    play("10");
    EXPECT_NEAR(slid(), 2, 1e-6);
    play("60");
    EXPECT_NEAR(slid(), 6, 1e-6);
    scene.playUntil("down", [&] { return scene.world().passage.has_value(); });
    play("10");
    EXPECT_NEAR(slid(), 4, 1e-6);
    play("60");
    EXPECT_EQ(slid(), 0);
}

TEST_F(Presenting, VisionIsDrawnOnRequestAndEndsWhereTheLeaderWouldNotBeSeen) {
    start(meadow + "[[scenery]]\nposition = [21, 0, -4]\nsize = [2, 2, 1]\n" +
          entity("npc", "behavior = \"guard\"\nposition = [20, 0, 0]\nheading = 5"));
    EXPECT_THAT(frame().fans, IsEmpty());
    presenter.showAllVision(true);
    const Fan fan = frame().fans.at(0);
    const Entity& guard = scene.entity("it");
    const auto isSeenAt = [&](Vec3 feet) {
        return isInVision(guard, scene.world().leader().body.capsule.at(feet)) &&
               hasLineOfSight(scene.world(), guard, feet);
    };
    for (const Vec3 point : fan.rim) {
        const Vec3 outwards = normalized(point - fan.centre) * 0.02;
        EXPECT_TRUE(isSeenAt(point - outwards));
        EXPECT_FALSE(isSeenAt(point + outwards));
    }
}

TEST_F(Presenting, AConveyorsArrowsTravelAlongItsHeadingWhileItRuns) {
    for (const bool runs : {true, false}) {
        start(meadow + entity("conveyor", fmt::format("position = [9, 0, 0]\nheading = 90\nactive_when = '{}'", runs)));
        const auto lastShape = [&] { return presenter.frame(scene.world(), 1).models.back().transform.origin; };
        play("6");
        const Vec3 before = lastShape();
        play("3");
        EXPECT_AT(lastShape() - before, runs ? 0.1 : 0, 0, 0, 1e-6);
    }
}

} // namespace
} // namespace diorama
