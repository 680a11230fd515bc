#include "world/npc/enemies.h"
#include "world/npc/guards.h"
#include "world/npc/layout.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace layout;
using testing::ElementsAre;

constexpr Vec3 farAway{80, 0, 80};

void prepareGuards(Scene& scene, const std::string& things) {
    scene.game(R"(party = ["pip", "bram"]
        followers = ["maki"]
        characters.pip.abilities = ["throw", "fly"]
        characters.bram.abilities = ["dig"]
        characters.maki.name = "Maki")");
    scene.script("function events.caught() end").map("allowed_followers = 'all'\n" + meadow + things).start();
}

std::string guard(Vec3 position, double heading, std::string_view keys = "", std::string_view id = "guard") {
    return thing("npc", id, position,
                 fmt::format("behavior = 'guard'\non_spot = 'caught'\nheading = {}\n{}", heading, keys));
}

std::vector<std::int64_t> ticksSpotted(const Scene& scene) {
    std::vector<std::int64_t> ticks;
    for (const LogEntry& entry : scene.log()) {
        if (entry.happening.kind == HappeningKind::Spotted) {
            ticks.push_back(entry.tick);
        }
    }
    return ticks;
}

/// A guard at the origin. Points are in its frame, where it looks along -Z.
struct Watch {
    std::string keys;
    std::string type = "npc";
    Vec3 leader;
    /// The leader's heading, and what it does once it is there.
    double facing = 0;
    std::string input = "10";
    std::optional<StandingBox> cover;
    /// The cover's type of entity, or empty for scenery.
    std::string coverType;
    std::string coverKeys;
    /// Runs with the leader in its place.
    std::function<void(Scene&, double heading)> then;
};

bool spots(const Watch& watch, double heading) {
    std::string things =
        thing(watch.type, "guard", {},
              fmt::format("behavior = 'guard'\non_spot = 'caught'\nheading = {}\n", heading) + watch.keys);
    if (watch.cover) {
        const Vec3 base = turned(watch.cover->base, heading);
        const std::string keys = fmt::format("heading = {}\n{}\n", heading, watch.coverKeys);
        things += watch.coverType.empty()
                      ? block(base, watch.cover->size, keys)
                      : thing(watch.coverType, "cover", base, keys + "size = " + point(watch.cover->size));
    }
    if (watch.leader.y > 0) {
        things += block(turned(watch.leader, heading) - up * 0.01, {0.1, 0.01, 0.1});
    }
    Scene scene;
    prepareGuards(scene, things);
    putParty(scene, farAway);
    scene.wait(30);
    putParty(scene, turned(watch.leader, heading), wrapHeading(heading + watch.facing));
    if (watch.then) {
        watch.then(scene, heading);
    }
    return !ticksSpotted(scene.play(watch.input)).empty();
}

/// A watch that depends on one number, with a value just on either side of where it stops spotting.
struct Boundary {
    std::string_view name;
    double spotted = 0;
    double missed = 0;
    Watch (*make)(double);
};

void expectBoundaries(const std::vector<Boundary>& boundaries) {
    for (const Boundary& boundary : boundaries) {
        for (const double heading : {0.0, 37.0, 90.0, 225.0}) {
            EXPECT_TRUE(spots(boundary.make(boundary.spotted), heading)) << boundary.name << " at " << heading;
            EXPECT_FALSE(spots(boundary.make(boundary.missed), heading)) << boundary.name << " at " << heading;
        }
    }
}

auto standing(std::string character, Vec3 position) {
    return [character = std::move(character), position](Scene& scene, double heading) {
        // The guard looks before the follower is back on its trail.
        Entity& follower = scene.entity(character);
        follower.body.capsule.feet = turned(position, heading);
        stepGuards(scene.world());
    };
}

