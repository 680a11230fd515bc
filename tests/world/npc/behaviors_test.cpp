#include "world/npc/enemies.h"
#include "world/npc/layout.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace layout;

const std::string hostile = "behavior = 'chase'\nencounter = { enemies = ['weevil'] }\n";

void prepareEnemies(Scene& scene, const std::string& map) {
    scene.game("party = ['pip']\ncharacters.pip.abilities = ['strike', 'freeze']").map(map).start();
}

/// Steps the world alone, since a play-through would fight the battle.
std::optional<FirstStrike> awaitBattle(Scene& scene, int ticks, Input input = {}) {
    World& world = scene.world();
    for (int tick = 0; tick < ticks; ++tick) {
        step(world, {input});
        if (const std::vector<Request> requests = std::exchange(world.reports.requests, {}); !requests.empty()) {
            return std::get<BattleRequest>(requests[0]).firstStrike;
        }
    }
    return std::nullopt;
}

const Input north{.move = {0, Stick::full}};

TEST(Patrol, WalksItsLoopWithPausesAndTurns) {
    Scene scene;
    prepareEnemies(
        scene,
        meadow + thing("npc", "walker", {60, 0, 90},
                       "path = [{ at = [70, 0, 90], pause = 0.5, heading = 'south' }, [70, 0, 80], [60, 0, 90]]"));
    const Entity& walker = scene.entity("walker");
    const auto ticksUntil = [&](bool isMoving) {
        return scene.playUntil("", [&] { return (walker.motion != Vec3{}) == isMoving; });
    };
    EXPECT_AT(scene.wait(60).entity("walker").position(), 65, 0, 90, 1e-3);
    ticksUntil(false);
    EXPECT_NEAR(walker.position().x, 70 - 0.61, 0.09);
    EXPECT_EQ(walker.heading, 180);
    EXPECT_EQ(ticksUntil(true), 30);
    ticksUntil(false);
    EXPECT_EQ(ticksUntil(true), 60);
    ticksUntil(false);
    EXPECT_AT(walker.position(), 60, 0, 90, 0.61);
    ticksUntil(true);
    ticksUntil(false);
    EXPECT_AT(walker.position(), 70, 0, 90, 0.61);
}

TEST(Patrol, TurnsOnTheSpotWithoutAStep) {
    Scene scene;
    prepareEnemies(scene,
                   meadow + thing("npc", "lookout", {9, 0, 0},
                                  "path = [{ at = [9, 0, 0.5], heading = 90 }, { at = [9, 0, 0.5], heading = 270 }]"));
    for (int tick = 0; tick < 240; ++tick) {
        ASSERT_EQ(scene.wait(1).entity("lookout").heading, tick / 60 % 2 == 0 ? 90 : 270) << tick;
    }
    EXPECT_AT(scene.entity("lookout").position(), 9, 0, 0, 1e-3);
}

TEST(Patrol, FinishesItsLegUnderALockAndLeavesAtOnceAfterADialogue) {
    for (const Lock lock : {Lock::Cutscene, Lock::Dialogue}) {
        Scene scene;
        prepareEnemies(scene, meadow + thing("npc", "walker", {5, 0, 0}, "pause = 5\npath = [[10, 0, 0], [5, 0, 0]]"));
        takeLock(scene.wait(5).world(), lock);
        EXPECT_AT(scene.wait(600).entity("walker").position(), 10, 0, 0, 0.61);
        scene.world().locks.release(lock);
        EXPECT_EQ(scene.playUntil("", [&] { return scene.entity("walker").motion != Vec3{}; }),
                  lock == Lock::Dialogue ? 1 : 301);
    }
}

