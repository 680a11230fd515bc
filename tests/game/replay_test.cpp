#include "base/files.h"
#include "game/input_file.h"
#include "game/state_json.h"
#include "script/scripts.h"
#include "support/scene.h"

#include <gmock/gmock.h>

#include <sstream>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Input randomInput(Random& random) {
    Input input;
    for (const Action action : {Action::Jump, Action::Interact, Action::Ability, Action::Ability2, Action::Switch,
                                Action::Down, Action::CenterCamera}) {
        if (random.below(5) == 0) {
            input.held.add(action);
        }
    }
    for (int* axis : {&input.move.x, &input.move.y, &input.look.x, &input.mouseY}) {
        *axis = random.below(3) == 0 ? 0 : random.below(2001) - 1000;
    }
    input.mouseY /= 500;
    return input;
}

TEST(InputFiles, ReadAsDocumented) {
    Diagnostics diagnostics;
    const InputFile file = parseInputFile("@map old mill # here\n@flag tint=#fff\n @seed 7\n\n30 # stand\n 1\tright  "
                                          "jump \n20 move=0.5,-1 look = 1, 0 mouse=3,-4",
                                          "a.input", diagnostics)
                               .value();
    EXPECT_EQ(file.options.map, "old mill");
    EXPECT_EQ(file.options.seed, 7);
    EXPECT_THAT(file.options.flags, ElementsAre("tint=#fff"));
    EXPECT_THAT(file.spans, ElementsAre(InputSpan{30}, InputSpan{1, {{0b11000}}},
                                        InputSpan{20, {{}, {500, -1000}, {1000, 0}, 3, -4}}));
}

TEST(InputFiles, TakeAnyLetterCaseAndAnyKindOfSpace) {
    Diagnostics diagnostics;
    const InputFile file =
        parseInputFile("@Map\u00A0mill\u00A0\n@flag who=Jean\u00A0Luc\n\u300030\u00A0Right\u200B JUMP Move=1,\u202F0",
                       "a.input", diagnostics)
            .value();
    EXPECT_EQ(file.options.map, "mill");
    EXPECT_THAT(file.options.flags, ElementsAre("who=Jean\u00A0Luc"));
    EXPECT_THAT(file.spans, ElementsAre(InputSpan{30, {{0b11000}, {1000, 0}}}));
}

TEST(InputFiles, CarryItemsAndTheParty) {
    std::ostringstream text;
    const InputRecorder recorder(text, {.items = {"key=5", "nut=2", "key=0"}, .party = "bram, owl", .usualSlot = "3"});
    Diagnostics diagnostics;
    const StartOptions options = parseInputFile(text.str(), "a", diagnostics).value().options;
    Scene scene;
    scene
        .game("party = ['pip']\nfollowers = ['owl']\ncharacters = { pip = {}, bram = {}, owl = {} }\n"
              "items = { key = {}, nut = {} }")
        .script("function events.keep() game.save() end")
        .map("on_enter = 'keep'\n" + meadow)
        .start(options)
        .wait(5);
    const Progress& progress = scene.world().progress;
    EXPECT_EQ(progress.inventory, (ById<int>{{"nut", 2}}));
    EXPECT_THAT(progress.party, ElementsAre("bram", "owl"));
    EXPECT_THAT(progress.guests, ElementsAre());
    EXPECT_THAT(scene.logged(HappeningKind::Save), testing::AllOf(testing::Contains("3"), testing::Each("3")));

    EXPECT_THAT(scene.loadMessages({.items = {"kye=1"}}), HasSubstr(R"(unknown item "kye"; did you mean "key"?)"));
    EXPECT_THAT(scene.loadMessages({.items = {"key=-1"}}), HasSubstr("takes a whole number"));
    EXPECT_THAT(scene.loadMessages({.party = "pip,"}), HasSubstr(R"(unknown character "")"));
    EXPECT_THAT(scene.loadMessages({.party = "pip,pip"}), HasSubstr("in the party twice"));
}

TEST(InputFiles, FaultsHaveLineColumnAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"5 rigth", R"(a:1:3: error: unknown action "rigth"; did you mean "right"?)"},
        {"right", "a:1:1: error: expected a number of ticks"},
        {"-5 up", "a:1:1: error: expected a number of ticks"},
        {"1.5 up", "a:1:1: error: expected a number of ticks"},
        {"1 move=2,0", "a:1:3: error: write move=X,Y"},
        {"1 move=0,5,0,5", "a:1:3: error: write move=X,Y"},
        {"1 look=nan,0", "a:1:3: error: write look=X,Y"},
        {"1 =", "a:1:3: error: unknown stick"},
        {"1\n@map a", "a:2:1: error: options come before"},
        {"@spwan a", R"(did you mean "@spawn"?)"},
        {"@flag a", "a:1:7: error: write @flag NAME=VALUE"},
        {"@item a", "a:1:7: error: write @item NAME=COUNT"},
        {"@seed -1", "a:1:7: error: a seed is a whole number"},
    };
    for (const auto& [text, message] : cases) {
        Diagnostics diagnostics;
        EXPECT_FALSE(parseInputFile(text, "a", diagnostics)) << text;
        EXPECT_THAT(diagnostics.text(), HasSubstr(message));
    }
}

