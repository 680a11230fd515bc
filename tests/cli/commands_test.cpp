#include "base/text.h"
#include "support/scene.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/wait.h>

namespace diorama {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs a shell command in the scene's folder with no display, in which `diorama` is the real program.
Outcome shell(const Scene& scene, const std::string& command) {
    const std::string line =
        fmt::format("cd '{0}' && unset DISPLAY WAYLAND_DISPLAY && export PATH='{1}':\"$PATH\" XDG_DATA_HOME='{0}/data' "
                    "SDL_AUDIODRIVER=dummy && ({2}) >out 2>err </dev/null",
                    scene.folder().path().string(), DIORAMA_BINARY_DIR, command);
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), scene.folder().read("out"), scene.folder().read("err")};
}

std::string hashIn(const std::string& state) {
    return state.substr(state.find("\"hash\""), 25);
}

Scene& smallGame(Scene& scene) {
    scene.game("title = 'Small'\n[flags]\nword = ''")
        .file("talk.dialogue", "~ start\nOwl: Who?\n- Me\n\tOwl: Oh.\n- You\n\tOwl: No.\n");
    return scene
        .map("camera.mode = 'orbit'\n" + meadow + R"([[entity]]
        id = "lamp"
        type = "marker"
        reach = 99
        interact = { kind = "save" })")
        .start();
}

TEST(Run, TracesEveryTickAndPrintsTheLast) {
    Scene scene;
    const Outcome outcome = shell(smallGame(scene).file("in", "\xEF\xBB\xBF@flag word=é\r\n2 right\r\n1 jump\r\n"),
                                  "diorama run . --input in --trace trace");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, AllOf(StartsWith(R"({"tick":3,)"), HasSubstr(R"("word":"é")")));
    const std::string trace = scene.folder().read("trace");
    EXPECT_THAT(trace, AllOf(StartsWith(R"({"tick":1,)"), testing::EndsWith(outcome.out)));
    EXPECT_EQ(std::ranges::count(trace, '\n'), 3);
    EXPECT_THAT(shell(scene, "diorama run . --input in --ticks 010 --flag word=x").out,
                AllOf(StartsWith(R"({"tick":10,)"), HasSubstr(R"("word":"x")")));
}

TEST(Fight, CountsTheResultsOfFreshStartsWithOtherSeeds) {
    Scene scene;
    scene.script(R"(function battle.auto(encounter, options)
                      assert(not state.fought) state.fought = true
                      return math.random() < options.skill and "won" or encounter.otherwise, { turns = 3 }
                    end)");
    const std::string fight = "diorama fight . --encounter '{ otherwise = \"fled\" }' --json ";
    EXPECT_EQ(shell(smallGame(scene), fight + "--runs 7 --skill 0").out,
              "{\"won\":0,\"lost\":0,\"fled\":7,\"turns\":3.0}\n");
    EXPECT_THAT(shell(scene, fight + "--skill 0.45").out, testing::ContainsRegex(R"("won":4[0-9][0-9],)"));
    EXPECT_EQ(shell(scene, fight + "--skill 2").status, 2);
    EXPECT_EQ(shell(scene, "diorama fight . --encounter '{ a = '").status, 2);
    EXPECT_THAT(shell(scene, "diorama fight . --encounter '{}' --skill 0").err, HasSubstr("must return"));
}

TEST(Run, WritesSavesOnlyWhenAsked) {
    Scene scene;
    smallGame(scene).file("in", "9 right\n9\n1 interact");
    EXPECT_EQ(shell(scene, "diorama run . --input in && test ! -e data").status, 0);
    const Outcome loaded =
        shell(scene, "diorama run . --input in --saves s >/dev/null && diorama run . --saves s --load 1");
    EXPECT_THAT(loaded.out, HasSubstr(R"("heading":90.0,"grounded":true)"));
}

