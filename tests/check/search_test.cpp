#include "check/check_game.h"
#include "check/houses.h"
#include "check/search/routes.h"
#include "game/input_file.h"
#include "support/gltf_builder.h"
#include "support/scene.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Each argument is the keys of one table, parted by ";".
std::string tables(std::string_view name, std::initializer_list<std::string> entries) {
    std::string text;
    for (std::string keys : entries) {
        std::ranges::replace(keys, ';', '\n');
        text += fmt::format("[[{}]]\n{}\n", name, keys);
    }
    return text;
}

std::string box(std::string_view position, std::string_view size, std::string_view keys = "") {
    return tables("scenery", {fmt::format("position=[{}];size=[{}];{}", position, size, keys)});
}

std::string entity(std::string_view id, std::string_view type, std::string_view position, std::string_view keys = "") {
    return tables("entity", {fmt::format("id='{}';type='{}';position=[{}];{}", id, type, position, keys)});
}

/// 20 m square and fenced, with the spawn at [8, 0, 8].
const std::string yard = groundText(20, true);
const std::string usualDoor = "enter_to=[0,0,1.5];exit_to=[0,0,4.5]";

/// Six metres square about the origin with walls 3 m high, all but the north one; its door is at [0, 0, 3].
std::string openHouse(std::string_view doorKeys = usualDoor, std::string_view wallKeys = "",
                      std::string_view insideKeys = "") {
    return tables("inside", {fmt::format("id='house';{}", insideKeys)}) + box("-3,0,0", "0.4,3,6.4", wallKeys) +
           box("3,0,0", "0.4,3,6.4", wallKeys) + box("-2,0,3", "2,3,0.4", wallKeys) +
           box("2,0,3", "2,3,0.4", wallKeys) + entity("front", "door", "0,0,3", fmt::format("to='house';{}", doorKeys));
}

std::string northWall(std::string_view keys = "") {
    return box("0,0,-3", "6,3,0.4", keys);
}

const std::string closedHouse = openHouse() + northWall();
const std::string stairsToWall = box("-4,0,1", "1.6,1,2") + box("-4,0,-1", "1.6,2,2");
const std::string roof = box("0,3,0", "6.4,0.3,6.4");

class Game {
public:
    explicit Game(const std::string& map, std::string_view game = "", std::string_view lua = "") {
        folder_.write("scripts/main.lua", lua);
        folder_.write("game.toml", fmt::format("start = {{ map = 'main' }}\n{}", game));
        folder_.write("maps/main.toml", map);
    }

    [[nodiscard]] CheckReport check(const CheckOptions& options = {}) const {
        return checkGame(folder_.path(), options);
    }

    /// Each as "error inside-leak house".
    [[nodiscard]] std::vector<std::string> summary(const CheckOptions& options = {}) const {
        static const std::vector<std::string> ofSearch{"inside-leak",  "unreachable",    "trap", "out-of-bounds",
                                                       "search-limit", "unused-silence", "load"};
        std::vector<std::string> lines;
        for (const Finding& finding : check(options).findings) {
            if (std::ranges::count(ofSearch, finding.code) > 0) {
                const std::string severity = finding.severity == Severity::Error ? "error" : "warning";
                lines.push_back(severity + ' ' + finding.code + (finding.subject.empty() ? "" : ' ' + finding.subject));
            }
        }
        return lines;
    }

    [[nodiscard]] Finding leak(const CheckOptions& options = {}) const {
        const std::vector<Finding> findings = check(options).findings;
        const auto found = std::ranges::find(findings, "inside-leak", &Finding::code);
        return found == findings.end() ? Finding{} : *found;
    }

    [[nodiscard]] Playthrough play(const std::string& replay) const {
        Diagnostics diagnostics;
        InputFile file = parseInputFile(replay, "replay", diagnostics).value();
        Playthrough playthrough =
            Playthrough::start(loadGame(folder_.path(), diagnostics), file.options, diagnostics).value();
        for (InputPlayer player(file.spans); !player.isOver();) {
            playthrough.step(player.next());
        }
        return playthrough;
    }

private:
    TempFolder folder_;
};