TEST(Guard, SeesWhatTouchesItsSphereOrItsBox) {
    expectBoundaries({
        {"end of the box", 6.49, 6.51, [](double v) { return Watch{.leader = {0, 0, -v}}; }},
        {"odd vision", 6.99, 7.01, [](double v) { return Watch{.keys = "vision = 7", .leader = {0, 0, -v}}; }},
        {"right side", 1.74, 1.76, [](double v) { return Watch{.leader = {v, 0, -4}}; }},
        {"left side", 1.74, 1.76, [](double v) { return Watch{.leader = {-v, 0, -4}}; }},
        {"corner", 0.34, 0.37, [](double v) { return Watch{.leader = {1.25 + v, 0, -6 - v}}; }},
        {"lid", 2.49, 2.51, [](double v) { return Watch{.leader = {0, v, -4}}; }},
        {"underside", 1.49, 1.51,
         [](double v) {
             const auto lift = [v](Scene& scene, double) { teleport(scene.world(), scene.entity("guard"), up * v); };
             return Watch{.keys = "movement = 'disabled'", .leader = {0, 0, -4}, .then = lift};
         }},
        // The capsule's lower centre is half a metre up, and sqrt(2² - 0.5²) is 1.936.
        {"behind", 1.93, 1.95, [](double v) { return Watch{.leader = {0, 0, v}}; }},
        {"beside", 1.93, 1.95, [](double v) { return Watch{.leader = {v, 0, 0}}; }},
        {"asleep", 6.49, 6.51, [](double v) { return Watch{.keys = "asleep = true", .leader = {0, 0, -v}}; }},
        {"short-sighted", 1.93, 1.95, [](double v) { return Watch{.keys = "vision = 1", .leader = {0, 0, -v}}; }},
    });
}

TEST(Guard, SensesALeaderWithinItsRange) {
    static constexpr auto stunning = [](Blow blow, double lasts, double ticksAgo) {
        const auto then = [=](Scene& scene, double) {
            stun(scene.world(), scene.entity("guard"), blow);
            scene.wait(static_cast<int>(lasts + ticksAgo) - 1);
        };
        return Watch{.keys = "range = 4", .type = "enemy", .leader = {0, 0, 3}, .input = "1", .then = then};
    };
    expectBoundaries({
        {"behind", 3.99, 4.01, [](double v) { return Watch{.keys = "range = 4", .leader = {0, 0, v}}; }},
        {"enemy", 3.99, 4.01,
         [](double v) { return Watch{.keys = "range = 4", .type = "enemy", .leader = {v, 0, 0}}; }},
        {"flyer", 3.99, 4.01,
         [](double v) { return Watch{.keys = "range = 4", .leader = {0, 0, -v}, .input = "60 ability2"}; }},
        {"dizzy", 0, -1, [](double v) { return stunning(Blow::Strike, 180, v); }},
        {"frozen", 0, -1, [](double v) { return stunning(Blow::Freeze, 300, v); }},
    });
}

TEST(Guard, TracesABoomerangBackToItsThrower) {
    // Thrown across the vision from the guard's right, it ends 7.5 m on; its radius is 0.45.
    static constexpr auto across = [](Vec3 from, std::string keys = "") {
        return Watch{.keys = std::move(keys), .leader = from, .facing = 270, .input = "1 ability; 70"};
    };
    expectBoundaries({
        {"reaches the box", 9.15, 9.25, [](double v) { return across({v, 0, -4}); }},
        {"passes its end", 6.4, 6.5, [](double v) { return across({5, 0, -v}); }},
        {"far down the vision", 29.8, 30.1, [](double v) { return across({5, 0, -v}, "vision = 40"); }},
        {"thrower takes off", 14, 12,
         [](double v) {
             Watch watch = across({5, 0, -4});
             watch.input = fmt::format("{} ability; 70 ability2", v);
             return watch;
         }},
        // The thrower is in the air by then, so only the blow can tell.
        {"hits an npc", 5.37, 5.4,
         [](double v) { return Watch{.leader = {0, 0, v}, .input = "1 ability; 70 ability2"}; }},
        {"hits an enemy", 1, 0,
         [](double v) {
             return Watch{.type = v > 0 ? "npc" : "enemy", .leader = {0, 0, 5}, .input = "1 ability; 70 ability2"};
         }},
    });
}

