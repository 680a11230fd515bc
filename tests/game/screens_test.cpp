#include "game/menus/screens.h"
#include "game/state_json.h"
#include "scan/translation_template.h"
#include "support/scene.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Screens : public testing::Test {
protected:
    Screens() {
        scene.game("party = ['pip']\nflags = { n = 0, text = '' }\ncharacters.pip = { name = 'Pip' }")
            .map("name = 'The Field'" + meadow);
    }

    /// Makes `ability` run some Lua as an event.
    Scene& onAbility(const std::string& lua) {
        return scene.script("on('draw', function() if input.pressed('ability') then game.queue('go') end end)\n"
                            "function events.go() " +
                            lua + " end");
    }

    const GameState& state() { return scene.playthrough().state(); }
    [[nodiscard]] StartOptions onDisk(bool title = false) const {
        return {.saves = scene.folder().path() / "saves", .title = title};
    }

    std::vector<std::string> items() {
        std::vector<std::string> texts;
        for (const ListItem& item : state().menu.lists.back().page->items) {
            texts.push_back(item.text.plain);
        }
        return texts;
    }

    void pick(std::initializer_list<std::string> texts) {
        for (const std::string& text : texts) {
            const std::vector<std::string> offered = items();
            const auto found = std::ranges::find_if(offered, [&](const auto& it) { return it.starts_with(text); });
            ASSERT_NE(found, offered.end()) << text;
            scene.play("1 interact point=" + std::to_string(found - offered.begin() + 1) + "; 1");
        }
    }

    std::vector<std::string> errors() { return scene.logged(HappeningKind::Error); }

    Scene scene;
};

TEST_F(Screens, ThePauseScreenOffersWhatHasBeenSaid) {
    onAbility("ui.message('Press [key=jump].', { speaker = 'Pip' }) ui.choose({ 'Yes' }, { prompt = 'Well?' })")
        .start();
    scene.play("1 menu; 1");
    const std::vector<std::string> usual = items();
    scene.play("1 cancel; 10; 1 ability; 60 cancel; 1 interact; 10; 1 menu; 1 right");
    EXPECT_EQ(items(), usual) << "Released input files count these items.";
    scene.play("1 switch");
    EXPECT_THAT(items(), ElementsAre("» Yes", "Well?", "Pip · Press jump."));
}

TEST_F(Screens, TheTitleHoldsTheGameStillAndSavesNothing) {
    scene.script("on('map_changed', function() game.save() flags.n = flags.n + 1 end)\n"
                 "on('draw', function() flags.text = 'drawn' end)");
    StartOptions options = onDisk(true);
    options.flags = {"n=5"};
    scene.start(options).play("30 right");
    EXPECT_THAT(items(), ElementsAre("New game", "Settings", "Quit"));
    EXPECT_EQ(scene.flag("text"), "");
    EXPECT_THAT(scene.logged(HappeningKind::Save), IsEmpty());
    pick({"New game"});
    EXPECT_FALSE(scene.world().locks.any());
    EXPECT_EQ(scene.flag("n"), 6);
    EXPECT_EQ(state().saving.playTicks, 1);
    EXPECT_THAT(scene.logged(HappeningKind::Save), ElementsAre("1"));
}

TEST_F(Screens, ANewGameFromTheTitleForgetsTheLastAndSparesItsSave) {
    onAbility("flags.n = flags.n + 1 game.save()").start({.flags = {"text=first"}}).play("1 ability; 5; 1 menu; 1");
    pick({"Quit", "Title screen", "New game"});
    EXPECT_EQ(scene.flag("n"), 0);
    EXPECT_EQ(scene.flag("text"), "");
    scene.play("1 ability; 5; 1 ability; 5; 1 menu; 1");
    pick({"Quit", "Title screen", "Continue"});
    EXPECT_THAT(items(), ElementsAre("Slot 1 · The Field", "Slot 2 · The Field", "Delete a save", "Back"));
    EXPECT_EQ(scene.play("1 interact").flag("n"), 2);
}

TEST_F(Screens, AHostThatCannotQuitIsNotAskedTo) {
    scene.start({.title = true}, {.canQuit = false});
    EXPECT_THAT(items(), Not(Contains("Quit")));
    pick({"New game"});
    scene.play("1 menu; 1");
    pick({"Quit"});
    EXPECT_THAT(items(), ElementsAre("Keep playing", "Title screen"));
}

TEST_F(Screens, AGamesOwnTitleIsShownAgainUntilItBeginsAGame) {
    scene.script("function screens.title() flags.n = flags.n + 1 if ui.list({ 'Go' }) then game.new() end end");
    scene.start({.title = true}).play("1 cancel; 1; 1 cancel; 1");
    EXPECT_EQ(scene.flag("n"), 3);
    pick({"Go"});
    EXPECT_FALSE(state().isAtTitle);
}

