#include "cast.h"
#include "support/scene.h"
#include "world/motion.h"
#include "world/solids.h"
#include "world/step.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::span<const Entity> followersOf(const World& world) {
    return std::span(world.entities).subspan(world.firstFollower());
}

std::string box(Vec3 position, Vec3 size) {
    return fmt::format("[[scenery]]\nposition = [{}, {}, {}]\nsize = [{}, {}, {}]\n", position.x, position.y,
                       position.z, size.x, size.y, size.z);
}

std::string stairs(double x, int steps) {
    std::string text;
    for (int i = 0; i < steps; ++i) {
        text += box({x + 0.5 * i + 5, 0, 0}, {10, 0.3 * (i + 1), 12});
    }
    return text;
}

const std::string startSpawn = "[[entity]]\nid = \"start\"\ntype = \"spawn\"\n";
const std::string gap = box({0, -1, 0}, {20, 1, 9}) + box({32.5, -1, 0}, {40, 1, 9}) + startSpawn;
const std::string pad = "[[entity]]\nid = \"pad\"\ntype = \"spring\"\nposition = [10, 0, 0]\n";

class Following : public testing::Test {
protected:
    void start(const std::string& map, int size = 4) { scene.game(partyOf(size)).map(map).start(); }

    /// Plays, and notes the longest step of any follower and the highest that the last one gets.
    void watch(std::string_view input) {
        scene.play(input, [&] {
            for (const Entity& follower : followersOf(scene.world())) {
                longestStep = std::max(longestStep, length(follower.motion) / 60);
            }
            peak = std::max(peak, scene.world().entities.back().position().y);
        });
        EXPECT_THAT(scene.logged(HappeningKind::Teleport), IsEmpty());
    }

    void expectInLine(double y) {
        double x = scene.position().x;
        for (const Entity& follower : followersOf(scene.world())) {
            x -= 1.41;
            EXPECT_AT(follower.position(), x, y, 0, 0.01);
            EXPECT_TRUE(follower.body.footing);
        }
    }

    Scene scene;
    double longestStep = 0;
    double peak = 0;
};

TEST_F(Following, GoesRoundCornersAtThePlayersOwnSpeed) {
    start(meadow);
    watch("60 right; 10");
    expectInLine(0);
    const Vec3 corner = scene.position();
    watch("20 up; 10");
    const double northing = -scene.position().z;
    EXPECT_AT(scene.entity("m1").position(), corner.x, 0, 1.41 - northing, 1e-6);
    EXPECT_AT(scene.entity("m2").position(), corner.x + northing - 2.82, 0, 0, 1e-6);
    EXPECT_LT(longestStep, 6.51 / 60);
}

TEST_F(Following, KeepsItsDistanceAtADash) {
    start(meadow);
    watch("60 right");
    scene.play("60 right ability", [&] { expectInLine(0); });
}

TEST_F(Following, RetracesAJumpExactly) {
    start(meadow);
    std::vector<Vec3> path{scene.position()};
    scene.play("60 right; 1 right jump; 30 right; 1 right jump; 90 right", [&] {
        path.push_back(scene.position());
        for (const Entity& follower : followersOf(scene.world())) {
            const Vec3 at = follower.position();
            const auto next = std::ranges::upper_bound(path, at.x, {}, &Vec3::x);
            EXPECT_NEAR(at.y, mix(next[-1].y, next->y, (at.x - next[-1].x) / (next->x - next[-1].x)), 0.02);
        }
    });
}

TEST_F(Following, DoesNotBunchUpWhenThePlayerStopsAfterAJumpOnLevelGround) {
    start(meadow);
    watch("60 right; 1 right jump; 29 right; 60");
    expectInLine(0);
    EXPECT_LT(longestStep, 0.21);
}

TEST_F(Following, IgnoresJumpsOnTheSpot) {
    start(meadow);
    watch("60 right; 10; 1 jump; 40; 1 jump; 40; 90 right");
    EXPECT_LT(peak, 0.01);
    expectInLine(0);
}

TEST_F(Following, ClosesUpRatherThanRestOverAGap) {
    start(gap);
    watch("90 right; 1 right jump; 30 right; 120");
    for (const Entity& follower : followersOf(scene.world())) {
        EXPECT_AT(follower.position(), 13, 0, 0, 0.7);
        EXPECT_TRUE(follower.body.footing);
    }
    EXPECT_LT(longestStep, 0.25);
    watch("60 right; 10");
    expectInLine(0);
}

