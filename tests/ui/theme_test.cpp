#include "scan/shipment.h"
#include "support/scene.h"
#include "ui/scene_view.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::SizeIs;

class Themed : public testing::Test {
protected:
    void SetUp() override {
        for (const char* name : {"panel.png", "hand.png", "face.png"}) {
            scene.file(name, "");
            std::ignore = savePng(scene.folder().path() / name, Pixels::blank(24, 24));
        }
        scene.game(R"(
            party = ["ann"]
            items.coin = { name = "A coin with a name that goes on and on, well past the edge", icon = "face.png" }
            characters.ann = { abilities = ["throw"], portraits = { default = "face.png" } }
        )");
    }

    /// Runs `lua` as an event, and `everyTick` in the hook "draw".
    void start(const std::string& lua, const std::string& everyTick = "") {
        scene.script(fmt::format("function events.greet()\n{}\nend\non('draw', function()\n{}\nend)", lua, everyTick));
        scene.map("name = 'A Place With a Long and Winding Name'\non_enter = 'greet'" + meadow).start();
        view = {};
        view.observe(scene.playthrough());
        play("1");
    }

    void play(std::string_view lines) {
        scene.play(lines, [this] { view.observe(scene.playthrough()); });
    }

    Settings& settings() { return scene.playthrough().host().settings; }
    Frame frame() { return view.frame(scene.playthrough(), 1, width, height, fonts, controls); }

    template <class Item>
    std::vector<Item> drawn() {
        const Frame made = frame();
        std::vector<Item> items;
        for (const Overlay* overlay : {&made.overlay, &made.topOverlay}) {
            for (const OverlayItem& item : *overlay) {
                if (const auto* wanted = std::get_if<Item>(&item)) {
                    items.push_back(*wanted);
                }
            }
        }
        return items;
    }

    std::vector<OverlayImage> picturesOf(const std::string& name) {
        std::vector<OverlayImage> images = drawn<OverlayImage>();
        std::erase_if(images, [&](const OverlayImage& image) { return image.frame.image->name != name; });
        return images;
    }

    OverlayText text(const std::string& words) {
        const std::vector<OverlayText> texts = drawn<OverlayText>();
        const auto found = std::ranges::find(texts, words, &OverlayText::text);
        EXPECT_NE(found, texts.end()) << words;
        return found != texts.end() ? *found : OverlayText{};
    }

    Rect rectOf(const OverlayText& shown) {
        const double left = shown.position.x + (shown.glyphs.empty() ? 0 : shown.glyphs.front().x * shown.style.size);
        return {left, shown.position.y, fonts.measure(shown.text, shown.style), shown.style.lineHeight()};
    }
    Rect rectOf(const std::string& words) { return rectOf(text(words)); }

    /// Every text is on the screen, and its capitals would be 9 pixels high at 1280 by 800.
    void expectReadable() {
        for (const auto& [wide, high] : {std::pair(1280, 800), {844, 390}, {390, 844}, {2560, 1440}}) {
            width = wide;
            height = high;
            for (const int size : {100, 150, 200}) {
                settings().textSize = size;
                for (const OverlayText& shown : drawn<OverlayText>()) {
                    const Rect rect = rectOf(shown);
                    EXPECT_TRUE(shown.text.empty() || (rect.x >= 0 && rect.x + rect.width <= overlayWidth(wide, high) &&
                                                       rect.y >= 0 && rect.y + rect.height <= overlayHeight))
                        << shown.text << " in " << wide << 'x' << high << " at " << size;
                    EXPECT_TRUE(high != 800 || shown.style.size * 800 / overlayHeight > 13.99) << shown.text;
                }
            }
        }
    }

    Scene scene;
    SceneView view;
    Fonts fonts;
    ControlsInUse controls{mapControls({}).value()};
    int width = 1280;
    int height = 720;
};

const std::string grimTheme = R"(
    [theme]
    dialogue = "box"
    panel = { image = "panel.png", border = 8, scale = 2 }
    text_color = "#eeeedd"
    accent_color = "#ff8800"
    cursor = "hand.png"
    curtains = false
)";