TEST(Run, TakesAScreenshotWithNoDisplay) {
    Scene scene;
    EXPECT_EQ(shell(smallGame(scene), "diorama run . --screenshot shot.png").err, "");
    EXPECT_THAT(scene.folder().read("shot.png"), StartsWith("\x89PNG"));
}

TEST(Run, FilmsEverySecondTickFromTheOneAskedFor) {
    Scene scene;
    smallGame(scene).file("in", "9 right");
    const Outcome outcome = shell(scene, "diorama run . --input in --film a/b --film-from 6 >state && ls a/b");
    EXPECT_EQ(outcome.out, "000000.png\n000001.png\n");
    EXPECT_THAT(scene.folder().read("a/b/000001.png"),
                AllOf(StartsWith("\x89PNG"), testing::Not(scene.folder().read("a/b/000000.png"))));
    EXPECT_THAT(shell(scene, "diorama run . --input in --film in/b").err, HasSubstr("cannot write"));
}

TEST(Test, WritesTheReplayOfATestThatPasses) {
    Scene scene;
    smallGame(scene).file("tests/stroll.lua", "hold('right', 0.5) print(state().hash)");
    const Outcome tested = shell(scene, "diorama test . --replays seen");
    EXPECT_EQ(tested.status, 0);
    EXPECT_THAT(hashIn(shell(scene, "diorama run . --input seen/stroll.input").out),
                HasSubstr(tested.err.substr(0, 16)));
}

TEST(CommandLine, ExitStatusTellsWhoseFaultItIs) {
    const std::vector<std::tuple<std::string, int, std::string>> cases{
        {"", 2, "Usage"},
        {"rnu .", 2, R"(did you mean "run"?)"},
        {"run", 2, "GAME"},
        {"run . --ticks -1", 2, "whole number"},
        {"run . --flag word", 2, "NAME=VALUE"},
        {"run . --fast", 2, "--fast"},
        {"run nowhere", 1, "not a game's folder"},
        {"run . --map mian", 2, R"(did you mean "main"?)"},
        {"run . --spawn strat", 2, R"(did you mean "start"?)"},
        {"run . --flag wrod=1", 2, R"(did you mean "word"?)"},
        {"run . --input none", 1, "none: error: no such file"},
        {"run . --trace no/where --ticks 1", 1, "cannot write the trace"},
        {"run . --map bad", 1, R"(maps/bad.toml:2:1: error: unknown key "postion"; did you mean "position"?)"},
        {"run . --map faulty --ticks 5", 1, "unknown event"},
        {"play .", 1, "no display"},
    };
    Scene scene;
    smallGame(scene).map("[[scenery]]\npostion = [0, 0, 0]", "bad").map("on_enter = 'gone'\n" + meadow, "faulty");
    for (const auto& [arguments, status, message] : cases) {
        const Outcome outcome = shell(scene, "timeout 60 diorama " + arguments);
        EXPECT_EQ(outcome.status, status) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(message)) << arguments;
    }
}

TEST(CommandLine, TalksAndWritesStrings) {
    Scene scene;
    EXPECT_THAT(shell(smallGame(scene), "diorama talk talk.dialogue --choose 2").out,
                AllOf(StartsWith("Owl: Who?\n  1) Me\n  2) You\n"), HasSubstr("Owl: No.")));
    EXPECT_EQ(shell(scene, "diorama strings .").status, 0);
    EXPECT_THAT(scene.folder().read("locale/small.pot"), HasSubstr(R"(msgid "Who?")"));
}

TEST(Check, TheSampleIsClean) {
    const Outcome outcome = shell(Scene(), "diorama check '" DIORAMA_SOURCE_DIR "/examples/lantern-hollow' --json");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::Not(HasSubstr("severity")));
}

