#include "world/npc/layout.h"
#include "world/party/members.h"
#include "world/solids.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace layout;

/// Pip leads, facing north.
void prepare(Scene& scene, std::string_view abilities, const std::string& things = "",
             const std::string& ground = meadow) {
    scene.game(fmt::format(R"(party = ["pip", "bram", "cleo"]
        flags = {{ rung = false, learnt = false }}
        items.acorn.name = "Acorn"
        characters.pip.abilities = [{}]
        characters.bram.abilities = ["dash"]
        characters.cleo.name = "Cleo"
        characters.raft.name = "Raft"
        characters.sprout.name = "Sprout")",
                           abilities));
    scene.map(ground + things).start();
}

std::string bell(Vec3 position, const std::string& keys = "") {
    return thing("switch", "bell", position, "flag = 'rung'\n" + keys);
}

bool rings(std::string_view ability, const std::string& things) {
    Scene scene;
    prepare(scene, ability, things);
    return isTruthy(scene.play("1 ability; 70").flag("rung"));
}

double speedOver(Scene& scene, std::string_view actions) {
    const Vec3 before = scene.position();
    return length(scene.play(fmt::format("30 {}", actions)).position() - before) * 2;
}

const std::string fence = block({0, 0, -4}, {30, 3, 2}, "dig_under = true");

TEST(Abilities, AreTheLeadersAndNeedTheGroundAndTheirCondition) {
    Scene scene;
    prepare(scene, "'dash', { name = 'fly', when = 'learnt' }");
    EXPECT_FALSE(scene.play("5 ability2").world().ability);
    EXPECT_FALSE(scene.play("5 jump; 5 ability").world().ability);
    scene.wait(30).world().progress.flags.at("learnt") = true;
    EXPECT_TRUE(scene.play("5 ability2").world().isUsing(Ability::Fly));
    EXPECT_FALSE(scene.play("30; 1 switch; 5 ability2").world().ability);
    EXPECT_TRUE(scene.play("5 ability").world().isUsing(Ability::Dash));
    EXPECT_EQ(scene.world().leader().character, "bram");
}

TEST(Abilities, AreSuspendedByTheMenu) {
    Scene scene;
    prepare(scene, "'fly'");
    takeLock(scene.play("100 ability").world(), Lock::Menu);
    scene.wait(300).world().locks.release(Lock::Menu);
    EXPECT_EQ(scene.playUntil("ability", [&] { return !scene.world().ability; }), 141);
}

TEST(Boomerang, FliesItsRangeOrToTheFirstWallAndReturns) {
    for (const auto& [things, range] : {std::pair(std::string(), 7.5), std::pair(block({0, 0, -5}, {4, 3, 2}), 3.85),
                                        std::pair(thing("npc", "bystander", {0, 0, -3}), 7.5)}) {
        Scene scene;
        prepare(scene, "'throw'", things);
        double furthest = 0;
        scene.play("1 ability; 5; 1 ability")
            .playUntil(
                "",
                [&] {
                    furthest = std::max(furthest, -scene.world().boomerang.value_or(Boomerang{}).position.z);
                    return !scene.world().boomerang;
                },
                60);
        EXPECT_NEAR(furthest, range, 0.01);
        EXPECT_THAT(scene.logged(HappeningKind::Sound), testing::ElementsAre("throw", "catch"));
        EXPECT_FALSE(scene.world().ability);
    }
}