TEST_F(Screens, ATitleThatNeverWaitsIsSkippedAndOneThatFailsGivesWayToTheEngines) {
    scene.script("function screens.title() end").start({.title = true}).play("1");
    EXPECT_FALSE(state().isAtTitle);
    scene.script("function screens.title() wait() map.change('main') end").start({.title = true}).play("3");
    EXPECT_THAT(errors(), ElementsAre(AllOf(HasSubstr("main.lua:1"), HasSubstr("stands still"))));
    EXPECT_THAT(items(), Contains("New game"));
}

TEST_F(Screens, AGamesOwnPauseMayWaitAndTalkWhileAllElseStandsStill) {
    scene.file("a.dialogue", "do rest()\nRested.").script(R"(
        function rest() wait(0.1) flags.n = 1 end
        function screens.pause() say('a.dialogue') repeat wait() until input.pressed('menu') end)");
    scene.start().play("5 jump; 1 menu");
    const Vec3 inTheAir = scene.position();
    scene.play("60; 1 interact; 30");
    EXPECT_EQ(scene.flag("n"), 1);
    EXPECT_EQ(scene.position(), inTheAir);
    scene.play("1 menu; 1");
    EXPECT_FALSE(scene.world().locks.any());
}

TEST_F(Screens, AScriptAddsAPageToTheEnginesPauseAndOnePressClosesItAll) {
    scene.script("on('menu', function() ui.add_menu_entry('Quests', function() ui.list({ 'Acorns' }) end) end)");
    scene.start().play("1 menu; 1");
    pick({"Quests", "Acorns", "Quests"});
    EXPECT_THAT(items(), ElementsAre("Acorns"));
    scene.play("1 menu");
    EXPECT_FALSE(scene.world().locks.any());
}

TEST_F(Screens, ALostBattleEndsTheGameOnlyWhereTheGameAsksForThat) {
    const std::string lose = "function battle.handler() return 'lost' end\n"
                             "function events.go() flags.text = battle.start({ n = 3 }) end\n";
    scene.map("on_enter = 'go'" + meadow).script(lose).start().play("30");
    EXPECT_FALSE(scene.world().locks.any());

    scene.script(lose + "function screens.game_over(encounter) flags.n = encounter.n wait(1) end").start().play("30");
    EXPECT_EQ(scene.flag("text"), "lost");
    EXPECT_EQ(scene.flag("n"), 3);
    EXPECT_TRUE(scene.holds(Lock::Menu));

    scene.script(lose + "on('defeated', game.over)").start().play("30; 1 cancel; 1");
    EXPECT_THAT(stateJson(scene.playthrough(), {}), HasSubstr(R"("title":"Game over")"));
    pick({"Title screen"});
    EXPECT_TRUE(state().isAtTitle);
}

TEST_F(Screens, ASlipInAScreensNameIsWarnedOf) {
    EXPECT_THAT(scene.script("function screens.gameover() end").loadMessages(), HasSubstr(R"(mean "game_over")"));
    EXPECT_EQ(scene.script("screens = { shop = 1 }").loadMessages({.title = true}), "");
}

TEST_F(Screens, TheEnginesOwnRunAsAGamesScriptAndAreInTheTemplate) {
    scene.script(engineScreens()).start({.title = true});
    pick({"Settings", "Controls", "Back", "Back", "New game"});
    scene.play("1 menu; 1");
    pick({"Party", "Pip", "Items", "Back", "Resume"});
    EXPECT_THAT(errors(), IsEmpty());
    Diagnostics diagnostics;
    EXPECT_THAT(translationTemplate(*scene.script("").world().game, diagnostics),
                AllOf(HasSubstr("msgid \"Delete a save\""), HasSubstr("msgid \"Render scale\"")));
}

TEST_F(Screens, SavesAreListedByNameWithTheirPlayTime) {
    onAbility(R"(for _, slot in ipairs({ 'b', 10, 2 }) do game.save(slot) end
        for _, save in ipairs(game.saves()) do
          flags.text = flags.text .. ('%s %s %.1f %s;'):format(save.slot, save.map, save.play_time, save.party[1])
        end)");
    scene.start(onDisk()).play("88; 1 ability; 1");
    EXPECT_EQ(scene.flag("text"), "2 main 1.5 pip;10 main 1.5 pip;b main 1.5 pip;");
    StartOptions again = onDisk();
    again.load = "b";
    onAbility("flags.n = game.play_time()").start(again).play("28; 1 ability; 1");
    EXPECT_EQ(scene.flag("n"), 2);
}