TEST(Check, ALeaksReplayEndsOnTheWrongSideOfItsDoor) {
    Scene scene;
    scene
        .map(meadow + R"([[entity]]
        id = "door"
        type = "door"
        to = "hut"
        position = [0, 0, -4]
        enter_to = [0, 0, -6]
        exit_to = [0, 0, -2]
        [[inside]]
        id = "hut")")
        .start();
    const Outcome checked = shell(scene, "diorama check . --json --replays replays --pictures pictures");
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.out, HasSubstr("inside-leak"));
    EXPECT_THAT(scene.folder().read("pictures/main.svg"), HasSubstr("<svg"));
    const Outcome replayed = shell(scene, "diorama run . --input replays/*.input");
    EXPECT_EQ(replayed.status, 0);
    EXPECT_THAT(replayed.out,
                testing::AnyOf(AllOf(HasSubstr(R"("inside":null)"), testing::Not(HasSubstr(R"("kind":"enter")"))),
                               AllOf(HasSubstr(R"("inside":"hut")"), testing::Not(HasSubstr(R"("kind":"exit")")))));
}

TEST(Check, ItsCacheNeverChangesAResult) {
    Scene scene;
    scene.file("game/game.toml", "")
        .file("game/maps/a.toml", "scenery = [{ position = [0, -1, 0], size = [4, 1, 4] }]\n"
                                  "entity = [{ id = 'start', type = 'spawn' }]")
        .map(meadow)
        .start();
    const auto checkAfter = [&](const std::string& change, const std::string& options = "") {
        const Outcome outcome =
            shell(scene, change + " && XDG_CACHE_HOME=$PWD/cache diorama check game --json " + options);
        return fmt::format("{} {} {}", outcome.status, outcome.out, outcome.err);
    };
    const std::string reports = "cache/diorama/checks";
    const std::string first = checkAfter("true");
    EXPECT_THAT(first, HasSubstr("out-of-bounds"));
    const std::string kept = shell(scene, "ls -i " + reports).out;
    EXPECT_THAT(kept, HasSubstr(".report"));
    // A report that is used is not written again, whatever the dates of the game's files.
    EXPECT_EQ(checkAfter("touch game/maps/a.toml"), first);
    EXPECT_EQ(shell(scene, "ls -i " + reports).out, kept);

    EXPECT_EQ(checkAfter("sed -i s/out-of-bounds/out-of-BOUNDS/ " + reports + "/*"), first);
    EXPECT_EQ(checkAfter("truncate -s 30 " + reports + "/*"), first);
    EXPECT_EQ(checkAfter("true", "--pictures pictures"), first);
    EXPECT_THAT(scene.folder().read("pictures/a.svg"), HasSubstr("<svg"));
    const std::string sameSizeAndDate = "cp -p game/maps/a.toml old && sed -i s/start/begin/ game/maps/a.toml && "
                                        "touch -r old game/maps/a.toml";
    EXPECT_THAT(checkAfter(sameSizeAndDate), HasSubstr("begin"));
    EXPECT_EQ(checkAfter("cp old game/maps/a.toml && rm -r " + reports + " && touch " + reports), first);
}

TEST(Playtests, AFailureExitsWithOneAndLeavesAReplayAndAPicture) {
    Scene scene;
    smallGame(scene).file("tests/good.lua", "start()").file("tests/bad.lua", "start()\nerror('<no>')");
    const Outcome outcome = shell(scene, "diorama test . --junit junit.xml --out failures; echo $?; ls failures");
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("1 passed, 1 failed\n1\n"), HasSubstr("bad.input"), HasSubstr("bad.png")));
    EXPECT_THAT(scene.folder().read("junit.xml"), AllOf(HasSubstr("tests/bad.lua:2"), HasSubstr("&#60;no&#62;")));
    EXPECT_EQ(shell(scene, "diorama test . good").status, 0);
    EXPECT_EQ(shell(scene, "diorama test . absent").status, 2);
}