TEST_F(Following, NeverRestsInAHazardThatThePlayerJumped) {
    start(meadow + "[[entity]]\nid = \"lava\"\ntype = \"hazard\"\nposition = [8, 0, 0]\nsize = [1, 0.2, 9]");
    watch("60 right; 1 right jump; 29 right; 120");
    EXPECT_GT(scene.entity("m3").position().x, 9);
    EXPECT_THAT(scene.logged(HappeningKind::Respawn), IsEmpty());
}

TEST_F(Following, ClimbsStairsWithoutFallingBehind) {
    start(meadow + stairs(8, 6));
    watch("60 right");
    scene.play("140 right", [&] { EXPECT_NEAR(scene.position().x - scene.entity("m3").position().x, 4.23, 0.1); });
}

TEST_F(Following, JumpsUpALedgeAtAboutThePlayersSpeed) {
    start(meadow + box({28, 0, 0}, {40, 1, 9}));
    watch("80 right; 1 right jump; 120 right; 10");
    expectInLine(1);
    EXPECT_LT(longestStep, 0.27);
}

TEST_F(Following, TakesASpringOnceHoweverOftenThePlayerBounced) {
    start(meadow + pad + box({32, 0, 0}, {40, 4, 9}));
    watch("88 right; 245; 150 right; 10");
    expectInLine(4);
    EXPECT_GT(peak, 4.9);
    EXPECT_LT(longestStep, 0.6);
}

TEST_F(Following, DropsAfterThePlayerFromAnyHeight) {
    start("kill_y = -99\n" + box({0, -1, 0}, {20, 1, 9}) + box({0, -41, 0}, {200, 1, 9}) + startSpawn);
    watch("98 right; 260; 90 right; 30");
    expectInLine(-40);
    EXPECT_LT(longestStep, 0.6);
}

TEST_F(Following, NeverFallsFasterThanThePlayerCan) {
    start("kill_y = -199\n" + box({0, -1, 0}, {20, 1, 9}) + box({0, -121, 0}, {400, 1, 9}) + startSpawn);
    double fastest = 0;
    scene.play("98 right; 200; 400 right; 30", [&] {
        for (const Entity& follower : followersOf(scene.world())) {
            fastest = std::max(fastest, -follower.motion.y);
        }
    });
    EXPECT_NEAR(fastest, scene.world().game->movement.maxFallSpeed, 1e-3);
    EXPECT_THAT(scene.logged(HappeningKind::Teleport), IsEmpty());
    expectInLine(-120);
}

TEST_F(Following, RidesAPlatformInLineEvenWhileThePlayerJumpsOnIt) {
    start(meadow + R"([[entity]]
        id = "raft"
        type = "platform"
        position = [0, 0, 0]
        size = [30, 0.2, 6]
        path = [[60, 0, 0]]
        speed = 3)");
    watch("15; 60 right; 10; 1 jump; 40; 1 right jump; 29 right; 60");
    expectInLine(0.2);
    EXPECT_LT(longestStep, 0.33);
}

TEST_F(Following, TripsNothing) {
    scene.game("flags.open = false");
    std::string map = "inside = [{ id = \"hut\" }]\n" + meadow;
    int id = 0;
    for (const std::string_view keys :
         {"'door'\nto = 'hut'", "'exit'\nmap = 'main'", "'hazard'", "'spring'", "'spring'\ntarget = [0, 0, 9]"}) {
        map += fmt::format("[[entity]]\nid = 'trap{}'\nwhen = 'open'\nposition = [3, 0, 0]\ntype = {}\n", ++id, keys);
    }
    start(map);
    watch("60 right");
    scene.world().progress.flags.at("open") = true;
    watch("60 right");
    expectInLine(0);
    EXPECT_THAT(scene.log(), IsEmpty());
}

TEST_F(Following, TeleportsWhenTooFarHorizontallyEvenUnderALock) {
    start(meadow, 3);
    takeLock(scene.world(), Lock::Cutscene);
    teleport(scene.world(), scene.world().leader(), {4.4, 0, 0});
    watch("60");
    expectInLine(0);
    teleport(scene.world(), scene.world().leader(), {7.5, 0, 0});
    scene.wait(1);
    EXPECT_THAT(scene.logged(HappeningKind::Teleport), ElementsAre("m1", "m2"));
    EXPECT_EQ(scene.entity("m2").position(), scene.position());
}

