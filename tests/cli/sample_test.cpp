#include "game/input_file.h"
#include "game/session.h"
#include "world/motion.h"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

namespace diorama {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

const std::filesystem::path sampleFolder = std::filesystem::path(DIORAMA_SOURCE_DIR) / "examples/lantern-hollow";

/// Plays the sample game by real input. Any error or warning fails the test.
class SampleGame : public testing::Test {
protected:
    void start(const StartOptions& options) {
        Diagnostics diagnostics;
        const auto definition = loadGame(sampleFolder, diagnostics);
        game = definition ? Playthrough::start(definition, options, diagnostics) : std::nullopt;
        report(diagnostics.all());
        if (!game) {
            throw std::runtime_error("the sample does not start");
        }
    }

    /// Lines of an input file, which may also be parted by ";".
    void play(std::string lines) {
        std::ranges::replace(lines, ';', '\n');
        Diagnostics diagnostics;
        for (InputPlayer player(parseInputFile(lines, "input", diagnostics).value().spans); !player.isOver();) {
            game->step(player.next());
            for (const LogEntry& entry : game->log()) {
                happenings.push_back(entry.happening);
            }
        }
        report(game->takeDiagnostics());
    }

    void repeatUntil(const std::string& lines, const std::function<bool()>& isDone) {
        for (int round = 0; !isDone(); ++round) {
            if (round == 3000) {
                throw std::runtime_error("it never happened");
            }
            play(lines);
        }
    }

    void readOn() {
        repeatUntil("1 interact; 1", [this] { return !world().locks.any(); });
    }

    /// Skips a walk that another test makes.
    void standAt(Vec3 position) {
        teleport(world(), world().leader(), position);
        play("10");
    }

    void meetTheWeevil() {
        start({.map = "meadow"});
        standAt({19, 0, -4});
        repeatUntil("1", [this] { return isFighting(); });
    }

    /// Attacks on every turn. If `delay` is given, presses that many ticks after each leap.
    void fight(std::optional<int> delay) {
        while (isFighting()) {
            const std::size_t leaps = leapCount();
            repeatUntil("1", [&] { return !isFighting() || isAsked() || leapCount() > leaps; });
            if (isAsked()) {
                play("1 interact; 1");
            } else if (delay) {
                play(std::to_string(*delay) + "; 1 jump");
            }
        }
    }

    World& world() { return game->world(); }
    bool isFighting() { return world().locks.holds(Lock::Battle); }
    bool isAsked() { return game->session().conversations.box() != nullptr; }
    bool isSet(const std::string& flag) { return isTruthy(world().progress.flags.at(flag)); }
    bool isThere(const std::string& id) { return world().entities[world().map->entityIndices.at(id)].isPresent(); }
    std::size_t leapCount() { return std::ranges::count(logged(HappeningKind::Sound), "jump"); }

    std::vector<std::string> logged(HappeningKind kind) {
        std::vector<std::string> ids;
        for (const Happening& happening : happenings) {
            if (happening.kind == kind) {
                ids.push_back(happening.id);
            }
        }
        return ids;
    }

    static void report(std::span<const Diagnostic> diagnostics) {
        for (const Diagnostic& diagnostic : diagnostics) {
            ADD_FAILURE() << toString(diagnostic);
        }
    }

