#include "game/playthrough.h"
#include "game/state_json.h"
#include "scan/translation_template.h"
#include "support/scene.h"
#include "ui/footsteps.h"
#include "ui/scene_view.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

class Interface : public testing::Test {
protected:
    void start(const StartOptions& options = {}) {
        view = {};
        view.observe(scene.start(options).playthrough());
    }

    void play(std::string_view lines) {
        scene.play(lines, [this] { view.observe(scene.playthrough()); });
    }

    Overlay drawn(int width = 1280, int height = 720) {
        Frame frame = view.frame(scene.playthrough(), 1, width, height, fonts, controls);
        frame.overlay.insert(frame.overlay.end(), frame.topOverlay.begin(), frame.topOverlay.end());
        return frame.overlay;
    }

    std::vector<std::string> words() {
        std::vector<std::string> all;
        for (const OverlayItem& item : drawn()) {
            if (const auto* text = std::get_if<OverlayText>(&item)) {
                all.push_back(text->text);
            }
        }
        return all;
    }

    /// Where the first glyph of these words is drawn.
    double leftOf(const std::string& wanted) {
        for (const OverlayItem& item : drawn()) {
            if (const auto* text = std::get_if<OverlayText>(&item); text != nullptr && text->text == wanted) {
                return leftOf(*text);
            }
        }
        return NAN;
    }

    static double leftOf(const OverlayText& text) {
        return text.position.x + (text.glyphs.empty() ? 0 : text.glyphs.front().x * text.style.size);
    }

    void onArriving(const std::string& lua) {
        scene.map("on_enter = 'greet'" + meadow).script("function events.greet()\n" + lua + "\nend");
    }

    Scene scene;
    SceneView view;
    Fonts fonts;
    ControlsInUse controls{mapControls({}).value()};
};

TEST_F(Interface, AKeyTagShowsTheBindingOnTheDeviceInUse) {
    onArriving("say('a.dialogue')");
    scene.file("a.dialogue", "Press [key=jump], [key= move ].");
    start();
    play("120");
    EXPECT_THAT(words(), ElementsAre("Press ", "Space", ", ", "W", "A", "S", "D", ".", "E"));
    controls.map[static_cast<std::size_t>(Action::Jump)].front() = findControl("X").value();
    EXPECT_THAT(words(), AllOf(Contains("X"), Not(Contains("Space"))));
    controls.device = Device::Gamepad;
    EXPECT_THAT(words(), ElementsAre("Press ", "A", ", ", "L", ".", "X"));
    EXPECT_THAT(stateJson(scene.playthrough(), {}), HasSubstr(R"("text":"Press jump, move.")"));
}

TEST_F(Interface, ALineFromTheRightStartsThereAndStaysPutAsItIsTyped) {
    onArriving("say('a.dialogue')");
    scene.file("a.dialogue", "[color=red]אבג[/color][wait=1][key=jump][b]דהו[/b]");
    start();
    play("30");
    EXPECT_THAT(words(), ElementsAre("אבג"));
    const double first = leftOf("אבג");
    EXPECT_GT(first, 900);
    play("120");
    EXPECT_EQ(leftOf("אבג"), first);
    EXPECT_LT(leftOf("Space"), first);
    EXPECT_LT(leftOf("דהו"), leftOf("Space"));
}

TEST_F(Interface, AMenuInALanguageFromTheRightIsMirrored) {
    scene.game("languages = ['en', 'he']").map(meadow).file("locale/he.po", "");
    for (const std::string language : {"en", "he"}) {
        start({.language = language});
        play("1 menu; 1 up; 1; 1 up; 1 interact; 30");
        EXPECT_EQ(leftOf("Text speed") < leftOf("Normal"), language == "en");
        EXPECT_EQ(leftOf("Text speed") > leftOf("Normal"), language == "he");
    }
}

TEST_F(Interface, ARegionsLanguageFallsBackOnTheGeneralOne) {
    onArriving("ui.message(tr('Weekend') .. tr('Summer') .. tr('Pip'))");
    scene.game("languages = ['en', 'fr', 'fr_CA']")
        .file("locale/fr.po", "msgid \"Weekend\"\nmsgstr \"Week-end\"\n\nmsgid \"Summer\"\nmsgstr \" été \"\n")
        .file("locale/fr_CA.po", "msgid \"Weekend\"\nmsgstr \"Congé\"\n");
    for (const auto& [language, expected] : {std::pair("fr_CA", "Congé été Pip"), {"fr_BE", "Week-end été Pip"}}) {
        start({.language = language});
        play("120");
        EXPECT_THAT(words(), Contains(expected));
    }
}