TEST_F(Themed, DialogueTakesTheThemesPanelColoursCursorAndPortrait) {
    scene.game(grimTheme).file("a.dialogue", "Ann: Plain [b]bold[/b]\n- Yes\n- No");
    start("say('a.dialogue')");
    play("60");
    EXPECT_EQ(text("Plain ").color, parseColor("#eeeedd"));
    EXPECT_EQ(text("bold").color, parseColor("#ff8800"));
    EXPECT_GT(rectOf("Plain ").y, 540);
    // The box, the name and the choices.
    EXPECT_THAT(picturesOf("panel.png"), SizeIs(3 * 9));
    ASSERT_THAT(picturesOf("face.png"), SizeIs(1));
    const Rect face = picturesOf("face.png").front().rect;
    EXPECT_LT(face.x + face.width, rectOf("Plain ").x);
    ASSERT_THAT(picturesOf("hand.png"), SizeIs(1));
    const double first = picturesOf("hand.png").front().rect.y;
    play("1 down");
    EXPECT_NEAR(picturesOf("hand.png").front().rect.y - first, rectOf("No").y - rectOf("Yes").y, 1);
    EXPECT_THAT(Shipment(scene.world().game->folder).files(), IsSupersetOf({"panel.png", "hand.png", "face.png"}));
}

TEST_F(Themed, EachPixelOfPixelArtCoversWholePixelsOfTheScreen) {
    scene.game(grimTheme);
    start("ui.choose({ 'Yes' }, { prompt = 'Well?', speaker = 'ann' })");
    play("60");
    for (const int high : {720, 800, 1080, 1440}) {
        height = high;
        width = high * 16 / 9;
        for (const char* name : {"panel.png", "face.png", "hand.png"}) {
            const OverlayImage image = picturesOf(name).at(0);
            const double pixels = image.rect.width * high / overlayHeight / image.frame.width;
            EXPECT_NEAR(pixels, std::round(pixels), 1e-6) << name << high;
            EXPECT_EQ(image.filter, TextureFilter::Nearest);
        }
    }
}

TEST_F(Themed, ABattleWithoutCurtainsFades) {
    scene.game(grimTheme + "battle_backdrop = 'face.png'");
    start("function battle.handler() wait(9) end battle.start()", "draw.text('HUD', 0, 0)");
    play("10");
    EXPECT_NEAR(frame().blackout, 0.55, 0.1);
    EXPECT_THAT(frame().topOverlay, IsEmpty());
    play("60");
    EXPECT_EQ(frame().blackout, 0);
    ASSERT_THAT(drawn<OverlayImage>(), SizeIs(1));
    EXPECT_EQ(drawn<OverlayImage>().front().rect.width, 1280);
}

TEST_F(Themed, FaultsInAThemeAreReportedAtTheirLines) {
    scene.map(meadow).game(
        "[theme]\npanel = { image = 'panel.png', border = 13 }\ncursor = 'hnad.png'\ntyping_sound = 'stpe'");
    EXPECT_THAT(scene.loadMessages(),
                AllOf(HasSubstr("two rims of 13 pixels"), HasSubstr("hnad.png"), HasSubstr(R"(mean "step")")));
}

TEST_F(Themed, WhatAScriptDrawsShowsOverAFadeUnlessItStandsOnTheMap) {
    start("screen.fade_out() wait(9)", "draw.text('Later', 0, 0) draw.group({ above = 'player', text = 3 })");
    play("15");
    const auto wordsIn = [](const Overlay& overlay) {
        std::string words;
        for (const OverlayItem& item : overlay) {
            words += std::get<OverlayText>(item).text;
        }
        return words;
    };
    EXPECT_EQ(wordsIn(frame().overlay), "3");
    EXPECT_EQ(wordsIn(frame().topOverlay), "Later");
}