    std::optional<Playthrough> game;
    std::vector<Happening> happenings;
};

TEST_F(SampleGame, EveryMapLoadsWithNoWarningAndLeavesThePartyStanding) {
    start({});
    const std::vector<std::string> maps = world().game->mapIds;
    EXPECT_THAT(maps, ElementsAre("fort", "meadow", "village"));
    for (const std::string& map : maps) {
        start({.map = map});
        play("120");
        EXPECT_TRUE(world().leader().body.footing && world().isFree()) << map;
    }
}

TEST_F(SampleGame, TheTourGoesThroughTheInnAndEndsOnTheMeadow) {
    std::ostringstream tour;
    tour << std::ifstream(sampleFolder / "tour.input").rdbuf();
    start({});
    play(tour.str());
    EXPECT_TRUE(isSet("met_mayor"));
    EXPECT_THAT(logged(HappeningKind::Enter), ElementsAre("inn", "cellar"));
    EXPECT_EQ(world().progress.countOf("key"), 1);
    EXPECT_EQ(world().map->id, "meadow");
    EXPECT_THAT(logged(HappeningKind::Stuck), IsEmpty());
    EXPECT_THAT(logged(HappeningKind::Respawn), IsEmpty());
}

TEST_F(SampleGame, GoodTimingWinsTheBattle) {
    meetTheWeevil();
    fight(44);
    EXPECT_THAT(logged(HappeningKind::Sound), Contains("block"));
    EXPECT_FALSE(isThere("weevil"));
    EXPECT_EQ(world().progress.countOf("acorn"), 2);
    EXPECT_EQ(world().music.playing(), "meadow");
}

TEST_F(SampleGame, PressingTooEarlyLosesTheBattleAndThePartyWakesInTheVillage) {
    meetTheWeevil();
    fight(20);
    readOn();
    EXPECT_THAT(logged(HappeningKind::Sound), Contains("defeat"));
    EXPECT_EQ(world().map->id, "village");
}

TEST_F(SampleGame, RunningAwayLeavesTheWeevilWhereItIs) {
    meetTheWeevil();
    repeatUntil("1", [this] { return isAsked(); });
    play("60; 1 down; 1; 1 interact; 60");
    EXPECT_TRUE(world().isFree());
    EXPECT_TRUE(isThere("weevil"));
    EXPECT_EQ(world().progress.countOf("acorn"), 0);
}

TEST_F(SampleGame, TheKeeperRewardsSproutsReturnAndSellsBerries) {
    start({.flags = {"has_sprout=true"}});
    standAt({-6, 0, -0.4});
    play("5 up; 1 interact; 1");
    readOn();
    EXPECT_EQ(world().progress.countOf("berry"), 3);

    world().progress.inventory["acorn"] = 3;
    play("1 interact; 1");
    repeatUntil("1 interact; 1", [this] { return world().progress.countOf("berry") == 4; });
    play("90; 1 cancel; 1");
    readOn();
    EXPECT_EQ(world().progress.countOf("acorn"), 1);
}

TEST_F(SampleGame, MakiJoinsByTalkingButWaitsOutsideTheFort) {
    start({});
    world().progress.inventory["key"] = 1;
    standAt({-13.4, 0, 4.6});
    play("5 left; 1 interact; 1");
    readOn();
    standAt({19, 0, 2.5});
    play("30 right; 120");
    EXPECT_THAT(world().chain.presentGuests, ElementsAre("maki"));
    standAt({30, 0, 0});
    play("30 up; 120");
    EXPECT_EQ(world().map->id, "fort");
    EXPECT_THAT(world().chain.presentGuests, IsEmpty());
}

TEST_F(SampleGame, ASentryWhoSpotsThePartySendsItBackToTheGate) {
    start({.map = "fort"});
    standAt({16.5, 0, 1});
    repeatUntil("1", [this] { return world().locks.any(); });
    readOn();
    EXPECT_THAT(logged(HappeningKind::Spotted), ElementsAre("first_sentry"));
    EXPECT_LT(world().leader().position().x, 1);
}

TEST_F(SampleGame, EachAbilityOpensItsPartOfTheFort) {
    struct Trial {
        Vec3 from;
        double barrier;
        std::string solution;
    };
    const std::string next = "1 switch; 1;";
    const std::vector<Trial> trials{
        {{4, 0, 0}, 7, next + "20 right; 20 ability; 40 right"},
        {{37, 0, 0}, 40, next + "80 right ability2"},
        {{48.5, 0, 0}, 53, "3 up; 60 ability; 70 right"},
        {{55, 0, 2.5}, 65, next + next + "8 right; 20 ability; 150 right; 23 up; 70 right"},
        {{66.5, 0, 0}, 80, "75 right ability2"},
        {{82, 0, 0}, 92, next + next + "15 right; 200 right ability2; 20"},
    };
    for (const auto& [from, barrier, solution] : trials) {
        start({.map = "fort"});
        standAt(from);
        play("200 right");
        EXPECT_LT(world().leader().position().x, barrier);

        start({.map = "fort"});
        standAt(from);
        play(solution);
        EXPECT_GT(world().leader().position().x, barrier) << solution;
    }
}

TEST_F(SampleGame, TheWickLightsTheGreatLantern) {
    start({});
    world().progress.inventory["wick"] = 1;
    standAt({-17, 0, 2});
    play("20 left; 150; 1 interact; 1");
    readOn();
    EXPECT_TRUE(isSet("lantern_lit"));
    EXPECT_EQ(world().progress.countOf("wick"), 0);
}

} // namespace
} // namespace diorama
