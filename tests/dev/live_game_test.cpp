#include "dev/live.h"
#include "support/puppet.h"

namespace diorama::live_play {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string owl =
    entity("owl", "type = 'npc'\nposition = [0, 0, -1.5]\ninteract = { kind = 'conversation', file = 'owl.dialogue' }");
const std::string hut = "[[inside]]\nid = 'hut'\n" +
                        entity("door", "type = 'door'\nto = 'hut'\nposition = [3, 0, 0]\nenter_to = [5, 0, 0]\n"
                                       "exit_to = [1, 0, 0]\ncamera = { pitch = 40 }");

TEST_F(Live, AnEditedMapShowsWithEverythingKeptAndNoSecondArrival) {
    folder.write("scripts/a.lua", R"(state.fresh = true
        on("map_changed", function() flags.arrivals = flags.arrivals + 1 end)
        on("loaded", function() flags.arrivals = 100 end)
        function events.greet() flags.arrivals = flags.arrivals + 10 end)");
    folder.write("maps/main.toml", "on_enter = 'greet'\n" + meadow);
    start();
    play("1 switch; 60 right; 60");
    ask("inventory.add('key', 2) state.fresh = nil state.bag = {1, {x = 2}}");
    const World before = world();

    EXPECT_THAT(save("maps/main.toml", "on_enter = 'greet'\n" + meadow + owl), ElementsAre("maps/main.toml"));
    play("5");
    EXPECT_AT(positionOf("owl"), 0, 0, -1.5, 0.01);
    EXPECT_LT(length(position() - before.leader().position()), 1e-3);
    EXPECT_LT(length(world().entities.back().position() - before.entities.back().position()), 0.05);
    EXPECT_LT(length(world().camera.eye - before.camera.eye), 0.05);
    EXPECT_THAT(world().progress.party, ElementsAre("hen", "fox"));
    EXPECT_EQ(ask("flags.arrivals, inventory.count('key'), state"), "11, 2, {bag = {1, {x = 2}}}");
}

TEST_F(Live, ACharacterTakesOnItsModelWhenThatIsExportedAgain) {
    folder.write("game.toml", gameToml + "[characters.knight]\nmodel = 'puppet.glb'\n");
    folder.write("puppet.glb", puppetGlb());
    folder.write("maps/main.toml", meadow + entity("sir", "type = 'npc'\ncharacter = 'knight'"));
    start();
    const auto nodes = [&] { return world().entities.at(2).definition->look->model->nodes.size(); };
    const std::size_t before = nodes();
    save("puppet.glb", puppetGlb({.joints = 3}));
    EXPECT_EQ(nodes(), before + 1);
}

TEST_F(Live, AnEntityStaysWherePlayLeftItUnlessItsPlaceIsEdited) {
    const auto map = [](const std::string& z) {
        return meadow + owl + entity("cat", "type = 'npc'\nposition = [5, 0, " + z + "]");
    };
    folder.write("maps/main.toml", map("0"));
    start();
    ask("parallel(function() entity('owl'):walk_to({-4, 0, -4}) end, function() entity('cat'):walk_to({9, 0, 0}) end)");
    play("120");
    save("maps/main.toml", map("7"));
    EXPECT_AT(positionOf("owl"), -4, 0, -4, 0.05);
    EXPECT_AT(positionOf("cat"), 5, 0, 7, 0.05);
}

TEST_F(Live, WhatScriptsSpawnedAndChangedOutlastsAnEdit) {
    folder.write("maps/main.toml", meadow + owl);
    start();
    ask("map.spawn({ type = 'prop', id = 'crate', position = { 5, 0, 0 } }):tween({ position = { 7, 0, 0 }, scale = 2 "
        "}, 0.1)");
    play("10");
    ask("entity('owl'):set({ visible = false })");
    play("2");
    save("maps/main.toml", meadow + entity("new", "type = 'marker'") + owl + "data = { age = 3 }");
    play("2");
    EXPECT_EQ(
        ask("entity('crate').position.x == 7, entity('crate').size.y == 2, entity('owl').visible, entity('owl').data"),
        "true, true, false, {age = 3}");
}

TEST_F(Live, APartyOnAMovingPlatformRidesOn) {
    const std::string map = entity("start", "type = 'spawn'") +
                            entity("raft", "type = 'platform'\nposition = [0, -1, 0]\nsize = [4, 1, 4]\n"
                                           "path = [[30, -1, 0]]");
    folder.write("maps/main.toml", map);
    start();
    play("300");
    save("maps/main.toml", map + "# edited");
    play("300");
    EXPECT_AT(position(), 20, 0, 0, 0.3);
}

TEST_F(Live, TheCameraKeepsThePlayersTurnButShowsAnEdit) {
    folder.write("maps/main.toml", "camera = { mode = 'orbit' }\n" + meadow);
    start();
    play("30 look=1,0; 90");
    const double heading = world().camera.viewHeading;
    ASSERT_GT(std::abs(turnBetween(0, heading)), 20);
    save("maps/main.toml", "camera = { mode = 'orbit', pitch = 55 }\n" + meadow);
    EXPECT_NEAR(world().camera.viewHeading, heading, 0.1);
    EXPECT_NEAR(world().camera.viewPitch, 55, 0.1);
}

TEST_F(Live, InAnInsideItsDoorsCameraShowsAtOnceAndTheMapsOnLeaving) {
    folder.write("maps/main.toml", meadow + hut);
    start();
    play("30 right; 90");
    std::string edited = "camera = { pitch = 25 }\n" + meadow + hut;
    save("maps/main.toml", edited.replace(edited.find("40"), 2, "60"));
    EXPECT_EQ(world().map->idOf(world().place), "hut");
    EXPECT_EQ(world().camera.framing.pitch, 60);
    play("30 left; 90");
    EXPECT_EQ(world().place, Place::Outside);
    EXPECT_EQ(world().camera.setup.framing.pitch, 25);

    play("30 right; 90");
    save("maps/main.toml", meadow);
    EXPECT_THAT(notes(), HasSubstr(R"(the inside "hut" is gone)"));
    EXPECT_AT(position(), 5, 0, 0, 0.1);
    EXPECT_EQ(world().fade, 1);
}

TEST_F(Live, ThePartyStandsOnGroundThatMovesAndLeavesGroundThatGoes) {
    const std::string home = floorAt("[0, -1, 0]", "[4, 1, 4]") + entity("start", "type = 'spawn'");
    start();
    play("90 right; 30");
    const double x = position().x;
    save("maps/main.toml", home + floorAt("[10, -1, 0]", "[8, 2.5, 8]"));
    EXPECT_AT(position(), x, 1.5, 0, 0.05);
    save("maps/main.toml", home + floorAt("[10, -5, 0]", "[8, 1, 8]"));
    EXPECT_AT(position(), x, -4, 0, 0.05);
    save("maps/main.toml", home);
    EXPECT_AT(position(), 0, 0, 0, 0.05);
    EXPECT_THAT(notes(), HasSubstr("the ground under the party is gone"));
}

TEST_F(Live, ABrokenFileIsHeldBackWhileOthersStillReload) {
    folder.write("scripts/a.lua", "function answer() return 1 end");
    std::filesystem::remove(folder.path() / "owl.dialogue");
    start();
    EXPECT_THAT(save("scripts/a.lua", "\nfunction answer( return 2 end"), ElementsAre());
    EXPECT_THAT(save("maps/main.toml", meadow + owl), ElementsAre()) << "its dialogue is not there yet";
    EXPECT_THAT(save("owl.dialogue", "Owl: Hello.\n"), ElementsAre("maps/main.toml", "owl.dialogue"));
    EXPECT_THAT(faults(), HasSubstr("scripts/a.lua:2"));
    EXPECT_EQ(ask("answer(), entity('owl')"), R"(1, entity("owl"))");
    save("scripts/a.lua", "function answer() return 2 end");
    EXPECT_EQ(faults(), "");
    EXPECT_EQ(ask("answer()"), "2");
}

TEST_F(Live, EveryKindOfBrokenFileIsRefusedUntilItIsPutBack) {
    folder.write("maps/other.toml", meadow);
    folder.write("a.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>");
    start();
    const std::string hash = live->playthrough().hash();
    for (const char* name :
         {"game.toml", "maps/main.toml", "maps/other.toml", "owl.dialogue", "locale/fr.po", "a.svg"}) {
        const std::string good = folder.read(name);
        save(name, "=> nowhere\n");
        EXPECT_THAT(faults(), HasSubstr(name));
        save(name, good);
        EXPECT_EQ(faults(), "") << name;
    }
    save("hut.glb", "glTF");
    EXPECT_THAT(faults(), HasSubstr("hut.glb"));
    EXPECT_EQ(live->playthrough().hash(), hash);
}

TEST_F(Live, AScriptMayNotDropABehaviourThatTheMapUses) {
    folder.write("scripts/a.lua", "function behaviors.nap() wait(9) end");
    folder.write("maps/main.toml", meadow + entity("cat", "type = 'npc'\nposition = [5, 0, 0]\nbehavior = 'nap'"));
    start();
    EXPECT_THAT(save("scripts/a.lua", ""), ElementsAre());
    EXPECT_THAT(faults(), HasSubstr("nap"));
    play("5");
}

TEST_F(Live, APrefabReloadsAndIsJudgedOnTheMapsThatPlaceIt) {
    folder.write("prefabs/here.toml", entity("post", "type = 'marker'"));
    folder.write("prefabs/there.toml", "");
    folder.write("maps/main.toml", meadow + "[[prefab]]\nfile = 'prefabs/here.toml'\nid = 'a'");
    folder.write("maps/other.toml", meadow + "[[prefab]]\nfile = 'prefabs/there.toml'");
    start();
    save("prefabs/here.toml", entity("pole", "type = 'marker'"));
    EXPECT_EQ(ask("entity('a.pole')"), R"(entity("a.pole"))");
    save("prefabs/there.toml", "\nsenery = []");
    EXPECT_THAT(faults(), HasSubstr("prefabs/there.toml:2"));
}

TEST_F(Live, AGameThatIsBrokenFromTheStartStartsOnceItIsMended) {
    folder.write("maps/main.toml", "[[scenery]]\npostion = 1");
    start();
    EXPECT_FALSE(live->isRunning());
    EXPECT_THAT(faults(), HasSubstr("maps/main.toml:2"));
    save("maps/main.toml", meadow);
    EXPECT_TRUE(live->isRunning());
    EXPECT_EQ(faults(), "");
}

TEST_F(Live, GameTomlReloadsAndFlagsThatPlayHasSetStay) {
    start();
    ask("flags.gifts = 3");
    save("game.toml", gameToml.substr(0, gameToml.find("arrivals")) +
                          "arrivals = 7\ngifts = 1\nnew = true\n[movement]\nwalk_speed = 1");
    play("60 right");
    EXPECT_NEAR(position().x, 1, 0.1);
    EXPECT_EQ(ask("flags.arrivals, flags.gifts, flags.new"), "7, 3, true");
}

TEST_F(Live, ADialogueComesBackAtTheEditedLineWithItsChoiceAndItsEffectsOnce) {
    const auto dialogue = [](const std::string& first, const std::string& last) {
        return "do gifts += 1\nOwl: " + first + "\n- Yes\n\tOwl: Good.\n- No\n\tOwl: " + last + '\n';
    };
    folder.write("owl.dialogue", dialogue("Tea?", "Pity."));
    folder.write("maps/main.toml", meadow + owl);
    start();
    play("10; 1 interact; 60; 1 down; 1; 1 interact; 2000");
    ASSERT_EQ(words(), "Pity.");
    save("owl.dialogue", dialogue("Tea?", "What a very great pity that is."));
    EXPECT_EQ(words(), "What a very great pity that is.");
    save("maps/main.toml", meadow + owl + "# edited");
    EXPECT_EQ(words(), "What a very great pity that is.");
    save("owl.dialogue", dialogue("Coffee?", "Pity."));
    EXPECT_EQ(words(), "Coffee?");
    play("1 interact; 60; 1 interact; 5");
    EXPECT_EQ(ask("flags.gifts"), "1");
    EXPECT_FALSE(world().locks.any());
}

TEST_F(Live, ATranslationShowsInTheOpenBox) {
    folder.write("maps/main.toml", meadow + owl);
    start({.start = {.language = "fr"}});
    play("10; 1 interact; 60");
    save("locale/fr.po", "msgid \"Hello.\"\nmsgstr \"Salut à toi.\"\n");
    EXPECT_EQ(words(), "Salut à toi.");
}

TEST_F(Live, ACutsceneAndABattleArePlayedAgainUnderTheNewScript) {
    const auto script = [](const std::string& word) {
        return "function events.scene() flags.gifts = flags.gifts + 1 state.word = '" + word +
               "' wait(0.5) battle.start('rat') end\n"
               "function battle.handler() state.hits = 0 while state.hits < 3 do\n"
               "  if input.pressed('jump') then state.hits = state.hits + 1 end wait() end return 'won' end";
    };
    folder.write("scripts/a.lua", script("old"));
    folder.write("maps/main.toml", meadow + entity("line", "type = 'trigger'\nposition = [3, 0, 0]\nevent = 'scene'"));
    start();
    play("30 right; 90; 1 jump; 1; 1 jump; 9");
    save("scripts/a.lua", script("new"));
    EXPECT_TRUE(world().locks.holds(Lock::Battle));
    EXPECT_EQ(ask("flags.gifts, state"), R"(1, {hits = 2, word = "new"})");
    play("1 jump; 60");
    EXPECT_FALSE(world().locks.any());
}

TEST_F(Live, AnOpeningSceneIsPlayedAgainFromTheStart) {
    folder.write("scripts/a.lua", "function events.intro() wait(0.2) ui.message('Once') end");
    folder.write("maps/main.toml", "on_enter = 'intro'\n" + meadow);
    start();
    play("60");
    save("scripts/a.lua", "function events.intro() wait(3) ui.message('Once upon a time') end");
    EXPECT_EQ(words(), "Once upon a time");
}

TEST_F(Live, AJumpArrivesAtAnySpawnAndADeletedMapLeadsBackToTheStart) {
    folder.write("scripts/a.lua", "on('map_changed', function(map, spawn) state.came = map .. '/' .. spawn end)");
    folder.write("maps/far.toml",
                 meadow + entity("pier", "type = 'spawn'\nposition = [8, 0, 0]\nwalk_to = [10, 0, 0]"));
    start();
    ask("inventory.add('key')");
    EXPECT_THAT(live->spawnsOf("far"), ElementsAre("start", "pier"));
    live->jump({"far", "pier"});
    play("90");
    EXPECT_AT(position(), 10, 0, 0, 0.05);
    EXPECT_FALSE(world().locks.any());
    EXPECT_EQ(ask("state.came, inventory.count('key')"), R"("far/pier", 1)");
    std::filesystem::remove(folder.path() / "maps/far.toml");
    live->reload({"maps/far.toml"});
    EXPECT_EQ(world().map->id, "main");
}

TEST_F(Live, PlayStartsFromAStandpointInUnsavedText) {
    start({.unsaved = {{"maps/main.toml", meadow + hut}}, .standpoint = Standpoint{{6, 0, 2}, 90, "hut"}});
    EXPECT_AT(position(), 6, 0, 2, 0.05);
    EXPECT_EQ(world().map->idOf(world().place), "hut");
    EXPECT_EQ(folder.read("maps/main.toml"), meadow);
}

TEST_F(Live, UnsavedTextIsNotWrittenThroughALinkOutOfTheGame) {
    const TempFolder elsewhere;
    std::filesystem::remove_all(folder.path() / "maps");
    std::filesystem::create_symlink(elsewhere.path(), folder.path() / "maps");
    start({.unsaved = {{"maps/main.toml", meadow}}});
    EXPECT_THAT(faults(), HasSubstr("through a link"));
    EXPECT_TRUE(std::filesystem::is_empty(elsewhere.path()));
}

TEST_F(Live, AFolderThatBecomesALinkOutOfTheGameIsNotRead) {
    const TempFolder elsewhere;
    elsewhere.write("a.lua", "secret = 2");
    folder.write("scripts/a.lua", "secret = 1");
    start();
    std::filesystem::remove_all(folder.path() / "scripts");
    std::filesystem::create_symlink(elsewhere.path(), folder.path() / "scripts");
    live->reload({"scripts", "scripts/a.lua"});
    EXPECT_THAT(faults(), HasSubstr("through a link"));
    EXPECT_EQ(ask("secret"), "nil");
}

TEST_F(Live, TheConsoleEvaluatesRunsWaitsAndRemembers) {
    start();
    EXPECT_EQ(ask("1 + 1, 'a\\nb', nil"), R"(2, "a\nb", nil)");
    EXPECT_EQ(ask("x = 5"), "");
    EXPECT_EQ(ask("x * 2"), "10");
    EXPECT_EQ(ask("flags"), "{arrivals = 0, gifts = 0}");
    EXPECT_EQ(ask("print('now') wait(0.5) return 'later'"), "now");
    play("40");
    EXPECT_EQ(notes(), R"("later")");
    EXPECT_THAT(ask("flags.gift = 1"), testing::AllOf(HasSubstr("gifts"), testing::Not(HasSubstr("console"))));
    EXPECT_THAT(ask("1 +"), HasSubstr("near"));
    EXPECT_EQ(faults(), "");
}

TEST_F(Live, SavesReachTheDiskOnlyInAFolderThatWasNamed) {
    const TempFolder saves;
    start({.start = {.saves = saves.path()}});
    ask("flags.gifts = 1 game.save('1')");
    play("2");
    const std::string saved = saves.read("1.json");
    start({.start = {.load = "1"}, .completeStart = [&](const auto&, StartOptions options) {
               options.saves = saves.path();
               return options;
           }});
    ask("flags.gifts = flags.gifts + 1 game.save('1')");
    play("2");
    ask("flags.gifts = 9 game.load('1')");
    play("2");
    EXPECT_EQ(ask("flags.gifts"), "2");
    EXPECT_EQ(saves.read("1.json"), saved);
}

} // namespace
} // namespace diorama::live_play