std::string heroWith(std::string_view abilities) {
    return fmt::format("party=['hero']\ncharacters.hero.abilities=[{}]\nitems.key={{}}\n", abilities);
}

struct Case {
    std::string name;
    std::string map;
    std::vector<std::string> findings;
    std::string game = "items.key={}";
};

void expectFindings(std::initializer_list<Case> cases) {
    for (const Case& one : cases) {
        EXPECT_EQ(Game(one.map, one.game).summary(), one.findings) << one.name;
    }
}

const std::vector<std::string> leaks{"error inside-leak house"};
const std::string cellar = tables("inside", {"id='cellar';hidden=true;outside_solid=false"}) +
                           box("0,-1,0", "16,1,16", "inside='cellar'") + box("-8,0,0", "1,4,16", "inside='cellar'") +
                           box("0,0,-8", "16,4,1", "inside='cellar'") + box("0,0,8", "16,4,1", "inside='cellar'") +
                           entity("hatch", "door", "-2.3,0,-1.5",
                                  "from='house';to='cellar';heading=90;enter_to=[-4,0,-1.5];exit_to=[-0.8,0,-1.5]");

TEST(Leaks, SealedHousesAreCleanHoweverTheyAreWritten) {
    const std::string own = "inside='house'";
    expectFindings({
        {"outside walls", yard + closedHouse, {}},
        {"its own walls", yard + openHouse(usualDoor, own) + northWall(own), {}},
        {"a roof to stand on", yard + closedHouse + roof + stairsToWall, {}},
        {"a roof above a door without points", yard + openHouse("") + northWall() + roof + stairsToWall, {}},
        {"a door without points", yard + openHouse("") + northWall(), {}},
        {"points in the doorway", yard + openHouse("enter_to=[0,0,2.7];exit_to=[0,0,3.3]") + northWall(), {}},
        {"a door to be opened", yard + openHouse(usualDoor + ";opens_on='interact'") + northWall(), {}},
        {"a door a little narrow", yard + openHouse(usualDoor + ";size=[1,3,1]") + northWall(), {}},
        {"a spawn in the doorway", yard + closedHouse + entity("step", "spawn", "0,0,3.4"), {}},
        {"hidden in a solid box",
         yard + openHouse(usualDoor, own, "hidden=true;outside_solid=false") + northWall(own) +
             box("0,-1,0", "6,1,7", own) + box("0,0,0", "6.4,3,6"),
         {}},
        {"a cellar larger than its house",
         yard + closedHouse + cellar + box("-2,0,0", "0.2,4,16", "inside='cellar'"),
         {}},
    });
}

