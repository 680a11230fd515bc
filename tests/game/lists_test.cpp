#include "game/input_file.h"
#include "game/state_json.h"
#include "support/scene.h"

#include <gmock/gmock.h>

#include <sstream>

namespace diorama {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Lists : public testing::Test {
protected:
    Lists() { scene.game("flags = { got = 'none', n = 0 }\nitems.sword = {}"); }

    /// Runs some Lua, from its line 2 on, as the map's first event.
    Scene& run(const std::string& lua, const std::string& rest = "") {
        scene.map("on_enter = 'go'" + meadow).script("function events.go()\n" + lua + "\nend\n" + rest);
        return scene.start().play("1");
    }

    /// Keeps all that `ui.list` gives in the flag "got".
    Scene& ask(const std::string& arguments) {
        return run("local item, tab = ui.list(" + arguments +
                   ") flags.got = tostring(item) .. (tab and '/' .. tab or '')");
    }

    /// Presses each action in turn.
    void tap(std::initializer_list<std::string> actions) {
        for (const std::string& action : actions) {
            scene.play("1 " + action + "; 1");
        }
    }

    std::string json() { return stateJson(scene.playthrough(), {}); }
    const Menu& menu() { return scene.playthrough().state().menu; }
    std::size_t selected() { return menu().lists.back().selected + 1; }
    std::vector<std::string> errors() { return scene.logged(HappeningKind::Error); }

    Scene scene;
};

TEST_F(Lists, WaitForAChoiceUnderTheMenuLock) {
    ask("{ 'Berry', { text = 'Sword', detail = 20, icon = 'sword', help = 'Sharp.', price = 20 }, 7 }, "
        "{ title = 'Shop', selected = 2 }");
    EXPECT_THAT(json(), AllOf(HasSubstr(R"("list":{"title":"Shop","items":["Berry","Sword","7"],"selected":2})"),
                              HasSubstr(R"("locks":["cutscene","menu"])")));
    tap({"down", "down", "interact"});
    EXPECT_EQ(scene.flag("got"), "1");
    EXPECT_THAT(json(), AllOf(HasSubstr(R"("list":null)"), HasSubstr(R"("locks":[])")));
}

TEST_F(Lists, GiveNilWhenCancelledAndThatPressDoesNothingElse) {
    for (const char* action : {"cancel", "menu"}) {
        ask("{ 'a' }");
        tap({action});
        EXPECT_EQ(scene.flag("got"), "nil");
        EXPECT_FALSE(scene.world().locks.any());
        ask("{ 'a' }, { cancel = false }");
        tap({action});
        EXPECT_EQ(scene.flag("got"), "none");
    }
}

TEST_F(Lists, ADisabledItemCanBeSelectedButNotChosen) {
    ask("{ 'a', { text = 'b', enabled = false } }");
    tap({"down", "interact"});
    EXPECT_EQ(selected(), 2U);
    EXPECT_EQ(scene.flag("got"), "none");
}

TEST_F(Lists, AnEmptyOneCanOnlyBeLeft) {
    ask("{}, { selected = 3 }");
    tap({"down", "interact", "point=1"});
    EXPECT_THAT(json(), HasSubstr(R"("items":[],"selected":null)"));
    tap({"cancel"});
    EXPECT_EQ(scene.flag("got"), "nil");
    EXPECT_EQ(ask("{}, { cancel = false }").play("1").flag("got"), "nil");
}

TEST_F(Lists, AGridKeepsItsColumnAndReachesAShortLastRow) {
    ask("{ 1, 2, 3, 4, 5, 6, 7 }, { columns = 3 }");
    std::vector<std::size_t> visited;
    for (const char* action : {"right", "down", "down", "down", "left", "up"}) {
        tap({action});
        visited.push_back(selected());
    }
    EXPECT_THAT(visited, ElementsAre(2, 5, 7, 1, 7, 4));
}

TEST_F(Lists, TabsTurnByTheShoulderButtonsAndThePointer) {
    ask("function(tab) return { 'x', 'in ' .. tab } end, { tabs = { 'A', 'B', 'C' }, tab = 2 }");
    for (const auto& [action, text] : {std::pair("ability2", "in 3"),
                                       {"switch", "in 1"},
                                       {"center_camera", "in 3"},
                                       {"left", "in 3"},
                                       {"tab=1", "in 1"},
                                       {"tab=9", "in 1"}}) {
        tap({action});
        EXPECT_THAT(json(), HasSubstr(text)) << action;
    }
    tap({"tab=3 point=2 interact"});
    EXPECT_EQ(scene.flag("got"), "2/3");
}

TEST_F(Lists, AnItemsFunctionsRunWhileItsListStaysOpenAndThenItIsListedAfresh) {
    ask(R"(function() return {
        { text = 'n is ' .. flags.n, adjust = function(by) flags.n = flags.n + by end },
        { text = 'more', run = function() ui.message('Which?') return ui.list({ 'stay', 'leave' }) == 2 end },
    } end)");
    tap({"right", "right", "left", "interact"});
    EXPECT_THAT(json(), HasSubstr("n is 2"));
    tap({"down", "interact", "interact", "interact"});
    EXPECT_EQ(menu().lists.size(), 2U);
    tap({"interact"});
    EXPECT_EQ(menu().lists.size(), 1U);
    tap({"interact", "interact", "interact", "down", "interact"});
    EXPECT_EQ(scene.flag("got"), "2");
    EXPECT_FALSE(scene.world().locks.any());
}

