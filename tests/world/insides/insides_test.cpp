#include "street.h"
#include "world/camera/direction.h"
#include "world/insides/doors.h"
#include "world/motion.h"
#include "world/music.h"
#include "world/presence.h"
#include "world/step.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Insides : public testing::Test {
protected:
    Insides() { scene.game(townspeople).file("a.ogg", "OggS"); }

    void start(const Street& street, const StartOptions& options = {}) {
        scene.map(street.text()).start(options).wait(fadeTicks);
    }
    World& world() { return scene.world(); }
    std::string inside() { return world().map->idOf(world().place); }
    void goTo(std::string_view id) { setInside(world(), world().map->findInside(id).value_or(Place::Outside)); }
    void reachDoor(std::string_view direction) {
        scene.playUntil(direction, [&] { return scene.holds(Lock::Door); });
    }
    void pass(std::string_view direction) {
        reachDoor(direction);
        scene.settle();
    }
    void useDoor(const std::string& id, bool walks = true) {
        startPassage(world(), world().map->entityIndices.at(id), walks);
        scene.settle();
    }
    const Framing& framing() { return world().camera.setup.framing; }

    Scene scene;
};

TEST_F(Insides, ADoorEntersFromOneSideAndExitsFromTheOther) {
    start({.house = R"(door_sound = "slide")"});
    reachDoor("right");
    EXPECT_EQ(inside(), "house");
    EXPECT_TRUE(world().doorSwings[0].isOpen);
    // From where it first touches the door, at full speed until the last step.
    const double way = 7 - scene.position().x;
    EXPECT_EQ(scene.settle(), std::ceil(way / (6.5 / 60)));
    EXPECT_AT(scene.position(), 7, 0, 0, 0.01);

    pass("left");
    EXPECT_EQ(inside(), "");
    EXPECT_FALSE(world().doorSwings[0].isOpen);
    EXPECT_AT(scene.position(), 3, 0, 0, 0.01);
    EXPECT_THAT(scene.logged(HappeningKind::Sound), ElementsAre("slide_door_enter", "slide_door_exit"));
    EXPECT_THAT(scene.logged(HappeningKind::Enter), ElementsAre("house"));
    EXPECT_THAT(scene.logged(HappeningKind::Exit), ElementsAre("house"));
}

TEST_F(Insides, ADoorIsLiveOnlyInTheTwoPlacesThatItJoins) {
    start({});
    teleport(world(), world().leader(), {10, 0, -2});
    scene.play("60 up");
    EXPECT_EQ(inside(), "");
    goTo("shed");
    teleport(world(), world().leader(), {0, 0, 0});
    scene.play("80 right");
    EXPECT_EQ(inside(), "shed");
}

TEST_F(Insides, ADoorThatThePassageEndsInWaitsUntilItIsLeft) {
    start({});
    teleport(world(), world().leader(), {5, 0, 0});
    useDoor("front", false);
    scene.wait(20).play("20 right");
    EXPECT_EQ(inside(), "house");
    pass("left");
    EXPECT_EQ(inside(), "");
}

TEST_F(Insides, AnInteractDoorIsSolidUntilUsed) {
    start({.front = R"(opens_on = "interact")"});
    scene.play("90 right");
    EXPECT_AT(scene.position(), 4, 0, 0, 0.05);
    EXPECT_EQ(inside(), "");
    scene.play("1 interact").settle();
    EXPECT_AT(scene.position(), 7, 0, 0, 0.01);
    scene.play("60 left");
    EXPECT_AT(scene.position(), 6, 0, 0, 0.05);
    scene.play("1 interact").settle();
    EXPECT_EQ(inside(), "");
}

TEST_F(Insides, APassageGathersStragglersBothWays) {
    start({});
    for (const std::string_view direction : {"right", "right"}) {
        reachDoor(direction);
        EXPECT_NEAR(length(scene.entity("bram").position() - scene.position()), 1.41, 0.01);
        EXPECT_EQ(scene.entity("cleo").position(), scene.position());
        scene.settle();
    }
    scene.play("60 right");
    EXPECT_NEAR(scene.position().x - scene.entity("cleo").position().x, 2.82, 0.01);
    EXPECT_THAT(scene.logged(HappeningKind::Teleport), IsEmpty());
}