TEST(Play, WhatIsRecordedInAWindowReplaysHeadlessToTheSameHash) {
    Scene scene;
    const Outcome played =
        shell(smallGame(scene),
              "xvfb-run -a -s '-noreset -screen 0 1280x1024x24' '" DIORAMA_SOURCE_DIR "/tests/cli/play-by-keys'");
    ASSERT_EQ(played.status, 0) << played.err;
    EXPECT_THAT(scene.folder().read("recording"),
                AllOf(HasSubstr(" right"), HasSubstr("jump"), HasSubstr("mouse="), HasSubstr("menu")));
    EXPECT_TRUE(std::filesystem::exists(scene.folder().path() / "data/diorama/small/1.json"));
    EXPECT_THAT(scene.folder().read("data/diorama/small/player.settings"), HasSubstr(R"("master_volume": 7)"));
    EXPECT_EQ(hashIn(shell(scene, "diorama run . --input recording").out), hashIn(played.out));
}

TEST(Check, FindsMissingPortraitsAndLinesThatOverflowInAnyLanguage) {
    Scene scene;
    std::string words;
    for (int count = 0; count < 24; ++count) {
        words += " word";
    }
    scene
        .game("languages = ['en', 'fr']\ntheme = { dialogue = 'box', dialogue_rows = 1 }\n"
              "characters.ann.portraits = { default = 'face.svg', happy = 'face.svg' }")
        .file("face.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>)")
        .map("scenery = [{ size = [2, 1, 2] }]\nentity = [{ id = 'start', type = 'spawn', position = [0, 1, 0] }]")
        .script("function events.talk()\nsay('a.dialogue')\nui.message(tr('Short'))\nend")
        .file("a.dialogue", "Ann: Fine [#happy, #loud, #mood=calm]\nAnn: Short [#hapy]\nAnn: [[Fine|" + words +
                                "]]\nBo: Fine [#cross]")
        .file("locale/fr.po", "msgid \"Fine\"\nmsgstr \"Bien\"\n\nmsgid \"Short\"\nmsgstr \"" + words + "\"\n")
        .start();
    const std::string messages = shell(scene, "diorama check . 2>&1 | grep -e -overflow -e -portrait").out;
    EXPECT_THAT(split(messages, '\n'),
                testing::ElementsAre(AllOf(StartsWith("a.dialogue:2:"), HasSubstr(R"(did you mean "happy")")),
                                     AllOf(StartsWith("a.dialogue:3:"), HasSubstr("takes 2 rows")),
                                     AllOf(StartsWith("locale/fr.po:"), HasSubstr("a.dialogue:2")),
                                     AllOf(StartsWith("locale/fr.po:"), HasSubstr("scripts/main.lua:3")), ""));
}

TEST(Play, DevModeStartsOnceMendedAndReloadsWithThePartyWhereItStood) {
    Scene scene;
    smallGame(scene).script("this is no Lua");
    const Outcome played = shell(scene, "xvfb-run -a -s '-noreset -screen 0 1280x1024x24' '" DIORAMA_SOURCE_DIR
                                        "/tests/cli/edit-while-playing'");
    const std::string said = scene.folder().read(".said");
    ASSERT_EQ(played.status, 0) << played.err << said;
    const auto numberAfter = [&](const std::string& word) {
        return std::stod(said.substr(said.find(word) + word.size()));
    };
    EXPECT_GT(numberAfter("stood"), 2);
    EXPECT_NEAR(numberAfter("added"), numberAfter("stood"), 1e-3);
    EXPECT_THAT(said, testing::Not(HasSubstr("steered")));
}

TEST(Play, DevModeEndsWithItsInputInTheStateThatARunDoes) {
    Scene scene;
    smallGame(scene).file("in", "5 right\n1 interact\n4 jump\n");
    const Outcome played = shell(scene, "diorama play . --dev --input in");
    EXPECT_EQ(played.status, 0) << played.err;
    EXPECT_EQ(played.out, shell(scene, "diorama run . --input in").out);
}

} // namespace
} // namespace diorama
