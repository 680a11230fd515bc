#include "check/check_game.h"
#include "check/playtest/playtests.h"
#include "game/input_file.h"
#include "support/scene.h"
#include "world/map_text.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::HasSubstr;

/// Twelve metres square, with nothing round it.
const std::string island = R"(
[[scenery]]
position = [0, -1, 0]
size = [12, 1, 12]
[[entity]]
id = "start"
type = "spawn"
)";
const std::string moat = R"(
[[entity]]
id = "moat"
type = "hazard"
position = [0, -28, 0]
size = [300, 4, 300]
)";
const std::string village = island + R"(
[[scenery]]
position = [2, 0, 0]
size = [0.5, 4, 5]
[[entity]]
id = "clerk"
type = "npc"
position = [4, 0, 0]
interact = { kind = "conversation", file = "clerk.dialogue" }
[[entity]]
id = "alarm"
type = "trigger"
position = [-4, 0, 4]
event = "broken"
[[entity]]
id = "coin"
type = "pickup"
item = "coin"
position = [-4, 0, -4]
[[entity]]
id = "road"
type = "exit"
position = [0, 0, 5.5]
map = "other"
locked_when = "not paid"
[[entity]]
id = "lamp"
type = "prop"
position = [-4, 0, 0]
interact = { kind = "save" }
[[entity]]
id = "cloud"
type = "marker"
position = [0, 20, 0]
)";

std::shared_ptr<const GameDefinition> gameOf(Scene& scene) {
    return scene.start().world().game;
}

TestResult playtest(Scene& scene, std::string_view lua) {
    scene.game("flags = { paid = false, Quest = { name = '' } }\nitems.coin = {}\nparty = ['a', 'b', 'c']\n"
               "characters = { a = {}, b = {}, c = {}, stranger = {} }");
    scene.map(village).map("allowed_followers = 'all'" + island, "other");
    scene.script("function events.broken() error('oops') end");
    scene.file("clerk.dialogue", "Clerk: Toll!\nClerk: Well?\n- No\n- Pay up\n\tset paid = true\n\tClerk: Thanks.");
    return runPlaytest(gameOf(scene.file("tests/it.lua", lua)), "it");
}

std::string failureOf(const TestResult& result) {
    return result.failure ? toString(*result.failure) : "";
}

/// Plays a result's input file from scratch.
void replay(Scene& scene, const TestResult& result) {
    Diagnostics diagnostics;
    const InputFile file = parseInputFile(result.replay(), "replay", diagnostics, scene.world().game->actions).value();
    scene.start(file.options);
    for (InputPlayer player(file.spans); !player.isOver();) {
        scene.step(player.next());
    }
    EXPECT_EQ(scene.playthrough().hash(), result.hash);
}

TEST(Playtests, AndTheCheckerKnowWhatScriptsSpawn) {
    Scene scene;
    scene.game("items.coin = {}").map(island + moat).file("imp.dialogue", "Imp: Boo.").script(R"(
        on("map_changed", function()
          map.spawn({ type = "pickup", id = "coin", item = "coin", position = { -3, 0, 0 } })
          map.spawn({ type = "npc", id = "imp", position = { 3, 0, 0 },
                      interact = { kind = "conversation", file = "imp.dialogue" } })
          entity("imp"):face("coin")
        end))");
    scene.file("tests/it.lua", R"(walk_to("coin") expect_equal(count("coin"), 1) expect_text(talk("imp"), "Boo"))");
    const TestResult result = runPlaytest(gameOf(scene), "it");
    EXPECT_EQ(failureOf(result), "");
    replay(scene, result);
    EXPECT_THAT(checkGame(scene.folder().path(), {}).findings, testing::IsEmpty());
}

TEST(Playtests, PressAGamesOwnActionsAndTheCheckerTrustsItsAbilities) {
    Scene scene;
    const std::string loft =
        island + moat + "[[entity]]\nid = 'coin'\ntype = 'pickup'\nitem = 'coin'\nposition = [0, 9, 0]";
    scene.game("items.coin = {}\nflags.rung = 0\nactions.ring = {}\nparty = ['a']\ncharacters.a.abilities = ['fly']")
        .map(loft);
    EXPECT_THAT(checkGame(scene.start().folder().path(), {}).findings,
                testing::ElementsAre(testing::Field(&Finding::code, "unreachable")));
    scene.script(R"(function abilities.fly(leader) leader:jump_to("coin") end
                    on("action", function() flags.rung = flags.rung + 1 assert(flags.rung < 2, "cracked") end))");
    EXPECT_THAT(checkGame(scene.folder().path(), {}).findings, testing::IsEmpty());

    scene.file("tests/it.lua",
               R"(press("ring") press("ability") wait(1) expect_equal(count("coin") + flag("rung"), 2))");
    const TestResult result = runPlaytest(gameOf(scene), "it");
    EXPECT_EQ(failureOf(result), "");
    replay(scene, result);
    EXPECT_THAT(failureOf(runMonkey(gameOf(scene), "main", 3000, 1)), HasSubstr("cracked"));
}

