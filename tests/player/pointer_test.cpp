#include "player/input_aids.h"
#include "player/pointer.h"
#include "support/scene.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using enum PointerEvent::Kind;

/// Points at words where they are drawn, as a player does.
class Clicks : public testing::TestWithParam<std::tuple<int, int, int>> {
protected:
    void run(const std::string& lua) {
        scene.game("flags.got = 0").map("on_enter = 'go'" + meadow).script("function events.go() " + lua + " end");
        scene.start({}, {.settings = {.textSize = std::get<2>(GetParam())}});
        view.observe(scene.playthrough());
        wait(12);
    }

    Frame draw() { return view.frame(scene.playthrough(), 1, width, height, fonts, controls); }

    void wait(int ticks, std::vector<PointerEvent> events = {}) {
        for (; ticks > 0; --ticks) {
            Input input;
            pointer.steer(input, std::exchange(events, {}), view, scene.playthrough().state());
            scene.step(input);
            view.observe(scene.playthrough());
        }
        std::ignore = draw();
    }

    std::optional<Vec2> find(const std::string& words) {
        for (const OverlayItem& item : draw().topOverlay) {
            if (const auto* text = std::get_if<OverlayText>(&item); text != nullptr && text->text == words) {
                return Vec2{(text->position.x + text->style.size / 4) / overlayWidth(width, height),
                            (text->position.y + text->style.size / 2) / overlayHeight};
            }
        }
        return std::nullopt;
    }

    void click(Vec2 at) { wait(2, {{Press, at}, {Release, at}}); }
    void click(const std::string& words) { click(find(words).value()); }
    const OpenList& list() { return scene.playthrough().state().menu.lists.back(); }

    int width = std::get<0>(GetParam());
    int height = std::get<1>(GetParam());
    Scene scene;
    SceneView view;
    Fonts fonts;
    ControlsInUse controls{mapControls({}).value()};
    Pointer pointer;
};

TEST_P(Clicks, HoverSelectsAndAClickChooses) {
    run("flags.got = ui.list({ 'one', 'two', 'three' }, { title = 'Pick' })");
    wait(1, {{Move, find("three").value()}});
    EXPECT_EQ(list().selected, 2U);
    click(Vec2{0.01, 0.01});
    EXPECT_EQ(scene.flag("got"), 0);
    click("two");
    EXPECT_EQ(scene.flag("got"), 2);
}

TEST_P(Clicks, TheWheelAndADragScrollAndChooseNothing) {
    run("local all = {} for i = 1, 1000 do all[i] = 'n' .. i end flags.got = ui.list(all)");
    const Vec2 top = find("n1").value();
    const Vec2 second = find("n2").value();
    wait(1, {{Wheel, top, 20.5}, {Wheel, top, 0.5}});
    EXPECT_EQ(find("n22"), top);
    const Vec2 higher{top.x, second.y - 2.5 * (second.y - top.y)};
    wait(2, {{Press, second}, {Move, higher}, {Release, higher}});
    EXPECT_EQ(find("n24"), top);
    EXPECT_EQ(scene.flag("got"), 0);
    wait(1, {{Wheel, top, -99}});
    EXPECT_EQ(find("n1"), top);
    wait(1, {{Wheel, top, 50}});
    click(second);
    EXPECT_EQ(scene.flag("got"), 52);
}

TEST_P(Clicks, TheRightButtonAndTheHintGoBack) {
    run("while not ui.list({ 'one' }) do flags.got = flags.got + 1 end");
    wait(2, {{Back}});
    click("Back");
    EXPECT_EQ(scene.flag("got"), 2);
}

TEST_P(Clicks, ClicksTurnTabsAndDials) {
    run("ui.settings()");
    click("R");
    const Vec2 value = find("Off").value();
    click(value);
    EXPECT_TRUE(scene.playthrough().host().settings.fullScreen);
}

TEST_P(Clicks, AClickAdvancesDialogueButOnlyAChoiceAnswersAQuestion) {
    run("ui.message(('Hello. '):rep(5)) flags.got = ui.choose({ 'yes', 'no' })");
    for (int clicks = 0; clicks < 5; ++clicks) {
        click(Vec2{0.01, 0.01});
    }
    wait(20);
    EXPECT_EQ(scene.flag("got"), 0);
    click("no");
    EXPECT_EQ(scene.flag("got"), 2);
}

INSTANTIATE_TEST_SUITE_P(OnAnyScreen, Clicks,
                         testing::Values(std::tuple(1280, 720, 100), std::tuple(390, 844, 100),
                                         std::tuple(1280, 800, 200), std::tuple(390, 844, 200)));

class Aids : public testing::Test {
protected:
    void hold(const Input& input, int ticks) {
        for (; ticks > 0; --ticks) {
            scene.step(aids.applied(input, settings, scene.playthrough().state()));
        }
    }

    static Input holding(Action action) {
        Input input;
        input.held.add(action);
        return input;
    }

    Scene scene;
    Settings settings;
    InputAids aids;
};

TEST_F(Aids, TheCameraIsInvertedAndSlowedWithoutLosingSmallDrags) {
    settings = {.invertsCameraY = true, .cameraSpeed = 25};
    scene.map(meadow).start();
    int dragged = 0;
    for (int tick = 0; tick < 8; ++tick) {
        const Input input = aids.applied({.look = {1000, 400}, .mouseY = 1}, settings, scene.playthrough().state());
        EXPECT_EQ(input.look, (Stick{250, -100}));
        dragged += input.mouseY;
    }
    EXPECT_EQ(dragged, -2);
}

TEST_F(Aids, OnePressStartsAHeldAbilityAndTheNextEndsIt) {
    settings.togglesHolds = true;
    scene.game("party = ['a']\ncharacters.a.abilities = ['fly']").map(meadow).start();
    hold(holding(Action::Ability), 1);
    hold({}, 30);
    hold(holding(Action::Menu), 1);
    hold({}, 5);
    hold(holding(Action::Menu), 1);
    hold({}, 30);
    EXPECT_TRUE(scene.world().ability);
    hold(holding(Action::Ability), 60);
    EXPECT_FALSE(scene.world().ability);
}

TEST_F(Aids, AHeldDirectionRepeatsInAListOnly) {
    scene.map("on_enter = 'go'" + meadow)
        .script("function events.go() local all = {} for i = 1, 99 do all[i] = i end ui.list(all) end")
        .start()
        .play("1");
    hold({.move = {0, -1000}}, 20);
    EXPECT_EQ(scene.playthrough().state().menu.lists.back().selected, 1U);
    hold({.move = {0, -1000}}, 60);
    EXPECT_EQ(scene.playthrough().state().menu.lists.back().selected, 12U);
    hold(holding(Action::Cancel), 1);
    for (int tick = 0; tick < 60; ++tick) {
        EXPECT_EQ(aids.applied(holding(Action::Down), settings, scene.playthrough().state()), holding(Action::Down));
    }
}

} // namespace
} // namespace diorama