TEST_F(Themed, AGroupIsSizedByWhatItHoldsAndKeepsToItsCorner) {
    scene.game("flags.coins = 1\ntheme.panel = { color = '#202020' }");
    start("", R"(draw.group({ anchor = "top_right", panel = true, direction = "row", gap = 8,
                              { sprite = "coin" }, { text = flags.coins }, { bar = 0.25, color = "#c33" } }))");
    const Rect narrow = drawn<OverlayBox>().front().rect;
    const double digit = rectOf("1").width;
    EXPECT_LT(picturesOf("face.png").at(0).rect.x, rectOf("1").x);
    EXPECT_EQ(drawn<OverlayBox>().back().fill, parseColor("#c33"));
    EXPECT_NEAR(drawn<OverlayBox>().back().rect.width, 0.25 * 152, 0.01);
    EXPECT_TRUE(isLight(text("1").color));
    scene.world().progress.flags["coins"] = 10000;
    play("1");
    width = 2000;
    const Rect wide = drawn<OverlayBox>().front().rect;
    EXPECT_NEAR(wide.width - narrow.width, rectOf("10000").width - digit, 0.01);
    EXPECT_NEAR(2000 - wide.x - wide.width, 1280 - narrow.x - narrow.width, 0.01);
}

TEST_F(Themed, NoticesKeepClearOfAGroupInTheirCorner) {
    start("game.save()", R"(draw.group({ anchor = "top_right", panel = true, "Hearts", "Coins" }))");
    play("40");
    EXPECT_GT(rectOf("Saved").y, rectOf("Coins").y + rectOf("Coins").height + 20);
}

TEST_F(Themed, RowsInAColumnLineUpAndAreMirroredForReadersFromTheRight) {
    scene.game("languages = ['en', 'he']").file("locale/he.po", "");
    start("", R"(draw.group({ { direction = "row", { text = "Berry", grow = true }, 5 }, false,
                              { direction = "row", { text = "A longer name", grow = true }, 120 } }))");
    EXPECT_EQ(rectOf("Berry").x, rectOf("A longer name").x);
    EXPECT_NEAR(rectOf("5").x + rectOf("5").width, rectOf("120").x + rectOf("120").width, 0.01);
    EXPECT_GT(rectOf("120").y, rectOf("5").y + rectOf("5").height);
    scene.start({.language = "he"});
    play("1");
    EXPECT_NEAR(rectOf("5").x, rectOf("120").x, 0.01);
    EXPECT_LT(rectOf("5").x, rectOf("Berry").x);
}

TEST_F(Themed, AGroupOnTheMapFollowsWhatItIsAbove) {
    start("camera.focus({ 0, 0, 0 })", R"(draw.group({ above = entity("player"), text = "head" })
                 draw.group({ above = { 0, 0, 0 }, text = "feet" })
                 draw.group({ above = { 0, 0, 50 }, text = "behind" }))");
    EXPECT_LT(rectOf("head").y, rectOf("feet").y - 100);
    EXPECT_NEAR(rectOf("feet").x + rectOf("feet").width / 2, 640, 1);
    play("20 right");
    EXPECT_GT(rectOf("head").x, rectOf("feet").x + 100);
    EXPECT_EQ(std::ranges::count(drawn<OverlayText>(), "behind", &OverlayText::text), 0);
}

TEST_F(Themed, AFaultInAGroupIsAnErrorAtItsLine) {
    for (const auto& [code, message] :
         {std::pair("draw.group({ anchor = 'top_rihgt' })", R"(mean "top_right")"),
          {"draw.group({ { txet = 'a' } })", R"(mean "text")"},
          {"draw.group({ { text = {} } })", R"("text" must be a string)"},
          {"draw.group({ { text = 'a', { bar = 1 } } })", "holds no other parts"},
          {"draw.group({ gap = -1 })", "from 0 to"},
          {"draw.group({ print })", "must be a table"},
          {"draw.group({ x = 1 })", R"(both "x" and "y")"},
          {"draw.group({ offset = 3 })", "{x, y}"},
          {"draw.group({ above = 'nobody' })", R"("nobody")"},
          {"draw.group({ { sprite = 'ann', portrait = 'sad' } })", "unknown portrait"},
          {"local g = {} for i = 1, 10001 do g[i] = false end draw.group(g)", "limit of 10,000"},
          {"local g = {} g[1] = g draw.group(g)", "limit of 32"},
          {"local g = {} for _ = 1, 30 do g = { g, g } end draw.group(g)", "limit of 10,000"}}) {
        start(code);
        EXPECT_THAT(scene.logged(HappeningKind::Error),
                    ElementsAre(AllOf(HasSubstr("main.lua:2"), HasSubstr(message))));
    }
}