TEST(Playtests, WalkTalkChooseAndTravelByInputThatReplays) {
    Scene scene;
    const TestResult result = playtest(scene, R"(
        walk_to("coin")
        expect_equal(logged("item"), { "coin" })
        expect_equal(talk("clerk"), "Clerk: Toll!\nClerk: Well?\n")
        expect_equal(state().dialogue.choices, { "No", "Pay up" })
        expect_text(choose("Pay"), "Thanks")
        walk_to("road")
        expect_equal(state().map, "other")
        press("jump")
        expect(not state().player.grounded)
        wait_until(function() return state().player.grounded end)
        hold("right", 0.5)
        expect(state().player.position[1] > 2))");
    EXPECT_EQ(failureOf(result), "");
    replay(scene, result);
    EXPECT_EQ(scene.flag("paid"), true);
}

TEST(Playtests, TryEachChoiceFromOneSnapshotAndReplayOnlyWhatLedToTheEnd) {
    Scene scene;
    const TestResult result = playtest(scene, R"(
        talk("clerk")
        local asked, hash = snapshot(), state().hash
        for _ = 1, 2 do
          choose("Pay")
          talk("lamp")
          walk_to("road")
          restart()
          restore(asked)
          expect_equal({ flag("paid"), state().hash, logged("save") }, { false, hash, {} })
        end
        for _ = 1, 1500 do restore(snapshot()) end
        restore(asked)
        choose("No")
        restore({}))");
    EXPECT_THAT(failureOf(result),
                HasSubstr("it.lua:15: error: argument 1 of \"restore\" must be what snapshot() gave"));
    replay(scene, result);
    EXPECT_EQ(scene.flag("paid"), false);
}

TEST(Playtests, WalkToSpringsAndToPickupsInTheAir) {
    using map_text::entity;
    const auto coinAt = [](std::string_view position) { return entity("coin", "pickup", position, "item = 'coin'"); };
    const std::string pad = entity("pad", "spring", "3, 0, 0");
    const std::string thrower = entity("pad", "spring", "3, 0, 0", "target = [-4, 0, 4]; arc = 16");
    const std::string takesCoin = "walk_to('coin') expect_equal(logged('item'), { 'coin' })";
    const std::vector<std::pair<std::string, std::string>> cases{
        {thrower, "walk_to('pad') expect(state().player.position[1] < -3.5)"},
        {entity("pad", "spring", "3, 0, 0", "target = [-4, 0, 4]; falling_only = true"),
         "walk_to('pad') expect(state().player.position[1] < -3.5)"},
        {pad, "walk_to('pad')"},
        {pad + coinAt("3, 5.5, 0"), takesCoin},
        {pad + coinAt("4.5, 5, 2"), takesCoin},
        {thrower + coinAt("-0.5, 8.5, 2"), takesCoin},
        {coinAt("3, 2, 0"), takesCoin},
    };
    const auto load = [](Scene& scene, const std::string& things, const std::string& lua) {
        return gameOf(scene.game("items.coin = {}").map(island + moat + things).file("tests/it.lua", lua));
    };
    for (const auto& [things, lua] : cases) {
        Scene scene;
        const auto game = load(scene, things, lua + " expect(state().player.grounded)");
        EXPECT_EQ(failureOf(runPlaytest(game, "it")), "") << things;
        for (const Finding& finding : checkGame(game->folder, {}).findings) {
            EXPECT_NE(finding.code, "unreachable") << things;
        }
    }
    Scene scene;
    EXPECT_THAT(failureOf(runPlaytest(load(scene, pad + coinAt("3, 12, 0"), takesCoin), "it")), HasSubstr("no way"));
}

TEST(Playtests, StartAnywhereWithAnything) {
    for (const char* options : {"map = 'other'", "map = 'other', at = { 3, 0, 1 }, items = { coin = 2 }"}) {
        Scene scene;
        const TestResult result =
            playtest(scene, std::string("start({ flags = { Quest = { name = '1 # 2' } }, ") + options + "}) wait(1)");
        EXPECT_EQ(failureOf(result), "");
        replay(scene, result);
        EXPECT_EQ(scene.world().map->id, "other");
        EXPECT_EQ(scene.flag("Quest.name"), "1 # 2");
        const bool isPlaced = std::string_view(options).contains("items");
        EXPECT_EQ(scene.world().progress.countOf("coin"), isPlaced ? 2 : 0);
        EXPECT_NEAR(scene.position().x, isPlaced ? 3 : 0, 0.01);
    }
}

