#include "cast.h"
#include "support/scene.h"
#include "world/party/party_jump.h"
#include "world/step.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr Vec3 target{12, 0, 3};

Entity& jumper(Scene& scene, int place) {
    return scene.entity("m" + std::to_string(place));
}

std::string spring(std::string_view keys) {
    return meadow + "[[entity]]\nid = \"pad\"\ntype = \"spring\"\nposition = [3, 0, 0]\n" + std::string(keys);
}

TEST(PartyJump, FollowsItsCurveForItsTimeWithOneToEightJumpers) {
    constexpr std::array spans{65, 110, 108, 116, 100, 100, 100, 100};
    constexpr std::array durations{55, 100, 98, 106, 90, 92, 93, 94};
    for (int count = 1; count <= 8; ++count) {
        Scene scene;
        scene.game(partyOf(count)).map("camera.heading = 90\n" + meadow).start().play("60 up");
        const Vec3 start = scene.position();
        startPartyJump(scene.world(), {start, target, 6});
        const double step = count > 6 ? 0.5 / (count - 1) : 0.1;
        int tick = 0;
        while (scene.holds(Lock::Jump)) {
            scene.play("1 left jump");
            ++tick;
            for (int i = 0; i < count; ++i) {
                const double u = std::clamp(tick / (spans.at(count - 1) / 2.0) - 1.0 * i / count, 0.0, 1.0);
                const Vec3 end = target + Vec3{step * i, 0, 0};
                const Vec3 control = (start + end) / 2 + up * 6;
                const Vec3 expected = start * ((1 - u) * (1 - u)) + control * (2 * u * (1 - u)) + end * (u * u);
                ASSERT_LT(length(jumper(scene, i).position() - expected), 1e-4) << count << ' ' << i << ' ' << tick;
                ASSERT_EQ(jumper(scene, i).body.footing.has_value(), u == 0 || u == 1);
            }
        }
        EXPECT_EQ(tick, durations.at(count - 1));
        scene.wait(30);
        for (int i = 0; i < count; ++i) {
            EXPECT_AT(jumper(scene, i).position(), target.x + step * i, 0, target.z, 1e-4);
        }
        EXPECT_THAT(scene.logged(HappeningKind::Teleport), IsEmpty());
    }
}

TEST(PartyJump, TimeScaleShortensItUntilTheLastLanding) {
    for (const auto& [count, scale, ticks] : std::vector<std::tuple<int, double, int>>{
             {1, 2, 23}, {1, 0.05, 1290}, {1, 100, 1}, {3, 2, 45}, {3, 0.5, 206}, {2, 10, 9}, {64, 1, 100}}) {
        Scene scene;
        scene.game(partyOf(count)).map(meadow).start();
        startPartyJump(scene.world(), {{}, target, 8, scale});
        EXPECT_EQ(scene.settle(), ticks) << count << " at " << scale;
        EXPECT_AT(jumper(scene, count - 1).position(), target.x, 0, target.z - std::min(0.5, 0.1 * (count - 1)), 1e-4);
    }
}

TEST(PartyJump, PassesThroughWallsAndHazardsAndThenPhysicsIsBack) {
    Scene scene;
    scene.game(partyOf(4)).map(meadow + R"(
        [[scenery]]
        position = [6, 0, 0]
        size = [1, 30, 30]
        [[entity]]
        id = "fire"
        type = "hazard"
        position = [4, 0, 0]
        size = [1, 30, 30])");
    scene.start().play("5 left ability");
    startPartyJump(scene.world(), {scene.position(), target + up * 5});
    EXPECT_FALSE(scene.world().ability);
    scene.settle();
    EXPECT_EQ(scene.position(), target + up * 5);
    scene.wait(60);
    for (int i = 0; i < 4; ++i) {
        EXPECT_AT(jumper(scene, i).position(), target.x, 0, target.z, 0.31);
    }
    EXPECT_THAT(scene.logged(HappeningKind::Respawn), IsEmpty());
    EXPECT_THAT(scene.logged(HappeningKind::Teleport), IsEmpty());
}