TEST(Patrol, ThatIsWalledOffTeleportsAndGoesOn) {
    for (const auto& [behavior, patience] : {std::pair("patrol", 500), std::pair("guard", 1000)}) {
        Scene scene;
        prepareEnemies(scene, meadow + block({25, 0, 0}, {1, 3, 200}) +
                                  thing("npc", "walker", {20, 0, 0},
                                        fmt::format("behavior = '{}'\npath = [[30, 0, 0], [40, 0, 0]]", behavior)));
        EXPECT_EQ(scene.playUntil("", [&] { return !scene.logged(HappeningKind::Stuck).empty(); }), patience + 240);
        EXPECT_AT(scene.wait(200).entity("walker").position(), 40, 0, 0, 0.61);
    }
}

TEST(Npc, StandsFacesThePlayerOrWanders) {
    Scene scene;
    prepareEnemies(scene, meadow + thing("npc", "statue", {5, 0, 0}, "heading = 10") +
                              thing("npc", "idle", {9, 0, 0}, "behavior = 'patrol'") +
                              thing("npc", "gazer", {0, 0, 5}, "behavior = 'face_player'") +
                              thing("npc", "stroller", {20, 0, 0}, "behavior = 'wander'"));
    putParty(scene, {-5, 0, 5});
    double furthest = 0;
    scene.play("2000", [&] { furthest = std::max(furthest, length(scene.entity("stroller").position() - Vec3{20})); });
    EXPECT_NEAR(furthest, 2.5, 0.7);
    EXPECT_EQ(scene.entity("statue").heading, 10);
    EXPECT_AT(scene.entity("idle").position(), 9, 0, 0, 1e-3);
    EXPECT_NEAR(scene.entity("gazer").heading, 270, 1e-6);

    takeLock(scene.world(), Lock::Dialogue);
    const Vec3 stopped = scene.wait(6).entity("stroller").position();
    EXPECT_EQ(scene.wait(400).entity("stroller").position(), stopped);
}

TEST(Enemy, ChasesOnlyWhatItSeesNearby) {
    const auto attacks = [](double distance, const std::string& more = "") {
        Scene scene;
        prepareEnemies(scene,
                       meadow + thing("enemy", "weevil", {distance, 0, 0}, hostile + "wander_radius = 0") + more);
        return awaitBattle(scene, 200);
    };
    EXPECT_EQ(attacks(5.9), FirstStrike::Enemy);
    EXPECT_EQ(attacks(6.1), std::nullopt);
    EXPECT_EQ(attacks(5, block({2, 0, 0}, {0.2, 2, 1})), std::nullopt);
}

TEST(Enemy, GivesUpAndGoesHome) {
    Scene scene;
    prepareEnemies(scene, meadow + thing("enemy", "weevil", {-4, 0, 0}, hostile + "wander_radius = 0"));
    double furthest = -4;
    scene.play("400 right", [&] { furthest = std::max(furthest, scene.entity("weevil").position().x); });
    EXPECT_NEAR(furthest, 8, 0.5);
    EXPECT_AT(scene.entity("weevil").position(), -4, 0, 0, 0.3);
}

TEST(Enemy, WithAPathWalksItBetweenChases) {
    Scene scene;
    prepareEnemies(scene, meadow + thing("enemy", "weevil", {-40, 0, 3}, hostile + "path = [[40, 0, 3], [-40, 0, 3]]"));
    EXPECT_EQ(awaitBattle(scene, 600), FirstStrike::Enemy);
    putParty(scene, {0, 0, -60});
    scene.playUntil("", [&] { return scene.entity("weevil").position().x > 39; });
    EXPECT_THAT(scene.logged(HappeningKind::Stuck), testing::IsEmpty());
}

TEST(Enemy, WithoutAnEncounterNeitherFightsNorShoves) {
    Scene scene;
    prepareEnemies(scene, meadow + thing("enemy", "weevil", {4, 0, 0}, "behavior = 'chase'"));
    EXPECT_EQ(awaitBattle(scene, 300), std::nullopt);
    EXPECT_AT(scene.entity("weevil").position(), 1.4, 0, 0, 0.3);
    EXPECT_AT(scene.position(), 0, 0, 0, 1e-3);
}