TEST(Leaks, EachWayThroughIsOneConfirmedError) {
    const std::string lowWall = openHouse() + box("0,0,-3", "6,2,0.4");
    const std::string slit = openHouse() + box("-1.7,0,-3", "2.6,3,0.4") + box("1.7,0,-3", "2.6,3,0.4");
    const std::string hedge = entity("hedge", "grass", "0,0,-3", "size=[6,3,0.6];inside='everywhere'");
    const std::string lift = entity("lift", "platform", "-5,0,0", "size=[2,0.3,2];path=[[-5,3,0]]");
    const std::string tower = box("0,0,-8.5", "2,3,1") + entity("top", "spawn", "0,3,-8.5");
    expectFindings({
        {"no wall", yard + openHouse(), leaks},
        {"no wall and no points", yard + openHouse(""), leaks},
        {"no roof", yard + closedHouse + stairsToWall, leaks},
        {"a low door", yard + openHouse(usualDoor + ";size=[2,0.5,0.2]") + northWall(), leaks},
        {"a narrow door", yard + openHouse(usualDoor + ";size=[0.2,3,0.2]") + northWall(), {}},
        {"out of a hidden inside", yard + openHouse(usualDoor, "inside='house'", "hidden=true"), leaks},
        {"from a cellar",
         yard + closedHouse + cellar + box("8,0,0", "1,4,16", "inside='cellar'"),
         {"error inside-leak cellar"}},
        {"a slit too narrow", yard + slit, {}},
        {"a slit for the small one", yard + slit, leaks,
         "party=['big','small']\ncharacters={big={},small={radius=0.35}}"},
        {"a hedge", yard + openHouse() + hedge, {}},
        {"a cut hedge", yard + openHouse() + hedge, leaks, heroWith("'strike'")},
        {"a droplet", yard + lowWall + entity("drip", "droplet", "0,0,-4"), {}},
        {"ice", yard + lowWall + entity("drip", "droplet", "0,0,-4"), leaks, heroWith("'freeze'")},
        {"a lift", yard + closedHouse + lift, leaks},
        {"a tower", yard + closedHouse + tower, leaks, heroWith("'dash'")},
        {"a flight to a wall far from the door",
         groundText(50, true) + tables("inside", {"id='house'"}) + box("-13,0,0", "24,3,0.4") +
             box("13,0,0", "24,3,0.4") + entity("front", "door", "0,0,0", "to='house'") + box("18,0,11", "4,2.4,4") +
             entity("top", "spawn", "18,2.4,11"),
         leaks, heroWith("'fly'")},
        {"a party jump", yard + closedHouse + entity("pad", "spring", "6,0,0", "target=[0,0,0]"), leaks},
    });
}

TEST(Leaks, TheReplaySetsTheFlagsThatOpenTheWay) {
    const std::string flags = "flags={broken=false,Quest.stage=0,weather='dry'}";
    for (const auto& [when, setting] : {std::pair("not broken", "broken=true"),
                                        {"Quest.stage != 17", "Quest.stage=17"},
                                        {"weather != \"flood\"", "flood"}}) {
        const Finding leak = Game(yard + openHouse() + northWall(fmt::format("when='{}'", when)), flags).leak();
        EXPECT_EQ(leak.severity, Severity::Error) << when;
        EXPECT_THAT(leak.replay, HasSubstr(setting));
    }
}

TEST(Leaks, AllThatHangsOnOneFlagChangesTogether) {
    const std::string flags = "flags={broken=false,other=false}";
    const std::string wall = yard + openHouse() + northWall("when='not broken'");
    std::string pebbles;
    for (int i = 0; i < 1200; ++i) {
        pebbles += box(fmt::format("{},0,40", i), "0.2,0.2,0.2", "when='not broken'");
    }
    expectFindings({
        {"two walls", wall + northWall("when='broken == false or other'"), leaks, flags},
        {"one takes the other's place", wall + northWall("when='broken'"), {}, flags},
        {"among very many", wall + pebbles, leaks, flags},
    });
}

TEST(Leaks, OneThatNeedsItemsIsShownWithJustThose) {
    for (const auto& [condition, wanted] :
         {std::pair(R"(not has("key"))", "@item key=1\n"), std::pair(R"(count("key") != 3)", "@item key=3\n"),
          std::pair(R"(has("map") or not has("key"))", "@item key=1\n")}) {
        const Game game(yard + openHouse() + northWall(fmt::format("when='{}'", condition)), "items={key={},map={}}");
        const Finding leak = game.leak();
        EXPECT_EQ(leak.severity, Severity::Error) << condition;
        EXPECT_THAT(leak.replay, testing::AllOf(HasSubstr(wanted), Not(HasSubstr("@item map"))));
    }
}