TEST_F(Insides, APassageEndsTheAbilityAndTheBoomerang) {
    start({});
    reachDoor("right ability2");
    EXPECT_FALSE(world().ability);
    scene.settle();
    scene.play("3 ability");
    ASSERT_TRUE(world().boomerang);
    world().show(Effect::Kind::Leaves, {});
    goTo("");
    EXPECT_FALSE(world().boomerang);
    EXPECT_THAT(world().effects, IsEmpty());
}

TEST_F(Insides, APassageIsSilentInACutscene) {
    start({});
    takeLock(world(), Lock::Cutscene);
    startPassage(world(), world().map->entityIndices.at("front"), false);
    scene.wait(5);
    EXPECT_EQ(inside(), "house");
    EXPECT_AT(scene.position(), 0, 0, 0, 0.01);
    EXPECT_THAT(scene.logged(HappeningKind::Sound), IsEmpty());
}

TEST_F(Insides, BothFloorsHoldDuringAPassageAndOnlyOneAfterIt) {
    start({.house = "outside_solid = false\nhidden = true"});
    const auto staysUp = [&] { EXPECT_NEAR(scene.position().y, 0, 0.01); };
    scene.play("75 right; 75 left; 75 right", staysUp);
    ASSERT_EQ(inside(), "house");
    scene.play("90 down");
    EXPECT_LT(scene.position().y, -1);
}

TEST_F(Insides, ARoomMayLieWithinASolidHouse) {
    start({.house = "outside_solid = false", .scenery = "[[scenery]]\nposition = [10, 0, 0]\nsize = [10, 4, 10]"});
    pass("right");
    EXPECT_AT(scene.position(), 7, 0, 0, 0.01);
    pass("right");
    EXPECT_AT(scene.position(), 17, 0, 0, 0.01);
    EXPECT_THAT(scene.logged(HappeningKind::Stuck), IsEmpty());
}

TEST_F(Insides, APausedPatrolKeepsItsPlaceAndItsTimers) {
    start({.entities = R"([[entity]]
id = "postman"
type = "npc"
position = [0, 0, -8]
path = [[4, 0, -8], [0, 0, -8]])"});
    const World unpaused = [&] {
        World copy = world();
        for (int tick = 0; tick < 200; ++tick) {
            step(copy, {});
        }
        return copy;
    }();
    for (int round = 0; round < 4; ++round) {
        goTo("house");
        scene.wait(77);
        goTo("");
        scene.wait(50);
    }
    EXPECT_EQ(scene.entity("postman").position(),
              unpaused.entities[world().map->entityIndices.at("postman")].position());
}

TEST_F(Insides, APausedEntityBlocksOnlyWhileShownAndCannotBeUsed) {
    const std::string cook = R"([[entity]]
id = "cook"
type = "npc"
inside = "house"
position = [-3, 0, 0]
interact = { kind = "save" }
)";
    start({.entities = cook});
    scene.play("60 left");
    EXPECT_GT(scene.position().x, -2.1);
    EXPECT_FALSE(world().prompt);
    start({.entities = cook + "hidden_from_outside = true"});
    scene.play("60 left");
    EXPECT_LT(scene.position().x, -5);
}

TEST_F(Insides, TheMusicOfTheOtherSideReturnsEvenIfItIsSilence) {
    for (const std::string outside : {"", "town"}) {
        start({.map = outside.empty() ? "" : R"(music = "town")", .front = R"(music = "home")"});
        reachDoor("right");
        EXPECT_EQ(scene.settle(), fadeTicks);
        useDoor("hatch");
        EXPECT_EQ(world().music.playing(), "drip");
        useDoor("hatch");
        EXPECT_EQ(world().music.playing(), "home");
        useDoor("back");
        EXPECT_EQ(world().music.playing(), outside);
    }
    EXPECT_THAT(world().progress.heardMusic, ElementsAre("town", "home"));
}

TEST_F(Insides, EveryPassageStopsTheJukebox) {
    start({.map = R"(music = "town")"});
    for (int passage = 0; passage < 2; ++passage) {
        playJukebox(world(), "home");
        EXPECT_EQ(world().music.playing(), "home");
        pass("right");
        EXPECT_EQ(world().music.playing(), "town");
    }
}

