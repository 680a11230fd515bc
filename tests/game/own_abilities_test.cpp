#include "base/files.h"
#include "game/input_file.h"
#include "game/state_json.h"
#include "scan/translation_template.h"
#include "support/scene.h"

#include <gmock/gmock.h>

#include <sstream>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The listing in the manual whose first line names that file.
std::string recipe(const std::string& name) {
    const std::string page = readTextFile(DIORAMA_SOURCE_DIR "/docs/own-abilities.md", "").value();
    const std::size_t begin = page.find("-- scripts/" + name + ".lua");
    return page.substr(begin, page.find("```", begin) - begin);
}

std::string thingAt(const std::string& id, double north, const std::string& keys) {
    return "\n[[entity]]\nid = '" + id + "'\nposition = [0, 0, " + std::to_string(-north) + "]\n" + keys + '\n';
}

Scene& gameWith(Scene& scene, const std::string& abilities) {
    return scene.game("party = ['pip', 'bram']\nflags = { on = false, count = 0 }\nitems.coin = {}\n"
                      "characters = { bram = {}, pip.abilities = [" +
                      abilities + "] }");
}

TEST(OwnAbilities, TheLeaderStandsUntilItReturnsAndTheMenuSuspendsIt) {
    Scene scene;
    gameWith(scene, "'hum'").map(meadow).script(R"(
        function abilities.hum(leader) assert(leader == entity("player")) wait(0.5) flags.count = flags.count + 1 end)");
    scene.start().play("1 ability; 10 right jump; 1 ability switch");
    EXPECT_THAT(stateJson(scene.playthrough(), {}), HasSubstr(R"("ability":"hum")"));
    const auto snapshot = scene.playthrough().snapshot();
    EXPECT_EQ(scene.play("1 menu; 60; 1 menu; 10 right").flag("count"), 0);
    EXPECT_AT(scene.position(), 0, 0, 0, 0.01);
    EXPECT_GT(scene.play("40 right").position().x, 2);
    EXPECT_EQ(scene.flag("count"), 1);
    scene.playthrough().restore(snapshot);
    EXPECT_EQ(scene.play("18").flag("count"), 0);
    EXPECT_EQ(scene.play("1").flag("count"), 1);
}

TEST(OwnAbilities, AnotherLockCancelsItButNotOneOfItsOwn) {
    Scene scene;
    gameWith(scene, "'hum', 'leap'").map(meadow).map(meadow, "far").script(R"(
        function events.rude() end
        function abilities.hum() game.queue("rude") wait(0.2) flags.count = 100 end
        function abilities.leap() party.jump_to({ 5, 0, 0 }) map.change("far") wait(0.1) flags.count = flags.count + 1 end
        on("ability_cancelled", function(name) flags.on = name end))");
    EXPECT_EQ(scene.start().play("1 ability; 30").flag("on"), "hum");
    EXPECT_EQ(scene.play("1 ability2; 200").flag("count"), 1);
    EXPECT_EQ(scene.flag("on"), "hum");
    EXPECT_FALSE(scene.world().ability);
}

TEST(OwnAbilities, AnErrorEndsItAndAnUnknownNameStopsTheGame) {
    Scene scene;
    gameWith(scene, "'hum'").map(meadow).script("function abilities.hum() wait() error('oops') end");
    EXPECT_GT(scene.start().play("1 ability; 30 right").position().x, 2);
    EXPECT_THAT(scene.logged(HappeningKind::Error), ElementsAre(HasSubstr("main.lua:1: error: oops")));
    EXPECT_THAT(scene.script("function abilities.humm() end").loadMessages(),
                testing::ContainsRegex(R"(game.toml:5:.*unknown ability "hum"; did you mean "humm")"));
}

TEST(OwnAbilities, TheManualsHookTripsItsSwitchAndPullsTheLeaderOverAHazard) {
    Scene scene;
    gameWith(scene, "'grapple'").script(recipe("grapple"));
    scene.map(meadow + thingAt("lever", 6, "type = 'switch'\nflag = 'on'\nhit_by = ['strike']"));
    EXPECT_EQ(scene.start().play("1 ability; 60").flag("on"), false);
    scene.map(meadow + thingAt("lever", 6, "type = 'switch'\nflag = 'on'\nhit_by = ['grapple']"));
    EXPECT_EQ(scene.start().play("1 ability; 60").flag("on"), true);

    scene.map("entity = [{ id = 'start', type = 'spawn' }, { id = 'pit', type = 'hazard', position = [0, -4, -5] },"
              "{ id = 'post', type = 'prop', position = [0, 0, -10], size = [1, 2, 1], data.hook = true }]\n"
              "scenery = [{ position = [0, -1, 0], size = [3, 1, 3] }, { position = [0, -1, -10], size = [5, 1, 7] }]");
    EXPECT_AT(scene.start().play("1 ability; 120").position(), 0, 0, -8.9, 0.05);
    EXPECT_LT(scene.entity("bram").position().z, -6);
    EXPECT_THAT(stateJson(scene.playthrough(), {}), testing::Not(HasSubstr("rope")));
    EXPECT_THAT(scene.logged(HappeningKind::Error), IsEmpty());
}