TEST_F(Interface, KeysSideBySideStayApart) {
    onArriving("say('a.dialogue')");
    scene.file("a.dialogue", "[key=ability][key=ability2][key=look]");
    start();
    play("120");
    EXPECT_THAT(words(), ElementsAre("F", "R", "I", "J", "K", "L", "E"));
}

TEST_F(Interface, ScriptsTextsHaveKeyTagsAndNoOtherMarkup) {
    onArriving(R"(ui.choose({ "[key=cancel]" }, { prompt = "[b]\\[key=x][key=menu][key=" }))");
    scene.file("scripts/hud.lua", "on('draw', function() draw.text('[key=switch]!', 0, 0) end)");
    start();
    play("120");
    EXPECT_THAT(words(), ElementsAre("Tab", "!", "[b]", "[key=", "x]", "Escape", "[key=", "Q"));
}

TEST_F(Interface, AnUnknownActionIsAnErrorAtItsLine) {
    scene.file("a.dialogue", "Hello.\nPress [key=jmup].");
    for (const auto& [call, place] : {std::pair("say('a.dialogue')", "a.dialogue:2:12:"),
                                      {"ui.message('[key=jmup]')", "scripts/main.lua:2:"},
                                      {"ui.choose({ '[key=jmup]' })", "scripts/main.lua:2:"},
                                      {"draw.text('[key=jmup]', 0, 0)", "scripts/main.lua:2:"}}) {
        onArriving(call);
        start();
        play("5");
        EXPECT_THAT(
            scene.logged(HappeningKind::Error),
            Contains(AllOf(HasSubstr(place), HasSubstr(R"(unknown action "jmup")"), HasSubstr(R"(mean "jump")"))));
    }
}

TEST_F(Interface, ABubbleRisesOverATallListener) {
    const auto topOfWords = [&](const std::string& height) {
        scene.script("function events.greet() ui.message('Hello there, tall one.', { speaker = 'ann' }) end")
            .map("on_enter = 'greet'" + meadow +
                 "[[entity]]\nid = 'bo'\ntype = 'npc'\nposition = [1.5, 0, 0]\nheight = " + height);
        start();
        play("120");
        const Overlay overlay = drawn();
        const auto isText = [](const OverlayItem& item) { return std::holds_alternative<OverlayText>(item); };
        return std::get<OverlayText>(*std::ranges::find_if(overlay, isText)).position.y;
    };
    scene.game("party = ['ann']\ncharacters.ann = {}");
    const double usual = topOfWords("1");
    EXPECT_EQ(topOfWords("2"), usual);
    EXPECT_LT(topOfWords("3"), usual - 30);
}

TEST_F(Interface, APlaceIsNamedForAWhileOnArriving) {
    onArriving("map.change('mill')");
    scene.game("languages = ['en', 'fr']").map("name = 'The Mill'" + meadow, "mill");
    scene.file("locale/fr.po", "msgid \"The Mill\"\nmsgstr \"Le Moulin\"\n");
    start({.language = "fr"});
    play("120");
    EXPECT_THAT(words(), ElementsAre("Le Moulin"));
    play("300");
    EXPECT_THAT(words(), IsEmpty());
    Diagnostics diagnostics;
    EXPECT_THAT(translationTemplate(*scene.world().game, diagnostics),
                HasSubstr("maps/mill.toml:1\nmsgid \"The Mill\""));
}

TEST_F(Interface, ChangingTheLanguageReachesKeysAndScriptsMenuEntries) {
    scene.game("languages = ['en', 'fr_CA']").map(meadow).script(R"(
        function events.help() end
        on("menu", function() ui.add_menu_entry(tr("Help"), "help") end)
        on("draw", function() draw.text("[key=jump]", 0, 0) end))");
    scene.file("locale/fr_CA.po",
               "msgid \"Help\"\nmsgstr \"Aide\"\n\nmsgctxt \"key\"\nmsgid \"Space\"\nmsgstr \"Espace\"\n");
    start();
    play("1 menu; 1 up; 1; 1 up; 1 interact; 1 up; 1; 1 up; 1; 1 up");
    EXPECT_THAT(words(), IsSupersetOf({"English", "Space"}));
    play("1 right");
    EXPECT_THAT(words(), IsSupersetOf({"Français (CA)", "Espace"}));
    play("1 cancel");
    EXPECT_THAT(words(), AllOf(Contains("Aide"), Not(Contains("Help"))));
}

TEST_F(Interface, SwitchingShowsWhatTheNewLeaderCanDo) {
    scene.map(meadow).game(R"(
        party = ["ann", "bo"]
        flags.has_wings = false
        characters.ann = { abilities = ["throw"] }
        characters.bo = { name = "Bo", abilities = ["dig", { name = "fly", when = "has_wings" }] })");
    start();
    play("30");
    EXPECT_THAT(words(), IsEmpty());
    play("1 switch; 60");
    EXPECT_THAT(words(), ElementsAre("Bo", "F", "Dig", "Tab", "Switch leader"));
    scene.world().progress.flags["has_wings"] = true;
    play("1");
    EXPECT_THAT(words(), IsSupersetOf({"R", "Fly"}));
    play("300");
    EXPECT_THAT(words(), IsEmpty());
}

TEST_F(Interface, FindsOfOneItemAddUpInOneToast) {
    scene.game("items.nut = { name = 'Nut' }").map(meadow + R"(
        [[entity]]
        id = "one"
        type = "pickup"
        item = "nut"
        position = [2, 0, 0]
        [[entity]]
        id = "two"
        type = "pickup"
        item = "nut"
        count = 2
        position = [4, 0, 0])");
    start();
    play("80 right");
    EXPECT_THAT(words(), ElementsAre("+3 Nut"));
}

TEST_F(Interface, ALogoTakesThePlaceOfTheTitle) {
    scene.game("title = 'Moths'\n").map(meadow).file("logo.svg", R"(<svg width="40" height="20"/>)");
    start({.title = true});
    EXPECT_THAT(words(), IsSupersetOf({"Moths", "New game"}));
    scene.game("title_screen.logo = 'logo.svg'");
    start({.title = true});
    EXPECT_THAT(words(), Not(Contains("Moths")));
    EXPECT_TRUE(std::ranges::any_of(drawn(), [](const OverlayItem& item) {
        const auto* picture = std::get_if<OverlayImage>(&item);
        return picture != nullptr && picture->frame.image->name == "logo.svg";
    }));
}

TEST_F(Interface, ThePartyPosesForTheTitleWhereThereIsGround) {
    scene.game("party = ['a', 'b', 'c']\ncharacters = { a = {}, b = {}, c = {} }").map(R"(
        [[scenery]]
        position = [-4.5, -1, 0]
        size = [10, 1, 10]
        [[entity]]
        id = "start"
        type = "spawn")");
    start({.title = true});
    play("30");
    const Frame frame = view.frame(scene.playthrough(), 1, 1280, 720, fonts, controls);
    ASSERT_EQ(frame.cutouts.size(), 3U);
    EXPECT_AT(frame.cutouts[1].feet, -1.6, 0, 0, 0.1);
    EXPECT_AT(frame.cutouts[2].feet, 0, 0, 0, 0.3);
    EXPECT_AT(scene.entity("b").position(), 0, 0, 0, 0.3);
}

TEST_F(Interface, TextStaysOnTheScreenWhateverItsShape) {
    const auto expectInside = [&] {
        for (const auto& [width, height] : {std::pair(640, 360), {720, 1280}, {300, 1400}, {900, 900}, {3440, 1000}}) {
            for (const OverlayItem& item : drawn(width, height)) {
                if (const auto* text = std::get_if<OverlayText>(&item)) {
                    const Vec2 at{leftOf(*text), text->position.y};
                    EXPECT_TRUE(at.x >= 0 &&
                                at.x + fonts.measure(text->text, text->style) <= overlayWidth(width, height) &&
                                at.y >= 0 && at.y + text->style.lineHeight() <= overlayHeight)
                        << text->text << " in " << width << 'x' << height;
                }
            }
        }
    };
    scene.game("title = 'The Very Long and Winding Name of a Game That Goes On and On'");
    onArriving(
        "local long = ('word [key=move] '):rep(9)\nui.choose({ long, long, long }, { prompt = long, speaker = long })");
    start();
    play("400");
    ASSERT_THAT(words(), Contains("W").Times(36));
    expectInside();
    play("1 interact; 30; 1 menu; 20; 1 up; 1; 1 up; 1 interact; 20");
    ASSERT_THAT(words(), Contains("Text speed"));
    expectInside();
    start({.title = true});
    expectInside();
}

TEST(Footsteps, AreHeardOnlyWhileWalkingOnTheGround) {
    Scene scene;
    scene.map(meadow).start();
    Footsteps footsteps;
    const auto heardIn = [&](std::string_view lines) {
        int heard = 0;
        scene.play(lines, [&] { heard += footsteps.fall(scene.world()) ? 1 : 0; });
        return heard;
    };
    EXPECT_EQ(heardIn("60"), 0);
    EXPECT_NEAR(heardIn("120 right"), 10, 1);
    EXPECT_EQ(heardIn("20 right jump"), 0);
    scene.play("60 right");
    EXPECT_EQ(heardIn("1 right menu; 60 right"), 0);
}

} // namespace
} // namespace diorama