TEST(Guard, NeedsAClearLineAtAMetresHeight) {
    static constexpr auto behind = [](Vec3 base, Vec3 size, std::string type = "", std::string keys = "") {
        return Watch{.leader = {0, 0, -5},
                     .cover = StandingBox{base, size},
                     .coverType = std::move(type),
                     .coverKeys = std::move(keys)};
    };
    static constexpr auto solidIf = [](double v) { return v > 0 ? "solid = true" : "solid = false"; };
    expectBoundaries({
        {"low wall", 0.99, 1.01, [](double v) { return behind({0, 0, -3}, {4, v, 0.2}); }},
        {"low prop", 0.99, 1.01, [](double v) { return behind({0, 0, -3}, {4, v, 0.2}, "prop"); }},
        {"beam", 1.01, 0.99, [](double v) { return behind({0, v, -3}, {4, 1, 0.2}); }},
        {"wall's end", 1.01, 0.99, [](double v) { return behind({v, 0, -3}, {2, 2, 0.2}); }},
        {"curtain", 0, 1, [](double v) { return behind({0, 0, -3}, {2, 2, 2}, "", solidIf(v)); }},
        {"ghostly prop", 0, 1, [](double v) { return behind({0, 0, -3}, {2, 2, 2}, "prop", solidIf(v)); }},
        {"another npc", 0, 1, [](double v) { return behind({0, 0, -3}, {2, 2, 2}, v > 0 ? "prop" : "npc"); }},
        {"member before the wall", 0.49, 0.51,
         [](double v) {
             Watch watch = behind({0, 0, -4}, {4, 2, 0.2});
             watch.then = standing("bram", {v, 0, -2.5});
             return watch;
         }},
        {"guest before the wall", 1, 0,
         [](double v) {
             Watch watch = behind({0, 0, -4}, {4, 2, 0.2});
             watch.then = standing(v > 0 ? "bram" : "maki", {0, 0, -2.5});
             return watch;
         }},
    });
}

TEST(Guard, MissesWhoeverIsNotThereToBeCaught) {
    for (const Lock lock : {Lock::Door, Lock::Jump, Lock::Travel, Lock::Cutscene, Lock::Dialogue, Lock::Respawn}) {
        const auto take = [lock](Scene& scene, double) { takeLock(scene.world(), lock); };
        EXPECT_FALSE(spots({.keys = "range = 9", .leader = {0, 0, -4}, .then = take}, 0)) << nameOf(lock);
    }
    EXPECT_FALSE(spots({.leader = {0, 0, -4}, .input = "60 ability2"}, 0));
    EXPECT_TRUE(spots({.leader = {0, 0, -4}, .input = "60 ability2; 1"}, 0));
    EXPECT_FALSE(spots({.keys = "range = 9", .leader = {0, 0, -4}, .input = "60 switch ability"}, 0));
    EXPECT_TRUE(spots({.keys = "range = 9", .leader = {0, 0, -4}, .input = "60 switch ability; 1"}, 0));
    EXPECT_FALSE(
        spots({.keys = "inside = 'hut'\n[[inside]]\nid = 'hut'\nposition = [0, 0, 0]", .leader = {0, 0, -4}}, 0));
    EXPECT_TRUE(spots({.keys = "inside = 'everywhere'", .leader = {0, 0, -4}}, 0));

    Scene idle;
    prepareGuards(idle, thing("npc", "guard", {0, 0, 3}, "behavior = 'guard'"));
    EXPECT_THAT(ticksSpotted(idle.wait(60)), testing::IsEmpty());
}