TEST(Enemy, FollowsOverSlopesAndSteps) {
    Scene scene;
    prepareEnemies(scene, meadow + block({2, 0, 0}, {4, 1, 1.2}, "shape = 'ramp'\nheading = 90") +
                              block({3.6, 0, 0}, {2, 1, 4}) + block({5, 0, 0}, {1, 0.65, 4}) +
                              block({6, 0, 0}, {1, 0.3, 4}) +
                              thing("enemy", "weevil", {3.6, 1, 0}, hostile + "wander_radius = 0"));
    EXPECT_EQ(awaitBattle(scene, 200), FirstStrike::Enemy);
    putParty(scene.start(), {8.5, 0, 0});
    EXPECT_EQ(awaitBattle(scene, 200), FirstStrike::Enemy);
}

TEST(Enemy, NeverLeavesItsLedge) {
    constexpr int seeds = 20;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        Random random{seed};
        const double height = random.between(0.7, 2.5);
        const std::string turn = fmt::format("heading = {}", random.between(0, 90));
        const std::string keys = fmt::format("behavior = '{}'\nwander_radius = 8\npause = 0.1\nnotice = 20\nspeed = {}",
                                             seed % 2 == 0 ? "chase" : "wander", random.between(1, 16));
        Scene scene;
        prepareEnemies(scene, meadow + block({10, 0, 0}, {5, height, 4}, turn) + block({10, height, 1}, {9, 0.7, 0.2}) +
                                  thing("enemy", "weevil", {10, height, 0}, keys));
        for (int round = 0; round < 20; ++round) {
            putParty(scene, Vec3{10} + directionOf(random.between(0, 360)) * 8);
            ASSERT_GT(scene.wait(40).entity("weevil").position().y, height - 0.3) << "seed " << seed;
        }
    }
}

TEST(Enemy, KeepsOutOfHazards) {
    Scene scene;
    prepareEnemies(scene, meadow + thing("enemy", "weevil", {5, 0, 0}, hostile) +
                              thing("hazard", "brook", {2, 0, 0}, "size = [1, 1, 200]"));
    EXPECT_EQ(awaitBattle(scene, 400), std::nullopt);
    EXPECT_GE(scene.entity("weevil").position().x, 3);
}

TEST(Enemy, IsStruckFirstWhileDizzyAndHarmlessWhileFrozen) {
    Scene scene;
    prepareEnemies(scene, meadow + thing("enemy", "weevil", {0, 0, -2}, hostile));
    EXPECT_NEAR(scene.play("1 ability; 20").entity("weevil").position().z, -2, 1e-3);
    EXPECT_EQ(awaitBattle(scene, 150), std::nullopt);
    EXPECT_EQ(awaitBattle(scene, 100), FirstStrike::Enemy);
    EXPECT_EQ(awaitBattle(scene.start().play("1 ability; 20"), 30, north), FirstStrike::Player);
    EXPECT_EQ(awaitBattle(scene.start().play("1 ability2; 20"), 270, north), std::nullopt);
    EXPECT_NE(awaitBattle(scene, 30, north), std::nullopt);
}

TEST(Enemy, ThatIsBumpedIntoStartsAnEvenBattleUnlessThePartyHasJustFled) {
    Scene scene;
    prepareEnemies(scene, meadow + thing("enemy", "weevil", {0, 0, -2}, "encounter = { enemies = ['weevil'] }"));
    EXPECT_EQ(awaitBattle(scene, 30, north), FirstStrike::Nobody);
    grantGrace(scene.world());
    EXPECT_EQ(awaitBattle(scene, 120, north), std::nullopt);
    EXPECT_EQ(awaitBattle(scene, 1, north), FirstStrike::Nobody);
    putParty(scene.start(), {0, 4, -2});
    EXPECT_EQ(awaitBattle(scene, 60), FirstStrike::Player);
}

} // namespace
} // namespace diorama