TEST(Leaks, OneThatNeedsAnItemWhichOnlyAScriptNamesIsShown) {
    const Game game(yard + openHouse() + northWall("when='is_sealed()'"), "items={key={},map={}}",
                    "function is_sealed() return inventory.count('key') == 0 end");
    const Finding leak = game.leak();
    EXPECT_EQ(leak.severity, Severity::Error);
    EXPECT_THAT(leak.replay, HasSubstr("@item key="));
}

TEST(Leaks, OneThatNeedsAnotherCharacterIsShownWithThemInTheParty) {
    const Game game(groundText(20, true) + box("0,-0.5,0", "18,0.5,18", "diggable=true") + openHouse() +
                        northWall("dig_under=true"),
                    "party=['pip']\ncharacters={pip={},mole={abilities=['dig']}}");
    const Finding leak = game.leak();
    EXPECT_EQ(leak.severity, Severity::Error);
    EXPECT_THAT(leak.replay, HasSubstr("@party pip,mole\n"));
}

TEST(Leaks, OneThatNoInputFileCanShowIsOnlyAWarning) {
    const Finding leak = Game(yard + openHouse() + northWall("when='is_sealed()'"), "",
                              "function is_sealed() return not state.broken end")
                             .leak();
    EXPECT_EQ(leak.code, "inside-leak");
    EXPECT_EQ(leak.severity, Severity::Warning);
    EXPECT_THAT(leak.replay, IsEmpty());
}

TEST(Leaks, TheReplayEndsOnTheWrongSide) {
    const Game game(yard + closedHouse + stairsToWall);
    const Playthrough end = game.play(game.leak().replay);
    EXPECT_EQ(end.world().place, Place::Outside);
    EXPECT_AT(end.world().leader().position(), 0, 0, 1.5, 0.5);
}

TEST(Leaks, GeneratedHousesAreJudgedRightly) {
    for (int number = 0; number < 10; ++number) {
        const Finding leak = Game(numberedMap(number), housesGameText().substr(housesGameText().find('\n'))).leak();
        EXPECT_EQ(leak.code.empty(), !numberedPlan(number).leaks) << number;
        EXPECT_EQ(leak.severity == Severity::Error, numberedPlan(number).leaks) << number;
    }
}

TEST(Search, ThreadsChangeNothing) {
    const Game game(yard + closedHouse + stairsToWall + entity("pad", "spring", "6,0,0"), heroWith("'dash','fly'"));
    const CheckReport alone = game.check({.threads = 1, .drawsPictures = true});
    const CheckReport shared = game.check({.threads = 3, .drawsPictures = true});
    EXPECT_EQ(alone.maps.at(0).steps, shared.maps.at(0).steps);
    EXPECT_TRUE(alone.maps.at(0).picture == shared.maps.at(0).picture);
    EXPECT_EQ(alone.findings.back().replay, shared.findings.back().replay);
}

TEST(Search, WarnsOnceOfEachDeadEnd) {
    const std::string ledge = box("0,0,0", "2,4,2");
    const std::string coin = entity("coin", "pickup", "0,4,0", "item='key'");
    const std::string pen = box("-7,0,-4", "6,2,0.4") + box("-4,0,-7", "0.4,2,6") + box("-3,0,-7", "1.6,1,2") +
                            entity("pen", "marker", "-7,0,-7");
    const std::string thrower = entity("pad", "spring", "-6,0,0", "target=[6,0,0];arc=14");
    const std::string drain = entity("drain", "hazard", "-8.5,0,-8.5");
    expectFindings({
        {"too high", yard + ledge + coin, {"warning unreachable coin"}},
        {"by a spring", yard + ledge + coin + entity("pad", "spring", "3,0,0"), {}},
        {"in mid-air", yard + entity("coin", "pickup", "0,2.8,0", "item='key'"), {}},
        {"on a throw's curve", yard + thrower + entity("coin", "pickup", "0,8,0", "item='key'"), {}},
        {"beside a throw's curve",
         yard + thrower + entity("coin", "pickup", "0,8,4", "item='key'"),
         {"warning unreachable coin"}},
        {"behind a lock",
         yard + openHouse(usualDoor + ";locked_when='not has(\"key\")'") + northWall() +
             entity("coin", "pickup", "0,0,0", "item='key';inside='house'"),
         {}},
        {"a pen", yard + pen, {"warning trap pen"}},
        {"a pen with a hazard", yard + pen + drain, {}},
        {"a pen with a hazard and a checkpoint",
         yard + pen + drain + entity("flag", "checkpoint", "-6,0,-8.5", "size=[1,1,1]"),
         {"warning trap pen"}},
        {"no fence", groundText(40, false), {"warning out-of-bounds start"}},
        {"water all round", groundText(20, false) + entity("sea", "hazard", "0,-6,0", "size=[90,2,90]"), {}},
    });
}