TEST(Boomerang, TripsSwitchesOfAnySizeButNoneBehindAWall) {
    const std::string wall = block({0, 0, -5}, {8, 4, 2});
    EXPECT_TRUE(rings("'throw'", bell({0, 0, -7.5})));
    EXPECT_FALSE(rings("'throw'", bell({0, 0, -8.5})));
    EXPECT_FALSE(rings("'throw'", bell({1.5, 0, -4})));
    EXPECT_FALSE(rings("'throw'", bell({0, 3, -4})));
    EXPECT_TRUE(rings("'throw'", bell({0, 0, -4}, "size = [0.3, 0.3, 0.3]")));
    EXPECT_TRUE(rings("'throw'", bell({0, 2, -4}) + wall));
    EXPECT_TRUE(rings("'throw'", bell({0, 0.5, -4.4}) + wall));
    EXPECT_TRUE(rings("'throw'", bell({0, 0, -6}) + thing("switch", "other", {0, 0, -3})));
    EXPECT_TRUE(rings("'throw'", bell({0, 2, -7}) + block({0, 0, -4}, {4, 2, 6}, "shape = 'ramp'")));
    EXPECT_FALSE(rings("'throw'", bell({0, 0, -4.5}) + block({0, 0, -4}, {8, 4, 0.1})));
    EXPECT_FALSE(rings("'throw'", bell({0, 0, -4}, "hit_by = ['strike']")));
}

TEST(Boomerang, BringsBackPickupsAndMakesEnemiesDizzy) {
    Scene scene;
    prepare(scene, "'throw'",
            thing("enemy", "weevil", {0, 0, -3}, "height = 0.4\nradius = 0.2") +
                thing("pickup", "nut", {0, 0, -7}, "item = 'acorn'\ncount = 2"));
    EXPECT_EQ(scene.play("1 ability; 35").world().progress.countOf("acorn"), 0);
    EXPECT_GT(scene.entity("weevil").state.get<ActorState>().dizzyTicks, 0);
    EXPECT_EQ(scene.play("90 down").world().progress.countOf("acorn"), 2);
    EXPECT_TRUE(scene.entity("nut").removed);
}

TEST(Boomerang, TurnsBackUnderALockEvenIfAnotherAbilityHasStarted) {
    Scene scene;
    prepare(scene, "'throw', 'dash'", bell({0, 0, -7}));
    takeLock(scene.play("1 ability; 3 ability2").world(), Lock::Cutscene);
    EXPECT_FALSE(isTruthy(scene.wait(60).flag("rung")));
    EXPECT_FALSE(scene.world().boomerang);
}

TEST(Strike, HitsWhatIsJustAheadAndNotBehindAWall) {
    EXPECT_TRUE(rings("'strike'", bell({0, 0, -1})));
    EXPECT_TRUE(rings("'strike'", bell({0, 0, -2.35})));
    EXPECT_FALSE(rings("'strike'", bell({0, 0, -2.45})));
    EXPECT_FALSE(rings("'strike'", bell({0, 0, 1})));
    EXPECT_TRUE(rings("'strike'", bell({0.5, 0, -1.5}, "size = [0.2, 0.1, 0.2]")));
    EXPECT_TRUE(rings("'strike'", bell({3, 0, -0.7}, "size = [8, 1, 0.2]")));
    EXPECT_TRUE(rings("'strike'", bell({0, 1.5, -1.2}) + block({0, 0, -2}, {8, 4, 2})));
    EXPECT_FALSE(rings("'strike'", bell({0, 0, -1.6}) + block({0, 0, -1}, {8, 4, 0.1})));
    EXPECT_FALSE(rings("'strike'", bell({0, 0, -1.6}) + thing("prop", "gate", {0, 0, -1}, "size = [8, 4, 0.1]")));
    EXPECT_FALSE(rings("'freeze'", bell({0, 0, -1})));
}

TEST(Dash, IsFastTurnsWidelyAndKeepsTheChain) {
    Scene scene;
    prepare(scene, "'dash'");
    EXPECT_NEAR(speedOver(scene.play("6 right ability"), "right ability"), 12.5, 1e-6);
    EXPECT_NEAR(speedOver(scene, "ability"), 12.5, 1e-6);
    EXPECT_NEAR(scene.play("10 up ability").world().leader().heading, 50, 1e-6);
    EXPECT_NEAR(speedOver(scene.play("60 up ability; 6 up"), "up"), 6.5, 1e-6);
    EXPECT_THAT(scene.logged(HappeningKind::Teleport), testing::IsEmpty());
}