TEST_F(Lists, TheTopOneTakesTheInputAndOtherBranchesGoOn) {
    run(R"(parallel(function() flags.got = tostring(ui.list({ 'a', 'b' }, { draw = function(i) state.under = i end })) end,
                    function() wait(0.1) flags.n = ui.list({ 'x', 'y', 'z' }, { title = 'Top' }) + state.under end))");
    scene.play("10");
    EXPECT_THAT(json(), HasSubstr(R"("title":"Top")"));
    tap({"up", "interact"});
    EXPECT_EQ(scene.flag("n"), 4);
    EXPECT_TRUE(scene.holds(Lock::Menu));
    tap({"down", "interact"});
    EXPECT_EQ(scene.flag("got"), "2");
}

TEST_F(Lists, WorkInDialogueInBattleAndInABehaviour) {
    const std::string pick = "function pick() flags.n = flags.n + ui.list({ 'a', 'b' }) return 'won' end\n";
    scene.file("a.dialogue", "do pick()\nDone.");
    run("say('a.dialogue')", pick).play("1; 1 down; 1 interact; 1");
    EXPECT_EQ(scene.flag("n"), 2);
    EXPECT_THAT(json(), HasSubstr(R"("text":"Done.")"));

    run("flags.got = battle.start()", pick + "battle.handler = pick").play("30; 1 down; 1 interact; 1");
    EXPECT_EQ(scene.flag("n"), 2);
    EXPECT_EQ(scene.flag("got"), "won");

    scene.script(pick + "function behaviors.ask() pick() wait(100) end")
        .map(meadow + "[[entity]]\nid = 'a'\ntype = 'npc'\nposition = [5, 0, 0]\nbehavior = 'ask'");
    scene.start().play("2; 1 down; 1 interact; 1");
    EXPECT_EQ(scene.flag("n"), 2);
    EXPECT_FALSE(scene.world().locks.any());
}

TEST_F(Lists, CloseWhenTheirScriptFails) {
    run("parallel(function() ui.list({ { text = 'a', run = function() ui.list({ 'b' }) end } }) end,\n"
        "function() wait(0.5) error('oops') end)");
    tap({"interact"});
    EXPECT_EQ(menu().lists.size(), 2U);
    scene.play("30");
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("main.lua:3: error: oops")));
    EXPECT_FALSE(scene.world().locks.any());
}