TEST(Playtests, StartWithAGuestWhomOnlySomeMapsAdmit) {
    Scene scene;
    EXPECT_EQ(failureOf(playtest(scene, R"(
        start({ followers = { "stranger" }, flags = { paid = true } })
        expect_equal(#state().chain, 2)
        walk_to("road")
        expect_equal(state().chain[3].character, "stranger"))")),
              "");
}

TEST(Playtests, SteerTowardsAPointWhereverTheCameraLooks) {
    Scene scene;
    scene.map("camera = { mode = 'orbit', heading = 123 }" + island).file("tests/it.lua", R"(
        hold("", 2, { 4, 0, -3 })
        hold("jump", 0.2, "start"))");
    const TestResult result = runPlaytest(gameOf(scene), "it");
    EXPECT_EQ(failureOf(result), "");
    replay(scene, result);
    EXPECT_GT(scene.position().y, 0.5);
    EXPECT_NEAR(scene.position().x, 3.2, 0.4);
    EXPECT_NEAR(scene.position().z, -0.75 * scene.position().x, 0.1);
}

TEST(Playtests, GoFromTheTitleToASaveAndBackThroughTheMenus) {
    Scene scene;
    const TestResult result = playtest(scene, R"(
        start({ title = true })
        hold("right", 1)
        choose("New game")
        expect_equal(state().player.position[1], 0)
        lead("c")
        talk("lamp")
        walk_to("coin")
        press("menu") choose("Party") choose("b") choose("Resume")
        expect_equal(state().player.character, "b")
        restart()
        choose("Continue") choose(1)
        expect_equal(state().player.character, "c")
        expect_equal(count("coin"), 0)
        expect_equal(logged("save"), { "1" })
        walk_to("coin"))");
    EXPECT_EQ(failureOf(result), "");
    replay(scene, result);
    EXPECT_EQ(scene.world().progress.countOf("coin"), 1);
}

TEST(Playtests, ShareCodeThatRunsOnceAndFailsWhereItIsWritten) {
    const auto failureWith = [](std::string_view library, std::string_view lua) {
        Scene scene;
        return failureOf(playtest(scene.file("tests/lib/walks.lua", library), lua));
    };
    EXPECT_EQ(failureWith("runs = (runs or 0) + 1 return { fetch = function() walk_to('coin') end }",
                          "require('lib.walks') require('lib.walks').fetch() expect(runs == 1 and count('coin') == 1)"),
              "");
    EXPECT_THAT(failureWith("return function()\n expect(1 > 2)\nend", "require('lib.walks')()"),
                HasSubstr("tests/lib/walks.lua:2: error: this is not so: expect(1 > 2)"));
    EXPECT_THAT(failureWith("\nx = = 1", "pcall(require, 'lib.walks')"), HasSubstr("tests/lib/walks.lua:2: error"));
    EXPECT_THAT(failureWith("require('it')", "require('lib.walks')"), HasSubstr("requires itself"));
}

TEST(Playtests, AFailureSaysWhereAndWhat) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"expect(flag('paid'))", "this is not so: expect(flag('paid'))"},
        {"expect(nil, 'a key')", "expected a key"},
        {"expect_equal(count('coin'), 3)", "expected 3, but got 0"},
        {"expect_text('abc', 'x')", R"(expected a text with "x", but got "abc")"},
        {"pcall(expect, false)", "this is not so"},
        {"walk_to('alarm') wait(1)", "the game reported scripts/main.lua:1: error: oops"},
        {"walk_to('cloud')", R"(there is no way to "cloud")"},
        {"walk_to('clerc')", R"(did you mean "clerk"?)"},
        {"walk_to('road')", R"("road" is locked)"},
        {"talk('clerk') walk_to('coin')", R"(stopped by the line "Well?")"},
        {"talk('clerk') choose(3)", R"(expected the choice 3, but they are ["No", "Pay up"])"},
        {"choose('No')", "none is on offer"},
        {"press('jmup')", R"(did you mean "jump"?)"},
        {"start({ map = 'x' })", "the game does not start"},
        {R"(start({ flags = { paid = "a\nb" } }))", "a line break"},
        {"start({ title = true, map = 'other' })", "starts where the game says"},
        {"start({ title = true }) walk_to('coin')", "stopped by the title menu"},
        {"restart() choose('Continue')", R"(but they are ["New game")"},
        {"start({ followers = { 'strangr' } })", R"(did you mean "stranger"?)"},
        {"lead('stranger')", R"("stranger" did not take the lead)"},
        {"require('lib.nothing')", R"(cannot require "tests/lib/nothing.lua")"},
        {"require('/../../game')", "cannot require"},
        {"wait() start()", "only once"},
        {"wait_until(function() end, 1)", "did not happen within 1 s"},
        {"while true do pcall(wait, 60) end", "30 minutes"},
        {"while true do count('coin') end", "200,000 calls"},
        {"while true do end", "instructions"},
        {"x = = 1", "near"},
    };
    for (const auto& [lua, expected] : cases) {
        Scene scene;
        const std::string failure = failureOf(playtest(scene, "-- A test.\n" + lua));
        EXPECT_THAT(failure, HasSubstr("tests/it.lua:2: error: ")) << lua;
        EXPECT_THAT(failure, HasSubstr(expected)) << lua;
    }
}