TEST(Dig, TakesTheChainUnderFencesButNotWalls) {
    Scene scene;
    prepare(scene, "'dig'", fence + block({0, 0, -15}, {30, 3, 2}));
    EXPECT_AT(scene.play("60 up").position(), 0, 0, -2.5, 0.01);
    EXPECT_NEAR(speedOver(scene, "up ability"), 6.5 / 1.5, 1e-6);
    EXPECT_FALSE(scene.world().isFree());
    EXPECT_AT(scene.play("200 up ability; 10").position(), 0, 0, -13.5, 0.01);
    EXPECT_AT(scene.entity("cleo").position(), 0, 0, -13.5 + 2.82, 0.05);
    EXPECT_THAT(scene.logged(HappeningKind::Teleport), testing::IsEmpty());
}

TEST(Dig, ReleasedUnderAFenceGoesOnUntilAllAreClear) {
    Scene scene;
    prepare(scene, "'dig'", fence);
    EXPECT_TRUE(scene.play("50 up ability; 5").world().isUsing(Ability::Dig));
    EXPECT_FALSE(scene.wait(120).world().ability);
    EXPECT_AT(scene.position(), 0, 0, -5.65, 0.2);
    EXPECT_LT(scene.entity("bram").position().z, -5.4);
    EXPECT_TRUE(isClear(scene.world(), scene.entity("cleo").body.capsule));
}

TEST(Dig, CancelledOrAtADeadEndSurfacesAtTheLastClearPoint) {
    Scene scene;
    prepare(scene, "'dig'", fence + block({0, 0, -6}, {30, 3, 2}));
    takeLock(scene.play("60 up ability").world(), Lock::Cutscene);
    EXPECT_AT(scene.position(), 0, 0, -2.5, 0.1);
    EXPECT_AT(scene.entity("cleo").position(), 0, 0, -2.5, 0.1);
    EXPECT_AT(scene.start().play("50 up ability; 30").position(), 0, 0, -2.5, 0.1);
}

TEST(Dig, PassesUnderSomeoneAndNeverSurfacesThere) {
    Scene scene;
    prepare(scene, "'dig'", thing("npc", "bystander", {0, 0, -3}));
    EXPECT_TRUE(scene.play("40 up ability; 1").world().isUsing(Ability::Dig));
    EXPECT_AT(scene.wait(40).position(), 0, 0, -4.15, 0.2);
}

TEST(Dig, KeepsToDiggableGround) {
    // Paving on soil, and soil on paving; each level with its floor.
    Scene paved;
    prepare(paved, "'dig'", block({0, -1, -6}, {8, 1, 4}, "diggable = false"));
    EXPECT_AT(paved.play("120 up ability").position(), 0, 0, -4, 0.1);
    EXPECT_TRUE(paved.world().isUsing(Ability::Dig));
    EXPECT_FALSE(paved.play("20 up; 5 ability").world().ability);

    Scene plot;
    prepare(plot, "'dig'", block({0, -1, 0}, {4, 1, 4}),
            block({0, -1, 0}, {40, 1, 40}, "diggable = false") + thing("spawn", "start", {}));
    EXPECT_AT(plot.play("120 up ability").position(), 0, 0, -2, 0.1);
}

TEST(Fly, CarriesTheChainInAStackForFourSeconds) {
    Scene scene;
    prepare(scene, "'fly'", block({0, -1, -13}, {6, 1, 6}), islandOf(6));
    EXPECT_NEAR(speedOver(scene.play("10 ability"), "up ability"), 3.25, 1e-6);
    EXPECT_AT(scene.play("200 up ability").position(), 0, 1, -230 * 3.25 / 60, 0.01);
    EXPECT_AT(scene.entity("bram").position() - scene.position(), 0, 0.7, 0, 1e-6);
    EXPECT_AT(scene.entity("cleo").position() - scene.position(), 0, 1.4, 0, 1e-6);
    EXPECT_FALSE(scene.play("1 ability").world().ability);
    EXPECT_NEAR(scene.play("60 ability").position().y, 0, 0.01);
    EXPECT_NEAR(scene.entity("cleo").position().y, 0, 0.01);
    EXPECT_THAT(scene.logged(HappeningKind::Teleport), testing::IsEmpty());
}

