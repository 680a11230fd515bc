#include "base/files.h"
#include "render/scene/presenter.h"
#include "render/studio.h"
#include "support/scene.h"
#include "world/insides/doors.h"

#include <fmt/core.h>

namespace diorama {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

/// A triangle that "Slide" takes 3 m east in half a second, another that stands still, a lamp 2 m up, and a sprite.
const std::string slidingThing = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1, 2, 3]}],
"nodes": [{"mesh": 0}, {"mesh": 0},
          {"translation": [0, 2, 0], "extras": {"flicker": 0.5}, "extensions": {"KHR_lights_punctual": {"light": 0}}},
          {"translation": [5, 0, 0], "extras": {"sprite": "tree.svg", "size": 4}}],
"extensionsRequired": ["KHR_lights_punctual"],
"extensions": {"KHR_lights_punctual": {"lights": [{"type": "point", "color": [1, 0, 0], "intensity": 5435}]}},
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
"animations": [{"name": "Slide", "samplers": [{"input": 1, "output": 2}],
                "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
              {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR"},
              {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": 68}],
"buffers": [{"byteLength": 68, "uri":
"data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAD8AAAAAAAAAAAAAAAAAAEBAAAAAAAAAAAA="}]})";

/// The event "go" runs as the map is entered.
class LookKeys : public testing::Test {
protected:
    LookKeys() {
        scene.game("party = ['a', 'b']\n[characters]\na = {}\nb = {}\n[flags]\nnight = false\n");
        scene.file("thing.gltf", slidingThing).file("tree.svg", R"(<svg width="32" height="64"></svg>)");
    }

    void start(std::string_view keys, std::string_view things, std::string_view event = "") {
        scene.script(fmt::format("function events.go() {} end", event));
        scene.map(fmt::format("on_enter = 'go'\n{}\n{}\n{}", keys, meadow, things)).start();
        presenter.observe(scene.world());
    }

    Frame play(std::string_view lines) {
        scene.play(lines, [this] { presenter.observe(scene.world()); });
        return presenter.frame(scene.world(), 1);
    }

    std::string refusal(const std::string& things) { return scene.map(meadow + things).loadMessages(); }
    void fallNight() { scene.world().progress.flags["night"] = true; }

    /// How far east of its rest the first mesh of the first model is.
    static double slid(const Frame& frame) {
        return frame.models.at(0).pose.empty() ? 0 : frame.models[0].pose.at(0).origin.x;
    }

    Scene scene;
    Presenter presenter;
};

TEST_F(LookKeys, AMoodEasesInOverTheMapsOwnKeysAndChangesNoHash) {
    start("sky = '#ffffff'\nlight = { heading = 10 }", "");
    fallNight();
    play("90");
    const std::string plain = scene.playthrough().hash();

    start("sky = '#ffffff'\nlight = { heading = 10 }",
          "[[mood]]\nwhen = 'night'\nsky = '#000000'\nlight = { elevation = 20 }");
    fallNight();
    EXPECT_NEAR(play("30").shownAtmosphere().sky.zenith.r, 0.5, 0.05);
    const Atmosphere night = play("60").shownAtmosphere();
    EXPECT_EQ(night.sky.zenith, black);
    EXPECT_EQ(night.light.heading, 10);
    EXPECT_EQ(night.light.elevation, 20);
    EXPECT_EQ(scene.playthrough().hash(), plain);
}

TEST_F(LookKeys, ALightComesWithItsConditionAndFlickers) {
    start("", "[[entity]]\nid = 'torch'\ntype = 'light'\nposition = [1, 2, 3]\ncolor = '#00ff00'\nflicker = 0.5\nwhen "
              "= 'night'");
    EXPECT_THAT(play("1").lamps, IsEmpty());
    fallNight();
    const Frame frame = play("1");
    EXPECT_THAT(frame.models, IsEmpty());
    EXPECT_EQ(frame.lamps.at(0).color, green);
    EXPECT_AT(frame.lamps[0].position, 1, 2, 3, 0);
    EXPECT_NE(play("5").lamps.at(0).intensity, frame.lamps[0].intensity);
}

TEST_F(LookKeys, AModelsLampsStandWhereItDoesAndGoWithIt) {
    start("", "[[inside]]\nid = 'hut'\nhidden = true\n[[scenery]]\nmodel = 'thing.gltf'\nposition = [9, 0, 0]\ninside "
              "= 'hut'");
    EXPECT_THAT(play("1").lamps, IsEmpty());
    setInside(scene.world(), Place{0});
    const PlacedLamp lamp = play("1").lamps.at(0);
    EXPECT_AT(lamp.position, 9, 2, 0, 1e-6);
    EXPECT_NEAR(lamp.range, 7.3, 0.1);
    EXPECT_EQ(lamp.flicker, 0.5);
    EXPECT_EQ(lamp.room, play("1").cutouts.at(0).room);
}

TEST_F(LookKeys, ASpriteKeepsItsProportionsAndDoesNotBlock) {
    start("", "[[scenery]]\nsprite = 'tree.svg'\n[[scenery]]\nsprite = 'tree.svg'\nsize = [3, 2]\n[[scenery]]\nmodel = "
              "'thing.gltf'\nposition = [0, 0, -9]");
    const std::vector<Scenery>& pieces = scene.world().map->scenery;
    EXPECT_AT(pieces.at(1).bounds.size(), 0.5, 1, 0, 1e-9);
    EXPECT_AT(pieces.at(2).bounds.size(), 3, 2, 0, 1e-9);
    EXPECT_AT(pieces.back().bounds.max, 6, 4, -9, 1e-9);
    EXPECT_FALSE(pieces[2].collider);
}

TEST_F(LookKeys, SceneryLoopsItsAnimationAndWhatThatLeavesAloneStaysFixed) {
    start("", "[[scenery]]\nmodel = 'thing.gltf'\nposition = [0, 0, -9]\nanimation = 'Slide'");
    const Frame frame = play("10");
    EXPECT_THAT(*frame.models.at(0).look->instances, SizeIs(1));
    EXPECT_THAT(*frame.backdrop->scenery.at(1).instances, SizeIs(1));
    EXPECT_NEAR(slid(frame), 1, 1e-6);
    EXPECT_NEAR(slid(play("35")), 1.5, 1e-6);
}

TEST_F(LookKeys, AScriptPlaysAnAnimationOnceOrOverAndOver) {
    start("", "[[entity]]\nid = 'gate'\ntype = 'prop'\nmodel = 'thing.gltf'\nposition = [0, 0, -9]",
          "entity('gate'):play('Slide') wait(1) entity('gate'):play('Slide', { loop = true }) wait(2) "
          "entity('gate'):play('Slid')");
    EXPECT_NEAR(slid(play("50")), 3, 1e-6);
    EXPECT_NEAR(slid(play("56")), 1.5, 0.25);
    play("90");
    EXPECT_THAT(scene.logged(HappeningKind::Error).at(0), HasSubstr(R"(did you mean "Slide"?)"));
}

TEST_F(LookKeys, ADoorIsShutThoughBlenderExportedItDuringItsCloseAction) {
    scene.file("yard.glb", readFile(DIORAMA_SOURCE_DIR "/tests/content/blender/yard.glb", limits::megabyte).value());
    start("", "[[scenery]]\nmodel = 'yard.glb'");
    const PlacedLook leaf = play("1").models.at(0);
    EXPECT_AT(leaf.placementOf(leaf.look->instances->at(0)).x, 1, 0, 0, 1e-6);
}

TEST_F(LookKeys, SceneryAndEntitiesMayAskForSharpPixels) {
    start("",
          "[[scenery]]\nsprite = 'tree.svg'\nfilter = 'nearest'\n"
          "[[entity]]\nid = 'gate'\ntype = 'prop'\nmodel = 'thing.gltf'\nposition = [0, 0, -9]\nfilter = 'nearest'\n"
          "[[entity]]\nid = 'tree'\ntype = 'npc'\nsprite = 'tree.svg'\nposition = [9, 0, 0]\nfilter = 'nearest'");
    const Frame frame = play("1");
    EXPECT_EQ(frame.backdrop->scenery.at(1).finish.filter, TextureFilter::Nearest);
    EXPECT_EQ(frame.models.at(0).look->finish.filter, TextureFilter::Nearest);
    EXPECT_EQ(scene.entity("tree").definition->sprite->filter, TextureFilter::Nearest);
}

TEST_F(LookKeys, MistakesAreNamed) {
    EXPECT_THAT(refusal("[[scenery]]\nmodel = 'thing.gltf'\nanimation = 'Slid'"),
                HasSubstr(R"(did you mean "Slide"?)"));
    EXPECT_THAT(refusal("[[scenery]]\nsprite = 'tree.svg'\nshape = 'box'"), HasSubstr("not both"));
    EXPECT_THAT(refusal("[[scenery]]\nsprite = 'tree.svg'\nsize = [1]"), HasSubstr("error"));
    EXPECT_THAT(refusal("[[mood]]\nstars = true"), HasSubstr(R"("when")"));
    EXPECT_THAT(refusal("[[entity]]\nid = 'x'\ntype = 'particles'\nkind = 'leafs'"), HasSubstr(R"("leaves")"));
}

TEST_F(LookKeys, EachKindOfParticleMovesSmoothlyAndStaysNearItsBox) {
    for (const std::string_view kind : namesOf(ParticleKind{})) {
        start("", fmt::format("[[entity]]\nid = 'air'\ntype = 'particles'\nkind = '{}'\nsize = [4, 4, 4]\nrate = 20",
                              kind));
        const Frame first = play("1");
        const Frame second = play("1");
        EXPECT_THAT(first.models, IsEmpty());
        EXPECT_GE(first.particles.size(), 12) << kind;
        for (const Particle& particle : second.particles) {
            const auto isItself = [&](const Particle& other) {
                return length(other.position - particle.position) < 0.25;
            };
            EXPECT_TRUE(particle.color.a < 0.5 || std::ranges::any_of(first.particles, isItself)) << kind;
            EXPECT_LT(length(flat(particle.position)), 4.2) << kind;
            EXPECT_GT(particle.position.y, -0.5) << kind;
        }
    }
}

TEST_F(LookKeys, AScriptsTransitionTakesThirtyTicksAndThenTheMapsIsBack) {
    start("transition = 'wipe'", "", "screen.fade_out('iris') screen.fade_in()");
    EXPECT_NEAR(play("31").blackout, 1, 0.04);
    EXPECT_EQ(play("15").transition, Transition::Iris);
    const Frame after = play("20");
    EXPECT_EQ(after.blackout, 0);
    EXPECT_EQ(after.transition, Transition::Wipe);
}

TEST_F(LookKeys, AShakeMovesThePictureButNotTheCameraAndABurstEnds) {
    start("", "", "screen.shake(0.3) map.burst('confetti', 'start')");
    const Frame during = play("5");
    EXPECT_GT(length(during.view.eye - scene.world().camera.eye), 0.01);
    EXPECT_THAT(during.particles, SizeIs(testing::Gt(20)));
    const Frame after = play("30");
    EXPECT_EQ(after.view.eye, scene.world().camera.eye);
    EXPECT_THAT(after.particles, IsEmpty());
}

TEST_F(LookKeys, AFollowerTurnsFaintOnlyWhileItHidesTheLeader) {
    start("", "");
    EXPECT_EQ(play("60 right").cutouts.at(1).opacity, 1);
    const Frame away = play("90 up");
    EXPECT_EQ(away.cutouts.at(0).opacity, 1);
    EXPECT_LT(away.cutouts.at(1).opacity, 0.4);
    EXPECT_EQ(play("120 down").cutouts.at(1).opacity, 1);
}

TEST_F(LookKeys, ACrumbledPlatformIsSeenToFall) {
    start("", "[[entity]]\nid = 'ledge'\ntype = 'platform'\nsize = [3, 0.2, 3]\ncrumble_after = 0.1");
    EXPECT_LT(play("40").models.at(0).transform.origin.y, -1);
    EXPECT_THAT(play("40").models, IsEmpty());
}

} // namespace
} // namespace diorama