TEST(Guard, WakesAfterTwentyFreeTicksAndRestsAfterSpotting) {
    Scene scene;
    prepareGuards(scene, guard({0, 0, 4}, 0, "range = 5", "first") + guard({3, 0, 0}, 270, "range = 5", "second"));
    EXPECT_THAT(ticksSpotted(scene.wait(200)), ElementsAre(21, 142));
    EXPECT_THAT(scene.logged(HappeningKind::Spotted), ElementsAre("first", "first"));

    takeLock(scene.start().wait(10).world(), Lock::Cutscene);
    scene.wait(50).world().locks.release(Lock::Cutscene);
    takeLock(scene.wait(11).world(), Lock::Cutscene);
    EXPECT_EQ(scene.entity("first").emote.text, "!");
    scene.wait(100).world().locks.release(Lock::Cutscene);
    EXPECT_THAT(ticksSpotted(scene.wait(130)), ElementsAre(71, 171 + 121));
}

TEST(Guard, NoticesAStepOutOfCoverWithinThreeTicks) {
    for (int delay = 30; delay < 33; ++delay) {
        Scene scene;
        prepareGuards(scene, guard({0, 0, 5}, 0) + block({0, 0, 1}, {1, 2, 0.2}));
        putParty(scene.wait(delay), {1.2, 0, 0});
        EXPECT_THAT(ticksSpotted(scene.wait(3)), ElementsAre(testing::Gt(delay)));
    }
}

TEST(Guard, StopsForItsEventAndThenResumes) {
    Scene scene;
    prepareGuards(scene, guard({-15, 0, 1.5}, 90, "path = [[20, 0, 1.5], [-15, 0, 1.5]]"));
    World& world = scene.world();
    for (int tick = 0; tick < 200 && world.reports.requests.empty(); ++tick) {
        step(world, {});
    }
    ASSERT_EQ(world.reports.requests.size(), 1);
    const auto request = std::get<EventRequest>(std::exchange(world.reports.requests, {})[0]);
    EXPECT_EQ(request.event.name, "caught");
    EXPECT_EQ(&world.entities[*request.caller], &scene.entity("guard"));

    takeLock(world, Lock::Cutscene);
    EXPECT_AT(scene.wait(60).entity("guard").position(), -6.4, 0, 1.5, 0.1);
    world.locks.release(Lock::Cutscene);
    EXPECT_AT(scene.wait(60).entity("guard").position(), -1.4, 0, 1.5, 0.1);
}

TEST(Guard, DetectsExactlyWhereItsVisionIsDrawn) {
    constexpr int seeds = 25;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        Random random{seed};
        const double vision = random.between(0, 14);
        std::string things =
            guard({}, random.between(0, 360), fmt::format("vision = {}\nmovement = 'disabled'", vision));
        for (int i = 0; i < 10; ++i) {
            const Vec3 direction = directionOf(random.between(0, 360));
            const Vec3 base = direction * random.between(2, 9);
            const Vec3 size{random.between(0.2, 2.5), random.between(0.5, 2), random.between(0.2, 2.5)};
            const std::string keys = fmt::format("heading = {}\n", random.between(0, 360));
            things += i % 2 == 0 ? block(base, size, keys)
                                 : thing("prop", std::to_string(i), base, keys + "size = " + point(size));
        }
        Scene scene;
        scene.script("function events.caught() end").map(meadow + things).start();
        putParty(scene, farAway);
        const World& awake = scene.wait(30).world();
        const Entity& watcher = scene.entity("guard");

        for (int sample = 0; sample < 200; ++sample) {
            const double heading = watcher.heading + random.between(-1, 1) * (sample % 2 == 0 ? 180 : 25);
            const double drawn = sightDistance(awake, watcher, heading);
            const double distance =
                sample % 4 < 2 ? random.between(0, vision + 3) : drawn + random.between(-0.05, 0.05);
            World world = awake;
            world.leader().body.capsule.feet = directionOf(heading) * distance;
            stepGuards(world);
            ASSERT_TRUE(std::abs(distance - drawn) < 0.01 || world.reports.requests.empty() == (distance > drawn))
                << "seed " << seed << ": drawn to " << drawn << ", the leader at " << distance;
        }
    }
}

} // namespace
} // namespace diorama
