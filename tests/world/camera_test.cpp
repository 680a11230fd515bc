#include "world/camera/clearance.h"
#include "world/camera/direction.h"
#include "world/map_text.h"
#include "world/motion.h"
#include "world/step.h"

#include <gtest/gtest.h>

namespace diorama {
namespace {

using namespace map_text;

const Camera& stage(Scene& scene, const std::string& keys = "", const std::string& things = "") {
    return scene.map(lines("[camera];" + keys) + meadow + things).start().world().camera;
}

const Camera& orbit(Scene& scene, const std::string& keys = "", const std::string& things = "") {
    return stage(scene, "mode = 'orbit';" + keys, things);
}

Vec3 pivotOf(Scene& scene) {
    return scene.position() + up * 1.2;
}

/// Degrees by which the heading grows during some input.
double turnDuring(Scene& scene, std::string_view input) {
    const double before = scene.world().camera.framing.heading;
    return turnBetween(before, scene.play(input).world().camera.framing.heading);
}

TEST(StageCamera, SitsAtItsOffsetInTheFrameOfItsAngles) {
    Scene scene;
    EXPECT_AT(stage(scene).eye, 0, 3.648, 7.734, 0.001);
    EXPECT_AT(stage(scene, "heading = 'east'; pitch = 0; offset = [1, 2, 3]").eye, -3, 2, 1, 1e-9);
    EXPECT_AT(stage(scene, "pitch = 90; offset = [0, 0, 10]").eye, 0, 10, 0, 1e-9);
}

TEST(StageCamera, EasesTowardsAnEntityAPointOrNothing) {
    Scene scene;
    const Camera& camera = stage(scene, "", entity("far", "marker", "0, 0, 10"));
    teleport(scene.world(), scene.world().leader(), {10, 0, 0});
    scene.wait(2);
    EXPECT_AT(camera.anchor, 1.9, 0, 0, 1e-9);
    scene.world().camera.focus = FocusOnNothing{};
    scene.wait(9);
    EXPECT_AT(camera.anchor, 1.9, 0, 0, 1e-9);
    scene.world().camera.focus = EntityIndex{2};
    scene.wait(200);
    EXPECT_AT(camera.anchor, 0, 0, 10, 1e-6);
    scene.world().camera.focus = Vec3{0, 10, 10};
    scene.wait(1);
    EXPECT_AT(camera.anchor, 0, 1, 10, 1e-6);
}

TEST(StageCamera, LimitsClampTheAnchorAndNotTheEye) {
    Scene scene;
    const Camera& camera = stage(scene, "limit_min = [1, 0, -1]; limit_max = [3, 0, 1]");
    EXPECT_AT(camera.anchor, 1, 0, 0, 0);
    scene.play("200 right down");
    EXPECT_AT(camera.eye, 3, 3.648, 8.734, 0.001);
}

TEST(CameraZones, EaseTheirValuesInTheShortWayRoundAndLeaveThem) {
    Scene scene;
    const Camera& camera = stage(
        scene, "", entity("zone", "camera_zone", "4, 0, 0", "camera = { heading = 340, offset = [0, 2.25, 18.25] }"));
    scene.playUntil("right", [&] { return camera.framing.heading != 0; });
    EXPECT_NEAR(camera.framing.heading, 358, 1e-9);
    EXPECT_NEAR(camera.framing.offset.z, 9.25, 1e-9);
    scene.play("200 right");
    EXPECT_EQ(camera.framing.heading, 340);
    EXPECT_EQ(camera.framing.pitch, 10);
}

TEST(CameraZones, AreRememberedByTheirTargetsAndApplyAtOnceAtASpawn) {
    Scene scene;
    const Camera& camera = stage(scene, "",
                                 entity("zone", "camera_zone", "4, 0, 0", "camera.pitch = 50") +
                                     entity("flag", "checkpoint", "4.5, 0, 0") + entity("pit", "hazard", "9, 0, 0") +
                                     entity("within", "spawn", "4, 0, 0"));
    scene.playUntil("right", [&] { return !scene.logged(HappeningKind::Respawn).empty(); });
    EXPECT_EQ(camera.framing.pitch, 50);
    EXPECT_EQ(scene.start({.spawn = "within"}).world().camera.framing.pitch, 50);
}

TEST(OrbitCamera, StartsFreeAtItsCentredPitchAndIsRigidOnTheLeader) {
    Scene scene;
    const Camera& camera = orbit(scene);
    EXPECT_FALSE(camera.orbit.isCentered);
    scene.play("30 right jump", [&] { EXPECT_AT(camera.eye - pivotOf(scene), 0, 3.5, 6.062, 0.001); });
    EXPECT_AT(orbit(scene, "heading = 90; pitch = 0; distance = 4; pivot_offset = [0, 2, 0]").eye, -4, 2, 0, 1e-9);
}

TEST(OrbitCamera, AStickAcceleratesItAndFrictionSlowsIt) {
    Scene scene;
    orbit(scene);
    EXPECT_NEAR(turnDuring(scene, "1 look=1,0"), 10.0 / 60, 1e-9);
    scene.play("14 look=1,0");
    EXPECT_NEAR(turnDuring(scene, "60 look=1,0"), 144, 1e-6);
    EXPECT_NEAR(turnDuring(scene, "1"), 2, 1e-9);
    EXPECT_NEAR(turnDuring(scene, "120"), 10, 0.01);
    scene.play("15 look=-0.5,0");
    EXPECT_NEAR(turnDuring(scene, "60 look=-0.5,0"), -72, 1e-6);
}

TEST(OrbitCamera, ADragTurnsItDirectlyAndPitchIsClamped) {
    Scene scene;
    const Camera& camera = orbit(scene);
    EXPECT_NEAR(turnDuring(scene, "2 mouse=50,10; 30"), 30, 1e-9);
    EXPECT_NEAR(camera.framing.pitch, 36, 1e-9);
    scene.play("1 mouse=0,900");
    EXPECT_EQ(camera.framing.pitch, 70);
    scene.play("200 look=0,1");
    EXPECT_EQ(camera.framing.pitch, -80);
    EXPECT_GT(camera.eye.y, 0.1);
}

TEST(OrbitCamera, IsCentredByWalkingOrTheButtonAndFreedByAnyTurn) {
    Scene scene;
    const Camera& camera = orbit(scene);
    scene.play("200; 200 up look=0.1,0");
    EXPECT_FALSE(camera.orbit.isCentered);
    EXPECT_EQ(scene.playUntil("up", [&] { return camera.orbit.isCentered; }), 60);
    for (const char* turn : {"1 mouse=1,0", "1 look=0,0.1"}) {
        scene.play(turn);
        EXPECT_FALSE(camera.orbit.isCentered);
        scene.play("1 center_camera");
        EXPECT_TRUE(camera.orbit.isCentered);
    }
}

TEST(OrbitCamera, CentredItSwingsBehindTheTravelAndCoastsToRest) {
    Scene scene;
    const Camera& camera = orbit(scene, "pitch = 60");
    startWalk(scene.world(), scene.world().leader(), {90, 0, 0});
    EXPECT_NEAR(turnDuring(scene, "1 center_camera"), 3.0 / 60, 1e-9);
    scene.wait(30);
    cancelWalk(scene.world().leader());
    const double swing = camera.orbit.swing;
    EXPECT_NEAR(turnDuring(scene, "1"), swing * 5 / 6 / 60, 1e-9);
    scene.wait(90);
    EXPECT_EQ(turnDuring(scene, "30"), 0);

    startWalk(scene.world(), scene.world().leader(), {90, 0, 0});
    scene.wait(600);
    EXPECT_NEAR(camera.framing.heading, 90, 0.5);
    EXPECT_NEAR(camera.framing.pitch, 30, 0.01);
}

TEST(OrbitCamera, SwingsFasterForALargerAngleUpToItsCapButNotWhenWalkedAt) {
    const auto steadyTurn = [](const std::string& keys, const std::string& actions) {
        Scene scene;
        orbit(scene, keys);
        return turnDuring(scene.play("200 center_camera " + actions), "1 " + actions) * 60;
    };
    EXPECT_GT(steadyTurn("", "right") / 90, steadyTurn("", "right up") / 45);
    EXPECT_GT(steadyTurn("", "right up") / 45, 0.75);
    EXPECT_NEAR(steadyTurn("centered_max_follow_rate = 1", "left"), -90, 1);
    EXPECT_EQ(steadyTurn("", "down"), 0);
    EXPECT_EQ(steadyTurn("", "down left"), 0);
}

TEST(OrbitCamera, IgnoresInputDuringADialogueButStillTracks) {
    Scene scene;
    const Camera& camera = orbit(scene);
    takeLock(scene.world(), Lock::Dialogue);
    startWalk(scene.world(), scene.world().leader(), {3, 0, 0});
    EXPECT_EQ(turnDuring(scene, "40 look=1,1 mouse=9,9; 10 center_camera"), 0);
    EXPECT_FALSE(camera.orbit.isCentered);
    EXPECT_FALSE(takesOrbitInput(scene.world()));
    EXPECT_AT(camera.eye, 3, 4.7, 6.062, 0.001);
}

TEST(OrbitCamera, IsBlockedOnlyBySceneryThatIsDrawnAndBlocksIt) {
    const auto wall = [](const char* keys) { return scenery("0, 0, 4.5", "40, 20, 1", keys); };
    const std::array cases{std::pair{wall(""), true},
                           std::pair{wall("solid = false; blocks_camera = true"), true},
                           std::pair{wall("solid = false"), false},
                           std::pair{wall("blocks_camera = false"), false},
                           std::pair{wall("visible = false; blocks_camera = true"), false},
                           std::pair{wall("when = 'false'"), false},
                           std::pair{entity("crate", "prop", "0, 0, 4.5", "size = [40, 20, 1]"), false}};
    for (const auto& [thing, blocks] : cases) {
        Scene scene;
        EXPECT_NEAR(orbit(scene, "", thing).eye.z, blocks ? 3.8 : 6.062, 0.01) << thing;
    }
}

TEST(OrbitCamera, SlidesAlongAWallRatherThanComeTooNear) {
    Scene scene;
    const Camera& camera = orbit(scene, "", scenery("0, 0, 1.5", "40, 20, 1"));
    scene.play("400 look=0.5,0", [&] {
        ASSERT_LT(camera.eye.z, 0.81);
        ASSERT_GT(length(camera.eye - pivotOf(scene)), 2.5 - 1e-6);
    });
}

TEST(OrbitCamera, ComesNearerWhereThereIsNoRoom) {
    Scene scene;
    const Camera& camera =
        orbit(scene, "",
              scenery("0, 0, 1.5", "4, 3, 1") + scenery("0, 0, -1.5", "4, 3, 1") + scenery("1.5, 0, 0", "1, 3, 4") +
                  scenery("-1.5, 0, 0", "1, 3, 4") + scenery("0, 2.5, 0", "4, 1, 4"));
    scene.play("200 look=1,0.3", [&] {
        ASSERT_LT(std::max(std::abs(camera.eye.x), std::abs(camera.eye.z)), 0.81);
        ASSERT_NEAR(camera.eye.y, 1.25, 1.06);
    });
}

bool isInSight(const World& world, Vec3 from, Vec3 to) {
    for (int i = 0; i <= 20; ++i) {
        const Vec3 point = mix(from, to, i / 20.0);
        if (std::ranges::any_of(world.map->scenery, [&](const Scenery& s) {
                return s.bounds.overlaps({point, point}) && isWithin(*s.collider, point);
            })) {
            return false;
        }
    }
    return true;
}

/// Whether a cone some 20 degrees wide is open as far as `distance`.
bool hasRoom(const World& world, Vec3 pivot, double distance) {
    Clearance clearance(world, pivot, pivot);
    const auto isOpen = [&](int heading, int pitch) {
        return clearance.roomAlong(fromEyeFrame({0, 0, 1}, heading, pitch), distance) >= distance;
    };
    for (int pitch = -60; pitch <= 80; pitch += 20) {
        for (int heading = 0; heading < 360; heading += 20) {
            if (isOpen(heading, pitch) && isOpen(heading - 10, pitch - 10) && isOpen(heading + 10, pitch - 10) &&
                isOpen(heading - 10, pitch + 10) && isOpen(heading + 10, pitch + 10)) {
                return true;
            }
        }
    }
    return false;
}

TEST(OrbitCamera, IsNeverInOrBehindSceneryNorTooNearWhereThereIsRoom) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Random random{seed};
        Scene scene;
        const Camera& camera = orbit(scene, "", clutter(random, 40));
        int hidden = 0;
        int tooNear = 0;
        scene.play(randomInput(random, 40), [&] {
            const Vec3 pivot = pivotOf(scene);
            hidden += isInSight(scene.world(), pivot, camera.eye) ? 0 : 1;
            tooNear += length(camera.eye - pivot) < 2.5 - 1e-6 && hasRoom(scene.world(), pivot, 2.5) ? 1 : 0;
        });
        EXPECT_EQ(hidden, 0) << "seed " << seed;
        EXPECT_EQ(tooNear, 0) << "seed " << seed;
    }
}

} // namespace
} // namespace diorama