TEST(OwnAbilities, TheManualsBoomerangDoesWhatTheEnginesDoes) {
    const std::string lua = recipe("throw");
    EXPECT_LT(std::ranges::count(lua, '\n'), 60);
    const std::string things = meadow + thingAt("coin", 2, "type = 'pickup'\nitem = 'coin'") +
                               thingAt("lever", 3.5, "type = 'switch'\nflag = 'on'\nmode = 'toggle'") +
                               thingAt("far", 7, "type = 'pickup'\nitem = 'coin'\ncount = 10");
    for (const std::string& script : {std::string(), lua}) {
        for (const bool hasWall : {false, true}) {
            Scene scene;
            gameWith(scene, "'throw'").script(script);
            scene.map(things + (hasWall ? "[[scenery]]\nposition = [0, 0, -6]\nsize = [4, 3, 0.2]" : ""));
            scene.start().play("1 ability; 5; 1 ability; 3");
            EXPECT_EQ(scene.world().boomerang.has_value(), script.empty());
            EXPECT_GT(scene.play("30 right; 60").position().x, 2);
            EXPECT_EQ(scene.flag("on"), true);
            EXPECT_EQ(scene.world().progress.countOf("coin"), hasWall ? 1 : 11);
            EXPECT_THAT(scene.logged(HappeningKind::Error), IsEmpty());
        }
        Scene scene;
        gameWith(scene, "'throw'").script(script).map(meadow + thingAt("imp", 5, "type = 'enemy'"));
        EXPECT_TRUE(scene.start().play("1 ability; 40").entity("imp").state.get<ActorState>().isStunned());
    }
}

const std::string ownActions = "actions = { map = { name = 'Atlas', keys = ['M'] }, Whistle = {} }";

TEST(OwnActions, RunTheHookWhileThePlayerIsFreeAndWorkInDialogue) {
    Scene scene;
    gameWith(scene, "").game(ownActions).map(meadow);
    scene.file("a.dialogue", "Press [key=map].\ndo wait(\"Whistle\")\nset on = true").script(R"(
        function events.read() say("a.dialogue") ui.message("[key=Whistle]") end
        on("action", function(name)
          assert(input.pressed(name) and input.held("map"))
          flags.count = flags.count + 1
          game.queue("read")
        end))");
    EXPECT_EQ(scene.start().play("5 map; 60; 1 map; 1 interact; 30").flag("on"), false);
    EXPECT_EQ(scene.play("1 whistle; 5").flag("on"), true);
    EXPECT_EQ(scene.flag("count"), 1);
    EXPECT_THAT(scene.logged(HappeningKind::Error), IsEmpty());
}

TEST(OwnActions, AreRecordedAndOfferedForTranslation) {
    Scene scene;
    const auto game = gameWith(scene, "'ice_beam'")
                          .game(ownActions)
                          .map(meadow)
                          .script("function abilities.ice_beam() end")
                          .start()
                          .world()
                          .game;
    Diagnostics diagnostics;
    std::ostringstream text;
    InputRecorder recorder(text, {}, game->actions);
    recorder.add(parseInputFile("1 map jump whistle", "", diagnostics, game->actions).value().spans[0].input);
    recorder.finish("0");
    EXPECT_EQ(text.str(), "1 jump Whistle map\n# hash 0\n");
    EXPECT_THAT(translationTemplate(*game, diagnostics),
                testing::AllOf(HasSubstr("\"Atlas\""), HasSubstr("\"Ice beam\"")));
}

TEST(OwnActions, NeedIdsThatInputFilesCanTellApart) {
    std::string many;
    for (int i = 0; i < 21; ++i) {
        many += "actions.a" + std::to_string(i) + " = {}\n";
    }
    for (const auto& [toml, words] : {std::pair<std::string, std::string>("actions.Jump = {}", "is taken"),
                                      {"actions.look = {}", "is taken"},
                                      {"actions.'a b' = {}", "only letters"},
                                      {many, "limit of 20"}}) {
        EXPECT_THAT(Scene().game(toml).map(meadow).loadMessages(), HasSubstr(words));
    }
}

} // namespace
} // namespace diorama