TEST_F(Screens, ASaveIsDeletedOnlyAfterAQuestionAndWithItsBackup) {
    onAbility("game.save()").start(onDisk()).play("1 ability; 5; 1 ability; 5");
    const std::filesystem::path saves = *onDisk().saves;
    ASSERT_TRUE(std::filesystem::exists(saves / "1.json.bak"));
    scene.start(onDisk(true));
    pick({"Continue", "Delete a save", "Slot 1"});
    scene.play("1 interact; 1");
    EXPECT_TRUE(std::filesystem::exists(saves / "1.json"));
    pick({"Slot 1", "Delete", "Back"});
    EXPECT_TRUE(std::filesystem::is_empty(saves));
    EXPECT_THAT(items(), Not(Contains("Continue")));
}

TEST_F(Screens, ADeletedSaveIsNotWrittenAgainAndAReplayLeavesTheDiskAlone) {
    onAbility("game.save() wait() flags.text = tostring(game.delete_save(1)) .. tostring(game.delete_save(1))");
    scene.start(onDisk()).play("1 ability; 5");
    EXPECT_EQ(scene.flag("text"), "truefalse");
    EXPECT_THAT(scene.playthrough().host().saves.slots(), IsEmpty());

    onAbility("game.save()").start(onDisk()).play("1 ability; 5");
    StartOptions replay = onDisk();
    replay.slots = scene.playthrough().host().saves.contents();
    onAbility("game.delete_save(1) flags.n = #game.saves() + 10").start(replay).play("1 ability; 5");
    EXPECT_EQ(scene.flag("n"), 10);
    EXPECT_THAT(SaveStore(replay.saves).slots(), ElementsAre("1"));
}

TEST_F(Screens, TheSaveScreenAsksBeforeItReplacesOne) {
    onAbility("flags.n = flags.n + 1 flags.text = tostring(screens.save())").start().play("1 ability; 1");
    pick({"New slot"});
    scene.play("1 ability; 1");
    pick({"Slot 1", "Cancel", "Back"});
    EXPECT_EQ(scene.flag("text"), "false");
    scene.play("1 ability; 1");
    pick({"Slot 1", "Save"});
    EXPECT_THAT(scene.logged(HappeningKind::Save), ElementsAre("1", "1"));
    EXPECT_EQ(scene.playthrough().host().saves.read("1")->progress.flags.at("n"), 3);
}

TEST_F(Screens, ACoverIsInItsSavesFileAndNeverInTheGame) {
    const auto hashWith = [&](const SaveCover& cover) {
        std::filesystem::remove_all(*onDisk().saves);
        onAbility("game.save() game.to_title()").start(onDisk(), {.coverOfSave = [&] { return cover; }});
        scene.play("1 ability; 5");
        pick({"Continue"});
        const SaveCover read = scene.playthrough().host().saves.coverOf("1");
        EXPECT_EQ(read.date + read.picture, cover.date + cover.picture);
        return scene.playthrough().hash() + scene.playthrough().host().saves.contents().at("1");
    };
    EXPECT_EQ(hashWith({"2001-02-03 04:05", std::string("\xff\0\xd8!", 4)}), hashWith({}));
}

TEST_F(Screens, NoSettingButTheLanguageAndTextSpeedReachesTheState) {
    const auto play = [&](const Settings& settings) {
        scene.start({}, {.settings = settings}).play("1 menu; 1");
        pick({"Settings"});
        for (int tab = 2; tab <= 4; ++tab) {
            scene.play("1 tab=" + std::to_string(tab));
            for (std::size_t item = 1; item < items().size(); ++item) {
                scene.play("1 right; 1 down");
            }
        }
        return stateJson(scene.playthrough(), scene.log());
    };
    const std::string usual = play({});
    const Settings changed = scene.playthrough().host().settings;
    EXPECT_EQ(changed, (Settings{.textSize = 125,
                                 .highContrast = true,
                                 .calmEffects = true,
                                 .fullScreen = true,
                                 .vsync = false,
                                 .renderScale = 25,
                                 .invertsCameraX = true,
                                 .invertsCameraY = true,
                                 .cameraSpeed = 25,
                                 .gameSpeed = 150,
                                 .togglesHolds = true}));
    EXPECT_EQ(play(changed), usual);
    Diagnostics diagnostics;
    writeSettings(scene.folder().path(), changed, diagnostics);
    EXPECT_EQ(readSettings(scene.folder().path(), diagnostics), changed);
}

} // namespace
} // namespace diorama