const std::string ownCamera = "[camera]\noffset = [0, 5, 12]\npitch = 25\nlimit_max = [30, 30, 30]";
const std::string doorCamera = "camera = { offset = [0, 1, 4], limit_max = [8, 9, 9] }";

TEST_F(Insides, ADoorAppliesItsCameraOverTheStageDefaultsAndGivesBackTheTargets) {
    start({.map = ownCamera, .front = doorCamera});
    // Far from eased when the door remembers it.
    changeCamera(world(), {.pitch = 60});
    useDoor("front");
    EXPECT_EQ(framing().offset, (Vec3{0, 1, 4}));
    EXPECT_EQ(framing().pitch, 10);
    EXPECT_EQ(world().camera.setup.rules.limitMax, (Vec3{8, 9, 9}));
    useDoor("hatch");
    EXPECT_EQ(framing().offset, (Vec3{0, 2.25, 8.25}));
    useDoor("hatch");
    EXPECT_EQ(framing().offset, (Vec3{0, 1, 4}));
    useDoor("front");
    EXPECT_EQ(framing().offset, (Vec3{0, 5, 12}));
    EXPECT_EQ(framing().pitch, 60);
    EXPECT_EQ(world().camera.setup.rules.limitMax, (Vec3{30, 30, 30}));
}

TEST_F(Insides, ADoorNeverEnteredGivesTheMapsCameraUnlessDoorsAreTied) {
    for (const bool isTied : {false, true}) {
        start({.map = (isTied ? "tie_inside_doors = true\n" : "") + ownCamera, .front = doorCamera});
        changeCamera(world(), {.pitch = 60});
        for (const std::string door : {"front", "hatch", "hatch", "back"}) {
            useDoor(door);
        }
        EXPECT_EQ(framing().pitch, isTied ? 60 : 25);
        EXPECT_EQ(world().camera.setup.rules.limitMax, (Vec3{30, 30, 30}));
    }
}

TEST_F(Insides, OnAnOrbitMapOnlyADoorWithACameraChangesIt) {
    start({.map = R"(camera.mode = "orbit")", .front = doorCamera});
    for (const std::string door : {"back", "back", "front", "back"}) {
        useDoor(door);
        EXPECT_EQ(world().camera.setup.rules.mode, door == "front" ? CameraMode::Stage : CameraMode::Orbit);
    }
}

TEST_F(Insides, TheCameraCanCentreOnTheInside) {
    start({.map = "center_on_inside = true", .house = "position = [11, 1, 2]"});
    pass("right");
    EXPECT_AT(scene.wait(150).world().camera.anchor, 11, 1, 2, 0.01);
    goTo("");
    EXPECT_AT(scene.wait(150).world().camera.anchor, 7, 0, 0, 0.01);
}

TEST_F(Insides, LeavingByScriptRestoresLimitsAndModeButNotTheFraming) {
    for (const std::string next : {"", "shed"}) {
        start({.map = ownCamera, .front = doorCamera});
        useDoor("front");
        useDoor("hatch");
        const Vec3 before = scene.position();
        goTo(next);
        EXPECT_FALSE(world().locks.any());
        EXPECT_AT(scene.wait(10).position(), before.x, before.y, before.z, 1e-6);
        EXPECT_EQ(world().camera.setup.rules.limitMax, (Vec3{30, 30, 30}));
        EXPECT_EQ(framing().pitch, 40);
        EXPECT_FALSE(world().doorSwings[0].isOpen || world().doorSwings[1].isOpen);
        EXPECT_EQ(scene.logged(HappeningKind::Sound).size(), 2);
    }
}

