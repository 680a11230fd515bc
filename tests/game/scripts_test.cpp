#include "base/files.h"
#include "base/text.h"
#include "game/playthrough.h"
#include "script/scripts.h"
#include "support/scene.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* scriptedCast = R"(
party = ["pip", "bram"]
[flags]
a = 0
b = 0
text = ""
Quest.acorns = 0
[characters.pip]
[characters.bram]
[characters.maki]
[characters.boat]
[items.acorn]
)";

const std::string yard = meadow + R"(
[[entity]]
id = "cat"
type = "npc"
position = [0, 0, -6]
data = { lives = 9 }
[[entity]]
id = "well"
type = "marker"
position = [5, 0, -6]
)";

/// Runs `body` as the map's first event, from line 2 of the script.
Scene& runEvent(Scene& scene, const std::string& body, const std::string& more = "") {
    return scene.game(scriptedCast)
        .map("on_enter = 'go'\n" + yard + more)
        .map(yard, "next")
        .script("function events.go()\n" + body + "\nend")
        .start();
}

TEST(Events, HoldTheCutsceneLockForExactlyAsLongAsTheyWait) {
    Scene scene;
    runEvent(scene, "wait(0.5) flags.a = 1").play("30 right");
    EXPECT_TRUE(scene.holds(Lock::Cutscene));
    EXPECT_EQ(scene.flag("a"), 0);
    scene.wait(1);
    EXPECT_FALSE(scene.holds(Lock::Cutscene));
    EXPECT_EQ(scene.flag("a"), 1);
    EXPECT_LT(scene.position().x, 0.05);
}

TEST(Options, AStrayKeyOrAWrongTypeIsNamed) {
    for (const auto& [options, message] :
         {std::pair("{ color = '#fff', radus = 2, zoom = 1 }", R"(unknown option "radus"; did you mean "radius"?)"),
          std::pair("{ 7 }", R"(unknown option "1")"),
          std::pair("{ radius = '2' }", R"("radius" must be a number, not a string)"),
          std::pair("5", "must be a table")}) {
        Scene scene;
        runEvent(scene, std::string("draw.box(0, 0, 1, 1, ") + options + ')').wait(1);
        EXPECT_THAT(scene.logged(HappeningKind::Error), ElementsAre(HasSubstr(message)));
    }
}

TEST(Events, RunOneAtATimeWithNoGapBetween) {
    Scene scene;
    runEvent(scene, R"(game.queue("next", 7) wait(0.1) flags.text = flags.text .. "a" end
                       function events.next(n) wait(0.1) flags.text = flags.text .. n)");
    scene.play("12", [&] { ASSERT_TRUE(scene.holds(Lock::Cutscene)); }).settle();
    EXPECT_EQ(scene.flag("text"), "a7");
    EXPECT_THAT(scene.logged(HappeningKind::Event), ElementsAre("go", "next"));
}

TEST(Events, RunStepsSideBySide) {
    Scene scene;
    runEvent(
        scene,
        R"(parallel(function() entity("cat"):walk_to("well") end, function() entity("player"):walk_to({6.5, 0, 0}) end))");
    EXPECT_NEAR(scene.wait(1).settle(), 60, 1);
    EXPECT_AT(scene.entity("cat").position(), 5, 0, -6, 0.01);
    EXPECT_AT(scene.position(), 6.5, 0, 0, 0.01);
}

TEST(Events, SurviveAChangeOfMapThatEndsTheOldMapsWalks) {
    Scene scene;
    runEvent(scene, R"(local cat = entity("cat")
        parallel(function() flags.a = cat:walk_to({90, 0, 0}) end, function() flags.b = map.change("next") end)
        flags.text = map.id() .. tostring(cat.exists) .. tostring(entity("cat").exists))");
    EXPECT_EQ(scene.wait(1).settle(), 60);
    EXPECT_EQ(scene.flag("a"), false);
    EXPECT_EQ(scene.flag("b"), true);
    EXPECT_EQ(scene.flag("text"), "nextfalsetrue");
}