TEST(Search, CanRecordTheWayIntoATrap) {
    const Game game(yard + box("-7,0,-4", "6,2,0.4") + box("-4,0,-7", "0.4,2,6") + box("-3,0,-7", "1.6,1,2"));
    EXPECT_THAT(game.check().findings.at(0).replay, IsEmpty());
    const Finding trap = game.check({.recordsWarnings = true}).findings.at(0);
    EXPECT_EQ(trap.code, "trap");
    const Vec3 end = game.play(trap.replay).world().leader().position();
    EXPECT_LT(end.x, -4);
    EXPECT_LT(end.z, -4);
    EXPECT_LT(end.y, 1);
}

TEST(Search, SaysWhenItHitsItsBoundAndReportsProgress) {
    const Game game(yard + entity("coin", "pickup", "-8,0,-8", "item='key'"), "items.key={}");
    EXPECT_THAT(game.summary({.mostSteps = 500}), ElementsAre("error search-limit"));
    std::vector<double> shares;
    EXPECT_THAT(game.summary({.onProgress = [&](const std::string&, double share) { shares.push_back(share); }}),
                IsEmpty());
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_GT(shares.size(), 2);
    EXPECT_EQ(shares.back(), 1);
}

TEST(Check, SilencesNeedAReasonAndSomethingToSilence) {
    const std::string leaky = yard + openHouse();
    expectFindings({
        {"by id", leaky + tables("silence", {"code='inside-leak';id='house';reason='a ruin'"}), {}},
        {"by code", leaky + tables("silence", {"code='inside-leak';reason='ruins'"}), {}},
        {"another id",
         leaky + tables("silence", {"code='inside-leak';id='shed';reason='a ruin'"}),
         {"error inside-leak house", "warning unused-silence shed"}},
        {"no reason", leaky + tables("silence", {"code='inside-leak'"}), {"error load"}},
    });
    EXPECT_THAT(Game(yard).summary({.map = "nowhere"}), ElementsAre("error load"));
}

TEST(Check, ThePictureKeepsAuthorsTextAsText) {
    const Game game(yard + openHouse() + entity("<b>&", "spawn", "5,0,8"));
    const std::string picture = game.check({.drawsPictures = true}).maps.at(0).picture;
    EXPECT_THAT(picture, HasSubstr("&#60;b&#62;&#38;"));
    EXPECT_THAT(picture, Not(HasSubstr("<b>")));
    EXPECT_THAT(picture, HasSubstr("inside-leak &#34;house&#34;"));
}

bool walkTo(Scene& scene, const Goal& goal) {
    std::optional<Route> route = findRoute(scene.world(), goal);
    if (!route) {
        return false;
    }
    Pilot pilot(std::move(*route), goal);
    while (const std::optional<Input> input = pilot.next(scene.world())) {
        scene.step(*input);
    }
    return pilot.hasArrived();
}