TEST(InputFileProperty, ARecordingReadsBackWithoutLoss) {
    Random random{3};
    std::ostringstream text;
    InputRecorder recorder(
        text, {.map = "a # b", .seed = UINT64_MAX, .flags = {"x=1 # 2"}, .slots = {{"1", R"({"a": "\" #"})"}}});
    std::vector<Input> played;
    for (int span = 0; span < 300; ++span) {
        const Input input = randomInput(random);
        played.insert(played.end(), 1 + random.below(3), input);
    }
    std::ranges::for_each(played, [&](const Input& input) { recorder.add(input); });
    recorder.finish("0");

    Diagnostics diagnostics;
    const InputFile file = parseInputFile(text.str(), "a", diagnostics).value();
    EXPECT_EQ(file.options.map, "a # b");
    EXPECT_EQ(file.options.seed, UINT64_MAX);
    EXPECT_THAT(file.options.flags, ElementsAre(R"(x="1 # 2")"));
    EXPECT_EQ(file.options.slots.at("1"), R"({"a": "\" #"})");
    std::vector<Input> replayed;
    for (InputPlayer player(file.spans); !player.isOver();) {
        replayed.push_back(player.next());
    }
    EXPECT_EQ(replayed, played);
}

TEST(State, HasEveryFieldOfTheContract) {
    Scene scene;
    scene
        .game(
            "party = ['pip', 'bram']\nflags = { Quest.acorns = 0, word = 'é\"' }\n[characters.pip]\n[characters.bram]")
        .map(meadow)
        .start()
        .play("1 jump");
    EXPECT_EQ(
        stateJson(scene.playthrough(), scene.log()),
        R"({"tick":1,"hash":")" + scene.playthrough().hash() +
            R"(","map":"main","suspended":[],"inside":null,"fade":1.0,"locks":[],"music":null,"stealth":false,)"
            R"("player":{"character":"pip","position":[0.0,0.161111,0.0],"heading":0.0,"grounded":false,"ability":null,"clip":null},)"
            R"("chain":[{"character":"bram","role":"party","position":[0.0,0.0,0.0],"close":false}],)"
            R"("camera":{"mode":"stage","eye":[0.0,3.664526,7.733956],"heading":0.0,"pitch":10.0,"offset":[0.0,2.25,8.25],"field_of_view":50.0},)"
            R"("entities":{"start":{"position":[0.0,0.0,0.0],"heading":0.0,"scale":[1.0,1.0,1.0],"solid":false,"visible":true,"shown":true,"running":true,"clip":null}},)"
            R"("flags":{"Quest.acorns":0,"word":"é\""},"inventory":{},"heard_music":[],"dialogue":null,"list":null,)"
            R"("log":[{"tick":1,"kind":"sound","id":"jump"}]})");
}

/// Random play over a game that has a little of everything. CI runs this under GCC and Clang, optimised and not.
TEST(Determinism, TheHashIsPinned) {
    Diagnostics diagnostics;
    const auto game = loadGame(DIORAMA_SOURCE_DIR "/tests/fixtures/game-1", diagnostics);
    ASSERT_TRUE(game) << diagnostics.text();
    std::optional<Playthrough> playthrough = Playthrough::start(game, {.seed = 5}, diagnostics);
    ASSERT_TRUE(playthrough) << diagnostics.text();
    Random random{11};
    std::set<HappeningKind> seen;
    for (int span = 0; span < 500; ++span) {
        const Input input = randomInput(random);
        for (int tick = 0; tick < 16; ++tick) {
            playthrough->step(input);
            for (const LogEntry& entry : playthrough->log()) {
                seen.insert(entry.happening.kind);
            }
        }
    }
    using enum HappeningKind;
    EXPECT_THAT(
        seen, testing::AllOf(testing::IsSupersetOf({Enter, Exit, Map, JumpEnd, Spotted, Event, Item, Battle, Respawn}),
                             testing::Not(testing::Contains(Error))));
    EXPECT_EQ(playthrough->hash(), "0d050b0fb52a4632") << "If the simulation was meant to change, pin the new hash.";
}

TEST(Fixtures, ASaveOfEachFormatOpensWithAllItsTables) {
    const std::filesystem::path fixtures = DIORAMA_SOURCE_DIR "/tests/fixtures";
    for (const char* folder : {"save-1-tables", "save-2"}) {
        Diagnostics diagnostics;
        const auto playthrough = Playthrough::start(loadGame(fixtures / "game-1", diagnostics),
                                                    {.load = "1", .saves = fixtures / folder}, diagnostics);
        ASSERT_EQ(diagnostics.text(), "") << folder;
        EXPECT_EQ(playthrough->world().progress.countOf("acorn"), 3) << folder;
        EXPECT_TRUE(playthrough->world().entities[playthrough->world().map->entityIndices.at("nut")].removed) << folder;
        const auto loaded = playthrough->scripts().machine.load("check.lua", R"(
            assert(state.spot.y == 2 and state.bag[2].name == "é" and #state.bag == 3 and next(state.bag[3]) == nil)
            assert(state[true] == 1 / 0 and state[2.5] == "\255" and math.type(state.bag[1]) == "float"))");
        EXPECT_TRUE(loaded) << folder;
    }
}

TEST(Fixtures, TheFirstFormatsStillOpen) {
    const std::filesystem::path fixtures = DIORAMA_SOURCE_DIR "/tests/fixtures";
    Diagnostics diagnostics;
    const InputFile input =
        parseInputFile(readTextFile(fixtures / "input-1.input", "").value(), "input", diagnostics).value();
    std::optional<Playthrough> playthrough = Playthrough::start(
        loadGame(fixtures / "game-1", diagnostics), input.options.over({.saves = fixtures / "save-1"}), diagnostics);
    ASSERT_EQ(diagnostics.text(), "");
    EXPECT_EQ(playthrough->world().progress.countOf("acorn"), 2);
    EXPECT_EQ(playthrough->world().map->idOf(playthrough->world().place), "hut");
    for (InputPlayer player(input.spans); !player.isOver();) {
        playthrough->step(player.next());
    }
    EXPECT_EQ(playthrough->world().place, Place::Outside);
}

} // namespace
} // namespace diorama