TEST(PartyJump, MovesTheStageCameraAndGivesItBack) {
    Scene scene;
    scene.game(partyOf(2)).map(meadow).start();
    const Camera& camera = scene.world().camera;
    const Vec3 anchor = camera.anchor;
    startPartyJump(scene.world(), {{}, target});
    double pull = 0;
    for (int tick = 1; tick < 100; ++tick) {
        scene.wait(1);
        pull += (std::clamp((0.5 - std::abs(tick / 110.0 - 0.5)) * 2, 0.0, 0.75) - pull) * 0.075;
        EXPECT_LT(length(camera.anchor - mix(anchor, target, std::min(1.0, tick / (110 / 1.5)))), 1e-9);
        EXPECT_AT(camera.framing.offset, 0, 2.25 + pull, 8.25 + pull, 1e-9);
    }
    scene.play("30 right; 200");
    EXPECT_AT(camera.framing.offset, 0, 2.25, 8.25, 1e-6);
    EXPECT_LT(length(camera.anchor - scene.position()), 1e-6);
}

TEST(PartyJump, LeavesTheCameraAloneInACutscene) {
    Scene scene;
    scene.map(meadow).start();
    takeLock(scene.world(), Lock::Cutscene);
    startPartyJump(scene.world(), {{}, target});
    const Camera& camera = scene.world().camera;
    Vec3 anchor = camera.anchor;
    scene.play("50", [&] {
        anchor = mix(anchor, scene.position(), 0.1);
        EXPECT_LT(length(camera.anchor - anchor), 1e-9);
        EXPECT_AT(camera.framing.offset, 0, 2.25, 8.25, 1e-9);
    });
}

TEST(Spring, WithATargetThrowsThePartyFromAboveItself) {
    Scene scene;
    scene.game(partyOf(3)).map(spring(R"(target = "far"
        [[entity]]
        id = "far"
        type = "spring"
        position = [23, 0, 0]
        target = "pad")"));
    scene.start().playUntil("right", [&] { return scene.holds(Lock::Jump); });
    EXPECT_EQ(jumper(scene, 2).position(), (Vec3{3, 0.75, 0}));
    EXPECT_AT(scene.wait(27).position(), 13, 0.375 + 4, 0, 1e-9);
    EXPECT_EQ(scene.settle(), 98 - 27);
    // The spring that it lands on waits until it has been left.
    scene.wait(30).play("20 right");
    EXPECT_EQ(scene.logged(HappeningKind::JumpStart).size(), 1);
    scene.playUntil("left", [&] { return scene.holds(Lock::Jump); });
    EXPECT_THAT(scene.logged(HappeningKind::Sound), ElementsAre("spring", "spring"));
}

TEST(Spring, LaunchesOnceAtItsSpeedWhateverItsSize) {
    for (const auto& [keys, peak] :
         std::vector<std::pair<std::string, double>>{{"", 5},
                                                     {"launch_speed = 5", 0.3125},
                                                     {"launch_speed = 12\nsize = [1, 1.5, 1]", 1.8},
                                                     {"solid = true", 5}}) {
        Scene scene;
        scene.map(spring(keys)).start();
        const Body& body = scene.world().leader().body;
        scene.playUntil("right", [&] { return body.velocity.y > 0; });
        const double from = scene.position().y;
        scene.playUntil("", [&] { return body.velocity.y <= 0; });
        EXPECT_NEAR(scene.position().y - from, peak, 0.02) << keys;
        EXPECT_FALSE(scene.world().locks.any());
    }
}

TEST(Spring, FallingOnlyIgnoresThoseWhoWalkIntoIt) {
    for (const std::string keys : {"", "\ntarget = [20, 0, 0]"}) {
        Scene scene;
        scene.map(spring("falling_only = true" + keys)).start().play("27 right; 20");
        EXPECT_THAT(scene.logged(HappeningKind::Sound), IsEmpty());
        scene.play("1 jump; 35");
        EXPECT_THAT(scene.logged(HappeningKind::Sound), ElementsAre("jump", "spring"));
    }
}

TEST(Spring, LaunchesAnNpcToo) {
    Scene scene;
    scene.map(spring("[[entity]]\nid = \"frog\"\ntype = \"npc\"\nposition = [3, 0, 0]")).start().wait(31);
    EXPECT_NEAR(scene.entity("frog").position().y, 5, 0.02);
}

} // namespace
} // namespace diorama