TEST(Vehicle, HasNoJumpNoAbilitiesAndNoCompanions) {
    Scene scene;
    prepare(scene, "'fly'");
    scene.game("[[companions]]\ncharacter = 'sprout'").start().play("20 ability");
    setVehicle(scene.world(), "raft");
    EXPECT_FALSE(findMember(scene.wait(30).world(), "sprout"));
    scene.play("5 jump; 5 ability; 30 right", [&] { EXPECT_NEAR(scene.position().y, 0, 0.01); });
    EXPECT_EQ(scene.entity("cleo").position(), scene.position());
    setVehicle(scene.world(), "");
    EXPECT_TRUE(findMember(scene.world(), "sprout"));
    EXPECT_GT(scene.play("10 jump").position().y, 1);
}

std::string obstacleCourse(Random& random) {
    std::string things = thing("droplet", "drop", {0, 0, -2}) + thing("npc", "bystander", {2, 0, 0}) +
                         thing("pickup", "nut", {0, 0, -4}, "item = 'acorn'") +
                         thing("platform", "lift", {-4, 0, 3}, "path = [[-4, 2, 6]]");
    for (int i = 0; i < 12; ++i) {
        const Vec3 direction = directionOf(random.between(0, 360));
        const Vec3 base = direction * random.between(3.5, 8) + up * (i % 6 == 5 ? 2.3 : 0);
        const Vec3 size{random.between(0.3, 4), random.between(0.2, 3), random.between(0.3, 4)};
        const std::array kinds{"dig_under = true", "shape = 'ramp'", "dig_under = true", "diggable = false"};
        things += block(base, size, fmt::format("heading = {}\n{}", random.between(0, 360), kinds[i % kinds.size()]));
    }
    return things;
}

/// On a copy of the world.
void expectSafeCancel(World world, Lock lock) {
    const auto run = [&](int ticks, const Input& input = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            step(world, {input});
        }
    };
    takeLock(world, lock);
    ASSERT_TRUE(lock == Lock::Menu || !world.ability);
    run(3);
    world.locks.release(lock);
    for (int tick = 0; tick < 300 && (world.ability || world.boomerang || !world.leader().body.footing); ++tick) {
        run(1);
    }
    ASSERT_TRUE(world.isFree() && !world.boomerang);
    ASSERT_TRUE(world.leader().body.footing);
    ASSERT_TRUE(isClear(world, world.leader().body.capsule)) << testing::PrintToString(world.leader().position());

    const World rest = world;
    const auto leaves = [&](Stick way) {
        world = rest;
        run(12, {.move = way});
        return length(world.leader().position() - rest.leader().position()) > 0.1;
    };
    ASSERT_TRUE(std::ranges::any_of(std::array<Stick, 4>{{{1000, 0}, {0, 1000}, {-1000, 0}, {0, -1000}}}, leaves));
}

TEST(Abilities, CancelledOnAnyTickByAnyLockLeaveThePlayerFreeOnTheGround) {
    constexpr int seeds = 24;
    constexpr auto abilities = namesOf(Ability{});
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        Random random{seed};
        Scene scene;
        prepare(scene, fmt::format("'{}', 'dig'", abilities[seed % abilities.size()]), obstacleCourse(random));
        Input input;
        for (int tick = 0; tick < 300; ++tick) {
            if (tick % 25 == 0) {
                input = {.move = Stick::quantised({random.between(-2, 2), random.between(-2, 2)})};
                const std::array actions{Action::Ability, Action::Ability, Action::Ability2, Action::Jump};
                input.held.add(actions[random.below(static_cast<int>(actions.size()))]);
            }
            scene.step(input);
            const auto lock = static_cast<Lock>(random.below(static_cast<int>(namesOf(Lock{}).size())));
            if (scene.world().ability) {
                ASSERT_NO_FATAL_FAILURE(expectSafeCancel(scene.world(), lock))
                    << "seed " << seed << ", tick " << tick << ", " << nameOf(lock);
            }
        }
    }
}

} // namespace
} // namespace diorama