TEST_F(Following, TeleportsWhenTooFarVerticallyOnceNoLockIsHeld) {
    start("follower_y_limit = 5\n" + meadow + box({0, 5, 0}, {9, 1, 9}), 2);
    takeLock(scene.world(), Lock::Cutscene);
    teleport(scene.world(), scene.world().leader(), {2, 6, 0});
    watch("90");
    EXPECT_LT(peak, 0.01);
    scene.world().locks.release(Lock::Cutscene);
    scene.wait(1);
    EXPECT_THAT(scene.logged(HappeningKind::Teleport), ElementsAre("m1"));
}

TEST_F(Following, AShortLimitIsNotReachedByDashing) {
    scene.game("party = [\"a\", \"b\"]\ncharacters = { a.abilities = [\"dash\"], b.follow_limit = 1.5 }");
    scene.map(meadow).start();
    watch("60 right; 1 right jump; 10 right; 60 right ability");
}

/// A walled yard with stairs, a ledge, a spring, and a trench that a ferry, a lift and a turntable serve.
std::string playground() {
    return box({-4, -3, 0}, {12, 3, 16}) + box({9.5, -3, 0}, {10, 3, 16}) + box({3, -2, 0}, {6, 1, 16}) +
           box({-10, 0, 0}, {1, 30, 18}) + box({14, 0, 0}, {1, 30, 18}) + box({2, -3, 8}, {26, 33, 1}) +
           box({2, -3, -8}, {26, 33, 1}) + box({-6, 0, 6}, {3, 1, 4}) + stairs(8, 5) + startSpawn + R"(
        [[entity]]
        id = "ferry"
        type = "platform"
        position = [-7, -0.2, -1]
        path = [[3, -0.2, -1]]
        [[entity]]
        id = "lift"
        type = "platform"
        position = [-3, -0.4, -5]
        path = [[-3, 5, -5]]
        [[entity]]
        id = "turntable"
        type = "platform"
        position = [3, -0.4, 4]
        spin = 60
        [[entity]]
        id = "pad"
        type = "spring"
        position = [6, 0, -3])";
}

std::string randomRun(Random& random) {
    const double x = random.between(-1, 1);
    const double y = random.between(-1, 1);
    const std::string held = fmt::format("move={:.2f},{:.2f}{}", x, y, random.below(6) == 0 ? " ability" : "");
    const bool jumps = random.below(3) == 0;
    return fmt::format("1 {0}{1}; {2} {0}", held, jumps ? " jump" : "", 5 + random.below(50));
}

bool standsWell(const World& world, const Entity& follower) {
    const Vec3 feet = follower.position();
    const Capsule& capsule = follower.body.capsule;
    const bool isCarried = follower.body.footing && follower.body.footing->owner.movable;
    // The player can stand wedged in a crack, which is no ground to land on.
    const bool isHeld = isCarried ? findGround(world, capsule.at(feet + up * 0.05), 0.3).has_value()
                                  : !isClear(world, capsule.at(feet - up * 0.2));
    return feet == world.leader().position() || (isHeld && isClear(world, {feet + up * 0.2, 0.3, 1.5}));
}

/// Counts the ticks for which each follower has hung in the air or stood in a wall.
void expectSound(const World& world, std::vector<int>& ticksAmiss) {
    double ahead = Bounds::endless;
    for (std::size_t i = 0; i < ticksAmiss.size(); ++i) {
        const Entity& follower = followersOf(world)[i];
        ASSERT_LE(world.chain.followers[i].cursor, std::exchange(ahead, world.chain.followers[i].cursor));
        const bool isAmiss = length(follower.motion) < 1e-6 && !standsWell(world, follower);
        ticksAmiss[i] = isAmiss ? ticksAmiss[i] + 1 : 0;
        ASSERT_LT(ticksAmiss[i], 10) << follower.character << " is at " << testing::PrintToString(follower.position());
    }
}

TEST_F(Following, AChainOfEightNeverTeleportsHangsOrLosesItsOrder) {
    start(playground(), 9);
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        std::vector<int> ticksAmiss(8);
        scene.start();
        for (int move = 0; move < 60 && !HasFailure(); ++move) {
            const std::string input = random.below(6) == 0 ? "90" : randomRun(random);
            scene.play(input, [&] { expectSound(scene.world(), ticksAmiss); });
        }
        EXPECT_THAT(scene.logged(HappeningKind::Teleport), IsEmpty());
    }
}

} // namespace
} // namespace diorama