TEST(Events, WaitTheirTurnForTheParty) {
    Scene scene;
    runEvent(scene, R"(parallel(function() party.jump_to({5, 0, 0}, 4) end, function() map.change("next") end))");
    scene.play("170", [&] { ASSERT_FALSE(scene.holds(Lock::Jump) && scene.holds(Lock::Travel)); });
    EXPECT_EQ(scene.world().map->id, "next");
    EXPECT_FALSE(scene.world().locks.any());
}

TEST(Events, AWalkOfOneThatIsRemovedReturnsFalseAtOnce) {
    Scene scene;
    runEvent(
        scene,
        R"(parallel(function() flags.a = entity("cat"):walk_to("well") end, function() wait(0.1) entity("cat"):remove() end))");
    EXPECT_LE(scene.wait(1).settle(), 8);
    EXPECT_EQ(scene.flag("a"), false);
}

TEST(Events, AWalkThatIsReplacedOrLeftBehindReturnsFalse) {
    Scene scene;
    runEvent(scene, R"(local me = entity("player")
        parallel(function() flags.a = me:walk_to({9, 0, 0}) end, function() wait(0.1) me:walk_to({0, 0, 3}) end)
        parallel(function() flags.b = me:walk_to({-30, 0, 0}) end, function() map.change("next") end))")
        .wait(1)
        .settle();
    EXPECT_EQ(scene.flag("a"), false);
    EXPECT_EQ(scene.flag("b"), false);
}

TEST(Events, AWalkToSomeoneEndsBesideThem) {
    Scene scene;
    runEvent(scene, R"(flags.a = entity("player"):walk_to("cat") entity("cat"):walk_to("player"))").wait(1).settle();
    EXPECT_EQ(scene.flag("a"), true);
    EXPECT_AT(scene.position(), 0, 0, -4.8, 0.02);
    EXPECT_AT(scene.entity("cat").position(), 0, 0, -6, 0.02);
}

TEST(Events, MayUnlockTheExitThatTheLeaderIsPressingOn) {
    Scene scene;
    runEvent(scene, "end function events.unlock() flags.a = 1",
             "[[entity]]\nid = 'out'\ntype = 'exit'\nmap = 'next'\nposition = [3, 0, 0]\nlocked_when = 'a == "
             "0'\non_locked = 'unlock'");
    EXPECT_EQ(scene.play("70 right").world().map->id, "next");
}

TEST(Flags, CanBeListedAndAreSetByTheirKindOnStarting) {
    Scene scene;
    runEvent(scene, "for name, value in pairs(flags) do flags.text = flags.text .. name .. type(value):sub(1, 1) end");
    EXPECT_EQ(scene.start({.flags = {"text=12"}}).wait(1).flag("text"), "12Questtanbntexts");
    EXPECT_THAT(scene.loadMessages({.flags = {"a=abc"}}), HasSubstr("takes a number"));
    EXPECT_EQ(Scene().game("flags.on = true").map(meadow).start({.flags = {"on=False"}}).flag("on"), false);
}

TEST(Events, AnErrorNamesItsLineAndReturnsControl) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"flags.aa = 1", R"(unknown flag "aa"; did you mean "a"?)"},
        {"print(flags.Quest.acorn)", R"(did you mean "Quest.acorns"?)"},
        {"flags.a = {}", "holds true or false"},
        {"fresh = 1", "fresh"},
        {R"(entity("kat"))", R"(did you mean "cat"?)"},
        {R"(entity("cat"):walkto("well"))", R"(did you mean "walk_to"?)"},
        {R"(entity("cat"):teleport({1e9, 0, 0}))", "100,000"},
        {R"(entity("player"):remove())", "party"},
        {R"(inventory.add("corn"))", R"(did you mean "acorn"?)"},
        {R"(party.add_follower("nobody"))", "unknown character"},
        {"party.jump_to({0, 0, 0}, -1)", "argument 2"},
        {"party.jump_to({0, 0, 0}, 1, 0)", "argument 3"},
        {R"(map.set_inside("house"))", "no inside"},
        {R"(map.use_door("cat"))", "not a door"},
        {R"(game.queue("gone"))", "unknown event"},
        {R"(game.save("../x"))", "cannot be a slot"},
        {R"(camera.set({ ofset = {0, 1, 2} }))", R"(did you mean "offset"?)"},
        {R"(say("nowhere.dialogue"))", "no file"},
        {R"(audio.play_sound("jupm"))", R"(did you mean "jump"?)"},
        {"while true do pcall(function() while true do end end) end", "instructions"},
        {R"(parallel(function() ui.message("hello") end, function() wait(0.1) error("boom") end))", "boom"},
    };
    for (const auto& [code, message] : cases) {
        Scene scene;
        runEvent(scene, "camera.focus('cat') screen.fade_out()\n" + code).wait(70);
        EXPECT_THAT(scene.logged(HappeningKind::Error),
                    ElementsAre(AllOf(HasSubstr("scripts/main.lua:3"), HasSubstr(message))))
            << code;
        EXPECT_FALSE(scene.world().locks.any()) << code;
        EXPECT_EQ(scene.world().screen.shade, 0) << code;
        EXPECT_TRUE(std::holds_alternative<FocusOnLeader>(scene.world().camera.focus)) << code;
    }
}

