#include "dialogue/key_tags.h"
#include "game/state_json.h"
#include "support/scene.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Talking : public testing::Test {
protected:
    void start(const std::string& dialogue, const std::string& lua = "say('a.dialogue')") {
        scene.file("face.svg", R"(<svg width="8" height="8"/>)").file("a.dialogue", dialogue);
        scene.script("function events.greet()\n" + lua + "\nend").map("on_enter = 'greet'" + meadow + R"(
            [[entity]]
            id = "usher"
            type = "npc"
            character = "mayor"
            position = [3, 0, 0])");
        scene.start().wait(2);
    }

    void SetUp() override {
        scene.game(R"(
            flags = { a = 0, text = "" }
            characters.mayor = { name = "Old Oak", portraits = { default = "face.svg", happy = "face.svg" } }
            characters.bram = { portraits = { sad = "face.svg" } })");
    }

    [[nodiscard]] const TextBox* box() { return scene.playthrough().state().conversations.box(); }
    void readOn() { scene.play("60; 1 interact"); }

    [[nodiscard]] std::vector<std::string> said() {
        std::vector<std::string> lines;
        for (const SaidLine& line : scene.playthrough().state().conversations.log.lines) {
            lines.push_back((line.isChoice ? ">" : line.speaker + ':') + line.text);
        }
        return lines;
    }

    Scene scene;
};

TEST_F(Talking, ATagChoosesThePortraitOfWhoeverIsNamed) {
    start("Mayor: A\nold oak: B [#loud, #happy]\nUsher: C [#sad]\nBram: D\nBram: E [#sad]\nF [#happy]\nVoice: G");
    for (const std::string portrait :
         {R"("default")", R"("happy")", R"("default")", "null", R"("sad")", "null", "null"}) {
        EXPECT_THAT(stateJson(scene.playthrough(), {}), HasSubstr(R"("portrait":)" + portrait))
            << box()->line.text.plain;
        readOn();
    }
}

TEST_F(Talking, AMessageNamesItsPortrait) {
    start("", "ui.message('A', { speaker = 'Mayor', portrait = 'happy' })\nui.message('B', { speaker = 'Mayor', "
              "portrait = 'hapy' })");
    EXPECT_THAT(stateJson(scene.playthrough(), {}), HasSubstr(R"("portrait":"happy")"));
    readOn();
    EXPECT_THAT(scene.wait(2).logged(HappeningKind::Error),
                ElementsAre(AllOf(HasSubstr("main.lua:3"), HasSubstr(R"(mean "happy")"))));
}

TEST_F(Talking, HoldingCancelSkipsUpToAChoiceAndRunsWhatItPasses) {
    start("Mayor: One[wait] and[set a = 1][wait=30] two.\nThree.\nWhich?\n- Left\n- Right\nFour.\nFive.");
    scene.play("15 cancel; 1; 15 cancel; 1");
    EXPECT_THAT(said(), IsEmpty());
    scene.play("600 cancel");
    ASSERT_NE(box(), nullptr);
    EXPECT_EQ(box()->line.text.plain, "Which?");
    EXPECT_EQ(scene.flag("a"), Value(1));
    scene.play("1 cancel down; 1 cancel interact; 10 cancel");
    EXPECT_EQ(box()->line.text.plain, "Four.");
    scene.play("30 cancel");
    EXPECT_THAT(said(), ElementsAre("Mayor:One and two.", ":Three.", ":Which?", ">Right", ":Four.", ":Five."));
    EXPECT_FALSE(scene.holds(Lock::Dialogue));
}

TEST_F(Talking, SkippingNeverTakesTheChoiceThatCancels) {
    start("", "ui.message('A') flags.a = ui.choose({ 'Yes', 'No' }, { cancel = 2 })");
    scene.play("300 cancel");
    EXPECT_EQ(scene.flag("a"), Value(0));
    EXPECT_EQ(scene.play("1; 1 cancel; 2").flag("a"), Value(2));
}

TEST_F(Talking, TheLogKeepsTheLastLinesForScripts) {
    start("while a < 120\n\tset a += 1\n\tBram: [b]{{a}}[/b] [key=jump]",
          "say('a.dialogue') local log = ui.log() flags.text = #log .. log[1].speaker .. log[1].text");
    scene.play("1000 cancel");
    EXPECT_EQ(scene.flag("text"), Value("100Bram21 [key=jump]"));
}

TEST_F(Talking, TheLogFollowsSnapshotsAndSaves) {
    start("One.\ndo game.save()\nTwo.", "say('a.dialogue') ui.message('Three.') game.load()");
    const Playthrough::Snapshot before = scene.playthrough().snapshot();
    readOn();
    readOn();
    EXPECT_THAT(said(), ElementsAre(":One.", ":Two."));
    readOn();
    scene.wait(3);
    EXPECT_THAT(said(), testing::Contains(":One."));
    EXPECT_FALSE(scene.holds(Lock::Dialogue));
    scene.playthrough().restore(before);
    EXPECT_THAT(said(), IsEmpty());
}

TEST(KeyTags, WhatIsWrittenIsReadBackAsTheSameWords) {
    constexpr std::array<std::string_view, 7> pieces{"[key=", "[", "key=", "]", "\\", "jump", "é "};
    Random random{7};
    for (int round = 0; round < 500; ++round) {
        dialogue::RichText text;
        for (int count = random.below(8); count > 0; --count) {
            const std::size_t begin = text.plain.size();
            text.plain += pieces.at(random.below(pieces.size()));
            text.spans.push_back({begin, text.plain.size()});
        }
        const auto read = dialogue::readKeyTags(dialogue::writeKeyTags(text), {});
        ASSERT_TRUE(read) << text.plain;
        EXPECT_EQ(read->plain, text.plain);
    }
}

} // namespace
} // namespace diorama