TEST_F(Insides, TheOutsideFadesByItsKindAndComesBackExactly) {
    start({.map = R"(sky = "#123456")", .scenery = R"([[scenery]]
position = [0, 0, -20]
fade = "keep_color"
[[scenery]]
position = [2, 0, -20]
fade = "always_show")"});
    goTo("house");
    for (double expected = 0.8; expected > 0.01; expected *= 0.8) {
        scene.wait(1);
        const double fade = expected > 0.025 ? expected : 0;
        EXPECT_NEAR(world().fade, fade, 1e-12);
        EXPECT_NEAR(skyBrightness(world()), std::min(1.0, fade * 2), 1e-12);
        EXPECT_NEAR(displayOf(world(), 0).brightness, fade, 1e-12);
        EXPECT_EQ(displayOf(world(), 0).isDrawn, fade > 0.15);
        EXPECT_EQ(displayOf(world(), 4).isDrawn, fade > 0.15);
        EXPECT_TRUE(displayOf(world(), 5).isDrawn);
        EXPECT_EQ(
            displayOf(world(), 1).brightness + displayOf(world(), 4).brightness + displayOf(world(), 5).brightness, 3);
    }
    goTo("");
    EXPECT_LT(scene.wait(16).world().fade, 1);
    EXPECT_EQ(scene.wait(1).world().fade, 1);
}

TEST_F(Insides, OnlyTheMapOrItsAreaSwitchesFadingOff) {
    for (const auto& [keys, fade] : std::vector<std::pair<std::string, double>>{
             {"", 0.8}, {"fade_speed = 0.5", 0.5}, {"outside_fade = false", 1}, {R"(area = "cave")", 1}}) {
        start({.map = keys});
        goTo("house");
        EXPECT_DOUBLE_EQ(scene.wait(1).world().fade, fade) << keys;
    }
}

TEST_F(Insides, ASpawnInAnInsideStartsDarkAndCanBeLeft) {
    start({.map = "music = \"town\"\n" + ownCamera}, {.spawn = "bed"});
    EXPECT_EQ(inside(), "house");
    EXPECT_EQ(world().fade, 0);
    pass("left");
    EXPECT_EQ(framing().pitch, 25);
    EXPECT_EQ(world().music.playing(), "town");
}

TEST_F(Insides, AFallReturnsToWhereTheLastPassageEnded) {
    start({.house = "outside_solid = false", .front = "music = \"home\"\n" + doorCamera});
    pass("right");
    scene.playUntil("down", [&] { return scene.holds(Lock::Respawn); });
    scene.settle();
    EXPECT_AT(scene.position(), 7, 0, 0, 0.01);
    EXPECT_EQ(inside(), "house");
    EXPECT_EQ(world().music.playing(), "home");
    EXPECT_EQ(framing().offset, (Vec3{0, 1, 4}));
}

TEST_F(Insides, ASpringPassesItsDoorWithoutTheWalk) {
    start({.front = doorCamera, .entities = R"([[entity]]
id = "pad"
type = "spring"
position = [-3, 0, 0]
target = [11, 0, 2]
door = "front")"});
    scene.playUntil("left", [&] { return scene.holds(Lock::Jump); });
    EXPECT_EQ(inside(), "house");
    EXPECT_THAT(scene.logged(HappeningKind::Sound), Contains("stretch_door_enter"));
    EXPECT_EQ(scene.settle(), 98);
    EXPECT_AT(scene.wait(150).position(), 11, 0, 2, 0.01);
    EXPECT_AT(world().camera.framing.offset, 0, 1, 4, 1e-3);
    EXPECT_AT(world().respawnPoint.position, 11, 0, 2, 0.01);
    EXPECT_EQ(world().respawnPoint.inside, "house");
}

TEST_F(Insides, BadKeysAreLoadErrorsWithTheirLine) {
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"(entity = [{ id = "d", type = "door", to = "nowhere" }])", "nowhere"},
             {"follower_y_limit = -1", "follower_y_limit"},
             {R"(allowed_followers = ["nobody"])", "nobody"},
             {R"(entity = [{ id = "s", type = "spring", target = [0, 0, 0], arc = -1 }])", "arc"},
             {R"(entity = [{ id = "s", type = "spring", target = [0, 0, 0], time_scale = 0.04 }])", "time_scale"}}) {
        const std::string messages = scene.map("\n" + line).loadMessages();
        EXPECT_THAT(messages, HasSubstr("maps/main.toml:2:"));
        EXPECT_THAT(messages, HasSubstr(cause));
    }
    EXPECT_THAT(Scene().game("characters.pip.follow_limit = -1").map(meadow).loadMessages(), HasSubstr("game.toml:2:"));
}

} // namespace
} // namespace diorama