TEST(Playtests, JunitKeepsTextAsText) {
    const std::vector<TestResult> results{{"é"},
                                          {"a<b", Diagnostic{Severity::Error, {"t.lua", 2}, "\"x\" & ]]>\n\x01\xFF"}}};
    const std::string xml = junitXml("game", results);
    EXPECT_THAT(xml, HasSubstr(R"(tests="2" failures="1")"));
    EXPECT_THAT(xml, HasSubstr(R"(name="é"/>)"));
    EXPECT_THAT(xml, HasSubstr(R"(name="a&#60;b")"));
    EXPECT_THAT(xml, HasSubstr(R"(message="&#34;x&#34; &#38; ]]&#62;&#10;??")"));
}

TEST(Monkey, PassesASoundMapAlikeOnEveryRunAndNeverQuits) {
    Scene scene;
    const auto game = gameOf(scene.map(island + moat));
    const TestResult result = runMonkey(game, "main", 20'000, 1);
    EXPECT_EQ(failureOf(result), "");
    EXPECT_GE(result.inputs.size(), 20'000);
    EXPECT_EQ(runMonkey(game, "main", 20'000, 1).hash, result.hash);
}

TEST(Monkey, FindsEachKindOfFaultAndLeavesAReplayOfIt) {
    Scene scene;
    const TestResult fall = runMonkey(gameOf(scene.map(island)), "main", 5000, 1);
    EXPECT_THAT(failureOf(fall), HasSubstr("fell out of the world"));
    replay(scene, fall);
    EXPECT_LT(scene.position().y, -30);
    scene.map(island + "[[silence]]\ncode = 'out-of-bounds'\nreason = 'It floats.'");
    EXPECT_EQ(failureOf(runMonkey(gameOf(scene), "main", 5000, 1)), "");

    scene.map("on_enter = 'hang'" + island).script("function events.hang() wait(9999) end");
    EXPECT_THAT(failureOf(runMonkey(gameOf(scene), "main", 10, 1)), HasSubstr("the locks held are: cutscene"));
}

TEST(Monkey, AcceptsAFallWithoutControlOnlyIfItEndsInAHazard) {
    const std::string gasp = R"(
        [[entity]]
        id = "gasp"
        type = "trigger"
        position = [0, -8, 0]
        size = [300, 2, 300]
        event = "gasp"
    )";
    Scene scene;
    scene.script("function events.gasp() wait(3) end");
    const auto failureWithBottomAt = [&](const std::string& killY) {
        return failureOf(runMonkey(gameOf(scene.map("kill_y = " + killY + island + moat + gasp)), "main", 5000, 1));
    };
    EXPECT_EQ(failureWithBottomAt("-26"), "");
    EXPECT_THAT(failureWithBottomAt("-40"), HasSubstr("fell out of the world"));
}

TEST(Monkey, ShortensItsReplayToWhatTheFaultNeeds) {
    Scene scene;
    scene.map(meadow).script("on('menu', function() error('oops') end)");
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const TestResult result = runMonkey(gameOf(scene), "main", 20'000, seed);
        EXPECT_THAT(failureOf(result), HasSubstr("oops"));
        EXPECT_EQ(result.inputs.size(), 1);
    }
}

TEST(Playtests, WalkToWhatLiesBeyondAConveyorOrOnIt) {
    using map_text::entity;
    const std::string islands = island + map_text::scenery("20, -1, 0", "12, 1, 12") + moat;
    for (const char* heading : {"east", "west", "north"}) {
        Scene scene;
        scene.game("items.coin = {}").file("tests/it.lua", R"(
            walk_to("coin")
            expect_equal(logged("item"), { "coin" })
            walk_to("middle")
            expect(math.abs(state().player.position[1] - 10) < 0.2)
            walk_to("start")
            expect_equal(logged("respawn"), {}))");
        scene.map(islands + entity("middle", "marker", "10, 0, 0") +
                  entity("belt", "conveyor", "10, -0.2, 0",
                         fmt::format("size = [8, 0.2, 8]; speed = 4; heading = '{}'", heading)) +
                  entity("coin", "pickup", "20, 0, 0", "item = 'coin'"));
        EXPECT_EQ(failureOf(runPlaytest(gameOf(scene), "it")), "") << heading;
    }
}

} // namespace
} // namespace diorama