TEST_F(Themed, LargeTextIsLargerAndNothingIsClipped) {
    const std::string group = R"(draw.group({ anchor = "bottom_right", panel = true, title = "Quests",
        { direction = "row", { sprite = "coin" }, ("Find it. "):rep(12), { bar = 0 / 0 } } }))";
    for (const std::string& theme : {std::string(), grimTheme}) {
        scene.game(theme);
        start(
            "inventory.add('coin') ui.message('Short', { speaker = 'ann' }) local long = ('word [key=move] '):rep(9)\n"
            "ui.message(long, { speaker = 'ann' }) ui.choose({ long, 'b', long }, { prompt = long, speaker = 'ann' })",
            group);
        view.announceArrival();
        play("40");
        const double usual = text("Short").style.size;
        settings().textSize = 200;
        EXPECT_NEAR(text("Short").style.size, 2 * usual, 1e-6);
        expectReadable();
        for (const char* input : {"1 interact; 200", "1 interact; 200", "1 interact; 40"}) {
            play(input);
            expectReadable();
        }
    }
}

TEST_F(Themed, HighContrastPutsEveryWordOnAPlainPanel) {
    scene.game(grimTheme).file("a.dialogue", "Ann: [color=#223]Dim[/color] [b]bold[/b]");
    start("say('a.dialogue')");
    play("60");
    settings().highContrast = true;
    EXPECT_THAT(picturesOf("panel.png"), IsEmpty());
    const Color ground = drawn<OverlayBox>().front().fill;
    EXPECT_EQ(ground, Color::hex(0));
    for (const OverlayText& shown : drawn<OverlayText>()) {
        EXPECT_GE(contrastBetween(shown.color, ground), 7) << shown.text;
    }
}

TEST_F(Themed, CalmEffectsStillTheViewTheWordsAndTheFlashes) {
    scene.file("a.dialogue", "[shake]A[/shake]");
    start("screen.shake(60, 5) say('a.dialogue')",
          "draw.flash('#ff0000') draw.shake(math.random(99), 0) draw.text('B', 0, 0)");
    play("60");
    for (const bool isCalm : {false, true}) {
        settings().calmEffects = isCalm;
        const auto before = std::tuple(frame().view.eye, text("A").position, text("B").position);
        play("4");
        EXPECT_EQ(length(frame().view.eye - std::get<0>(before)) < 1e-6, isCalm);
        EXPECT_EQ(text("A").position == std::get<1>(before), isCalm);
        EXPECT_EQ(text("B").position == std::get<2>(before), isCalm);
        EXPECT_EQ(drawn<OverlayBox>().front().fill != Color::hex(0xff0000), isCalm);
    }
}

TEST(Palettes, WhatAThemeLeavesUnsaidCanBeRead) {
    Random random{3};
    for (int round = 0; round < 300; ++round) {
        const Color color = Color::hex(static_cast<unsigned>(random.below(1 << 24)));
        for (const Theme& theme : {Theme{.panel = PanelStyle{.color = color}}, Theme{.textColor = color}}) {
            const Palette palette = Palette::of(theme);
            EXPECT_GE(contrastBetween(palette.ink, palette.paper), 3);
            const Palette stark = palette.withHighContrast();
            for (const Color ink : {stark.ink, stark.faintInk, stark.accent, stark.legible(color, 7)}) {
                EXPECT_GE(contrastBetween(ink, stark.paper), 7);
            }
        }
    }
}

} // namespace
} // namespace diorama