TEST(Events, OneThatQueuesItselfForEverDoesNotHangTheTick) {
    Scene scene;
    runEvent(scene, "flags.a = flags.a + 1 game.queue('go')").wait(2);
    EXPECT_LT(scene.flag("a").number(), 1000);
}

TEST(Scripts, FaultsOnLoadingStopTheGame) {
    const auto load = [](const char* lua) {
        return Scene().map(meadow).file("scripts/a/first.lua", "function events.go() end").script(lua).loadMessages();
    };
    EXPECT_THAT(load("\nfunction events.go() end"),
                AllOf(HasSubstr("scripts/main.lua:2"), HasSubstr("scripts/a/first.lua:1")));
    EXPECT_THAT(load("x = = 1"), HasSubstr("scripts/main.lua:1"));
    EXPECT_THAT(load("entity('player')"), HasSubstr("while the scripts are loading"));
    EXPECT_THAT(load("on('map_change', print)"), HasSubstr(R"(did you mean "map_changed"?)"));
}

TEST(Hooks, AddUpRunAtOnceAndCannotWait) {
    Scene scene;
    scene.game(scriptedCast).map("[[inside]]\nid = 'hut'\n" + yard).script(R"(
        on("map_changed", function(map_id, spawn_id) flags.text = map_id .. spawn_id end)
        on("map_changed", function() wait(1) end)
        on("map_changed", function() game.queue("enter") end)
        on("inside_changed", function(inside) flags.a = inside end)
        function events.enter() map.set_inside("hut") end)");
    scene.start().wait(1);
    EXPECT_EQ(scene.flag("text"), "mainstart");
    EXPECT_EQ(scene.flag("a"), "hut");
    EXPECT_THAT(scene.logged(HappeningKind::Error), ElementsAre(HasSubstr("scripts/main.lua:3")));
}

TEST(Scripts, ReadEntitiesAndPointsBothWays) {
    Scene scene;
    runEvent(scene, R"(local cat = entity("cat")
        cat:teleport({ x = 1, y = 0, z = 2 })
        cat:face("east")
        local at = cat.position
        at.x = at.x + 1
        entity("bram"):face(at)
        flags.text = string.format("%g %g %g %d %s", at[1], at.z, cat.heading, cat.data.lives, cat == entity("cat")))")
        .wait(1);
    EXPECT_EQ(scene.flag("text"), "2 2 90 9 true");
    EXPECT_EQ(scene.entity("bram").heading, 135);
}

TEST(Scripts, KeepTheInventory) {
    Scene scene;
    runEvent(scene,
             R"(inventory.add("acorn", 3) flags.a = inventory.remove("acorn", 4) flags.b = inventory.remove("acorn")
                       flags.Quest.acorns = inventory.count("acorn"))")
        .wait(1);
    EXPECT_EQ(scene.flag("a"), false);
    EXPECT_EQ(scene.flag("b"), true);
    EXPECT_EQ(scene.flag("Quest.acorns"), 2);
}