TEST(Routes, ThePilotPlaysThroughDoorsUnderAnyCamera) {
    for (const std::string camera : {"[camera]\nheading=70\n", "[camera]\nmode='orbit'\n"}) {
        Scene scene;
        scene.map(camera + yard + openHouse(usualDoor + ";opens_on='interact'") + northWall()).start();
        ASSERT_TRUE(walkTo(scene, {{-2, 0, -2}}));
        EXPECT_THAT(scene.logged(HappeningKind::Enter), Contains("house"));
        ASSERT_TRUE(walkTo(scene, {{-8, 0, -8}}));
        EXPECT_AT(scene.position(), -8, 0, -8, 0.1);
        EXPECT_EQ(scene.world().place, Place::Outside);
    }
}

TEST(Routes, ThePilotWaitsForAFerryAndHopsOverStones) {
    Scene scene;
    scene
        .map(box("0,-1,0", "4,1,4") + box("20,-1,0", "4,1,4") + box("20,-1,5", "1,1,1") + box("21,-1,8", "1,1.5,1") +
             entity("start", "spawn", "0,0,0") + entity("ferry", "platform", "16,-0.5,0", "path=[[4,-0.5,0]];speed=4"))
        .start();
    EXPECT_TRUE(walkTo(scene, {{21, 0.5, 8}}));
    EXPECT_THAT(scene.logged(HappeningKind::Respawn), IsEmpty());
}

TEST(Routes, ThePilotCrossesRollingGroundThroughACrowdWithoutDawdling) {
    std::vector<float> corners;
    for (int i = 0; i < 40 * 8 * 6; ++i) {
        const int x = i / 6 % 40 + "001101"[i % 6] - '0';
        const int z = i / 240 + "010011"[i % 6] - '0';
        const double height = 0.15 * sinCos(30.0 * x).sin * sinCos(30.0 * z).sin - 0.15;
        corners.insert(corners.end(), {static_cast<float>(x), static_cast<float>(height), static_cast<float>(z)});
    }
    GltfBuilder ground;
    ground.floats("VEC3", corners).primitive("'attributes': {'POSITION': 1}");
    std::string map = tables("scenery", {"model='ground.glb'"}) + entity("start", "spawn", "1,0,4");
    for (int i = 0; i < 8; ++i) {
        map += entity(fmt::format("stroller{}", i), "npc", fmt::format("{},0,4", 5 + 4 * i), "behavior='wander'");
    }
    Scene scene;
    scene.file("ground.glb", ground.glb()).map(map).start();
    EXPECT_TRUE(walkTo(scene, {{39, 0, 4}}));
    // With nobody in the way it would take 350.
    EXPECT_LT(scene.world().tick, 600);
}

TEST(Routes, ThereIsNoneThroughALockedDoor) {
    Scene scene;
    scene.game("flags.shut=true").map(yard + openHouse(usualDoor + ";locked_when='shut'") + northWall()).start();
    EXPECT_FALSE(findRoute(scene.world(), {{0, 0, 0}}));
}

TEST(Search, KnowsWhichWayAConveyorCanBeCrossed) {
    // A low tunnel, too long to jump along, leads north to a prize. Its floor is the belt.
    const auto tunnel = [](std::string_view keys) {
        return yard + box("-5.5,0,0", "9,5,10") + box("5.5,0,0", "9,5,10") + box("0,2.2,0", "2,3,10") +
               entity("belt", "conveyor", "0,-0.1,0", fmt::format("size=[2,0.15,10];{}", keys)) +
               entity("prize", "pickup", "5,0,-8", "item='key'");
    };
    const std::string game = "items.key={}\nflags.power=true";
    expectFindings({{"slower than a walk", tunnel("heading='south';speed=5"), {}},
                    {"faster than a walk", tunnel("heading='south';speed=9"), {"warning unreachable prize"}},
                    {"switched off", tunnel("heading='south';speed=9;active_when='power'"), {}, game},
                    {"no way back", tunnel("heading='north';speed=9"), {"warning trap belt"}}});
}

} // namespace
} // namespace diorama