TEST_F(Lists, AnItemThatWaitsForTheMapIsAnErrorAndNoHang) {
    ask("{ { text = 'a', run = function() entity('player'):walk_to({ 5, 0, 0 }) end } }");
    tap({"interact"});
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("the map stands still")));
    tap({"cancel"});
    EXPECT_FALSE(scene.world().locks.any());
}

TEST_F(Lists, AWrongArgumentIsAnErrorAtItsLine) {
    for (const auto& [arguments, message] : {std::pair("'a'", "a list of items"),
                                             {"{ a = 1 }", "must be a list"},
                                             {"{ 'a', true }", "in item 2 of the list, it must be a string"},
                                             {"{ { detail = 'a' } }", "needs a \"text\""},
                                             {"{ { text = 'a', enabeld = false } }", "did you mean \"enabled\""},
                                             {"{ { text = 'a', enabled = 0 } }", "true or false"},
                                             {"{ { text = 'a', icon = 'swrod' } }", "did you mean \"sword\""},
                                             {"{ { text = 'a', bar = 0 / 0 } }", "from 0 to 1"},
                                             {"{ { text = 'a', run = 'go' } }", "must be a function"},
                                             {"{ '[key=jmup]' }", "unknown action"},
                                             {"{ ('a'):rep(5000) }", "over the limit"},
                                             {"{ 'a' }, { titel = 'a' }", "did you mean \"title\""},
                                             {"{ 'a' }, { columns = 0 }", "from 1 to 32"},
                                             {"{ 'a' }, { x = 1 }", "both"},
                                             {"{ 'a' }, { tabs = { 'A' } }", "a function"},
                                             {"function() error('oops') end", "oops"},
                                             {"function() ui.list({ 'a' }) end", "takes time"}}) {
        ask(arguments);
        EXPECT_THAT(errors(), ElementsAre(AllOf(HasSubstr("scripts/main.lua:2:"), HasSubstr(message)))) << arguments;
        EXPECT_FALSE(scene.world().locks.any());
    }
}

TEST_F(Lists, ThePointerPicksDialogueChoicesToo) {
    run("flags.n = ui.choose({ 'a', 'b', 'c' })").play("5; 1 point=9; 1 point=3 interact; 1");
    EXPECT_EQ(scene.flag("n"), 3);
}

TEST_F(Lists, RandomInputReplaysFromItsRecordingAndFromAnySnapshot) {
    const std::string lua = R"(
        local function deeper(depth)
          return ui.list(function(tab) return {
            'leave', { text = 'dial ' .. flags.n, adjust = function(by) flags.n = flags.n + by * tab end },
            { text = 'off', enabled = false }, { text = 'set', run = ui.settings },
            { text = 'in', enabled = depth < 5, run = function() wait(0.03) return deeper(depth + 1) == 1 end },
          } end, { tabs = { 'A', 'B' }, columns = 1 + depth % 2 })
        end
        while true do deeper(0) end)";
    run(lua);
    std::ostringstream recording;
    InputRecorder recorder(recording, {});
    Random random{7};
    std::size_t deepest = 0;
    for (int round = 0; round < 20; ++round) {
        const Playthrough::Snapshot before = scene.playthrough().snapshot();
        std::vector<Input> inputs(40);
        for (Input& input : inputs) {
            input.held.add(static_cast<Action>(random.below(static_cast<int>(Action::CenterCamera) + 1)));
            input.pointing.item = random.below(3) == 0 ? random.below(8) : 0;
            input.pointing.tab = random.below(20) == 0 ? random.below(5) : 0;
            recorder.add(input);
            scene.step(input);
            deepest = std::max(deepest, menu().lists.size());
        }
        const std::string after = json();
        scene.playthrough().restore(before);
        std::ranges::for_each(inputs, [&](const Input& input) { scene.step(input); });
        ASSERT_EQ(json(), after);
    }
    recorder.finish("");
    const std::string last = json();
    EXPECT_GE(deepest, 2U);
    EXPECT_THAT(errors(), IsEmpty());
    run(lua).play(recording.str());
    EXPECT_EQ(json(), last);
}

} // namespace
} // namespace diorama