TEST(Scripts, CommandTheParty) {
    Scene scene;
    runEvent(scene, R"(party.add_follower("maki", "cat") party.set_stealth(true) party.set_members({"bram", "pip"})
                       party.set_vehicle("boat") flags.text = table.concat(party.members()) .. party.guests()[1])")
        .wait(1);
    EXPECT_EQ(scene.flag("text"), "brampipmaki");
    EXPECT_TRUE(scene.entity("cat").removed);
    EXPECT_TRUE(scene.world().progress.stealth);
    scene.play("1 jump; 5");
    EXPECT_EQ(scene.position().y, 0);
}

TEST(Scripts, HandControlToAnotherUntilTheMapChanges) {
    Scene scene;
    runEvent(scene, R"(party.control("cat"))",
             "[[entity]]\nid = 'out'\ntype = 'exit'\nmap = 'next'\nposition = [6, 0, -6]")
        .wait(1);
    scene.play("30 right");
    EXPECT_GT(scene.entity("cat").position().x, 2.5);
    EXPECT_AT(scene.entity("player").position(), 0, 0, 0, 1e-9);
    scene.play("90 right");
    EXPECT_EQ(scene.world().map->id, "next");
    EXPECT_EQ(scene.world().leaderIndex, 0);
}

TEST(Scripts, AnswerTheCallsInConditions) {
    Scene scene;
    scene.game(scriptedCast).script("function is_even(n) return n % 2 == 0 end");
    scene.map(meadow + "[[entity]]\nid = 'sign'\ntype = 'marker'\nwhen = 'is_even(a) and not has(\"acorn\")'");
    EXPECT_TRUE(scene.start().wait(1).entity("sign").exists);
    EXPECT_FALSE(scene.start({.flags = {"a=3"}}).wait(1).entity("sign").exists);
}

TEST(Behaviors, AScriptsOwnLoopsAndWaitsUnderALock) {
    Scene scene;
    scene.game(scriptedCast)
        .map(meadow + "[[entity]]\nid = 'hen'\ntype = 'npc'\nbehavior = 'peck'\nposition = [5, 0, 0]");
    scene.script("function behaviors.peck(self) flags.a = flags.a + 1 self:walk_to({5, 0, 3 * flags.a}) end")
        .start()
        .wait(100);
    const double rounds = scene.flag("a").number().value();
    EXPECT_GE(rounds, 3);
    EXPECT_GT(scene.entity("hen").position().z, 6);
    scene.play("1 menu; 100");
    EXPECT_LE(scene.flag("a").number(), rounds + 1);
    EXPECT_THAT(Scene().map(meadow + "[[entity]]\nid = 'hen'\ntype = 'npc'\nbehavior = 'peck'").loadMessages(),
                HasSubstr("unknown behavior"));
}

TEST(Drawing, LastsOneTick) {
    Scene scene;
    runEvent(scene, R"(draw.box(1, 2, 3, 4) draw.text(7, 0, 0, { align = "center" }) draw.sprite("pip", 5, 6))")
        .wait(1);
    EXPECT_EQ(scene.playthrough().state().scripts.canvas.items.size(), 3);
    EXPECT_THAT(scene.wait(1).playthrough().state().scripts.canvas.items, IsEmpty());
}

TEST(Annotations, DescribeExactlyTheFunctionsThatExist) {
    const std::string annotations = readTextFile(DIORAMA_SOURCE_DIR "/share/diorama.lua", "").value();
    std::set<std::string> described;
    for (const std::string_view line : split(annotations, '\n')) {
        if (line.starts_with("function ") && !line.contains(':')) {
            described.emplace(line.substr(9, line.find('(') - 9));
        }
    }
    Scene scene;
    const lua::Machine& machine = scene.map(meadow).start().playthrough().scripts().machine;
    std::set<std::string> bound{"on", "wait", "parallel", "say", "tr", "entity"};
    for (const std::string table :
         {"party", "map", "camera", "screen", "audio", "inventory", "ui", "input", "draw", "battle", "game"}) {
        for (const lua::Ref& key : machine.global(table).keys()) {
            bound.insert(table + '.' + toText(key.toValue().value()));
        }
    }
    EXPECT_EQ(described, bound);
}

} // namespace
} // namespace diorama
