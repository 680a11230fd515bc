#include "scan/translation_template.h"
#include "support/scene.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* storyCast = R"(
languages = ["en", "fr"]
party = ["pip", "bram"]
[flags]
a = 0
text = ""
[characters.pip]
name = "Pip"
[characters.bram]
[items.acorn]
name = "Acorn"
[music.calm]
file = "a.ogg"
[music.fight]
file = "a.ogg"
)";

constexpr const char* french = R"(
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n > 1);\n"

msgid "Hello, {{text}}."
msgstr "Bonjour, {{text}}."

msgctxt "dialogue"
msgid "Mayor"
msgstr "Maire"

msgid "Acorn"
msgstr "Gland"

msgid "Paused"
msgstr "Pause"

msgid "%d acorn"
msgid_plural "%d acorns"
msgstr[0] "%d gland"
msgstr[1] "%d glands"
)";

/// The player starts within reach of "mayor".
Scene& meet(Scene& scene, const std::string& keys, const std::string& type = "npc", const std::string& mapKeys = "") {
    scene.game(storyCast).file("a.ogg", "").file("locale/fr.po", french);
    return scene.map(mapKeys + "\n" + meadow + "[[entity]]\nid = 'mayor'\ntype = '" + type +
                     "'\nposition = [0, 0, -1.5]\n" + keys);
}

Scene& talk(Scene& scene, const std::string& dialogue, const StartOptions& options = {},
            const std::string& mapKeys = "") {
    meet(scene, "interact = { kind = 'conversation', file = 'dialogue/a.dialogue' }", "npc", mapKeys);
    return scene.file("dialogue/a.dialogue", "~ start\n" + dialogue).start(options).play("1 interact; 1");
}

const TextBox* boxOf(Scene& scene) {
    return scene.playthrough().state().conversations.box();
}
std::string lineOf(Scene& scene) {
    return boxOf(scene) != nullptr ? boxOf(scene)->line.speaker + ": " + boxOf(scene)->line.text.plain : "";
}
const ListPage& menuOf(Scene& scene) {
    return *scene.playthrough().state().menu.lists.back().page;
}

TEST(Conversations, OnePressFinishesTheLineAndTheNextMovesOn) {
    Scene scene;
    talk(scene, "Mayor: Hello there, traveller.\nPip: Hi.");
    EXPECT_EQ(lineOf(scene), "Mayor: Hello there, traveller.");
    EXPECT_FALSE(boxOf(scene)->isTyped());
    EXPECT_EQ(speakerOf(scene.playthrough().state(), boxOf(scene)->line), scene.world().map->entityIndices.at("mayor"));
    scene.play("1 interact; 1");
    EXPECT_TRUE(boxOf(scene)->isTyped());
    scene.play("1 interact; 1");
    EXPECT_EQ(lineOf(scene), "Pip: Hi.");
    EXPECT_EQ(speakerOf(scene.playthrough().state(), boxOf(scene)->line), 0);
}

TEST(Conversations, RootThePlayerAndTheClosingPressStartsNothing) {
    Scene scene;
    talk(scene, "Mayor: Hi.").play("30 right jump");
    EXPECT_AT(scene.position(), 0, 0, 0, 1e-9);
    scene.play("20 interact");
    EXPECT_FALSE(scene.world().locks.any());
}

TEST(Conversations, OfferOnlyAllowedResponses) {
    Scene scene;
    talk(scene, "Mayor: Well?\n- One\n\tset a = 1\n- Two [if a > 5]\n\tset a = 2\n- Three\n\tset a = 3").wait(30);
    EXPECT_EQ(boxOf(scene)->line.responses.size(), 2);
    scene.play("10 move=0,-1; 1 interact");
    EXPECT_EQ(scene.flag("a"), 3);
    EXPECT_FALSE(scene.world().locks.any());
}

TEST(Conversations, WaitForTheButtonThatTheyName) {
    Scene scene;
    talk(scene, "do wait(['jump', 'ui_cancel'])\nMayor: On[do wait('ui_accept')] we go.").play("30; 1 interact; 30");
    EXPECT_EQ(lineOf(scene), "");
    EXPECT_TRUE(scene.holds(Lock::Dialogue));
    scene.play("1 cancel; 60");
    EXPECT_EQ(lineOf(scene), "Mayor: On we go.");
    EXPECT_EQ(boxOf(scene)->typewriter.shown(), 2);
    scene.play("1 interact; 1");
    EXPECT_FALSE(boxOf(scene)->isTyped());
    EXPECT_TRUE(boxOf(scene.wait(60))->isTyped());
}

TEST(Conversations, WaitForTheirCallsUnlessToldNotTo) {
    Scene scene;
    scene.script("function slowly(n) wait(1) flags.a = flags.a + n end\nfunction twice(n) return 2 * n end");
    talk(scene, "do! slowly(10)\ndo slowly(1)\ndo! slowly(100)\nMayor: {{twice(a)}}").wait(58);
    EXPECT_EQ(lineOf(scene), "");
    EXPECT_TRUE(scene.holds(Lock::Dialogue));
    EXPECT_EQ(lineOf(scene.wait(1)), "Mayor: 22");
    EXPECT_EQ(scene.wait(60).flag("a"), 111);
}

TEST(Conversations, MayOpenAShopFromWithin) {
    Scene scene;
    scene.script(R"(function shop() flags.a = ui.choose({ "Buy", "Sell", "Leave" }, { cancel = 3 }) end)");
    talk(scene, "do shop()\nMayor: You chose {{a}}.").play("2; 1 cancel; 2");
    EXPECT_EQ(lineOf(scene), "Mayor: You chose 3.");
}

TEST(Conversations, TakeTurnsWhenStartedSideBySide) {
    Scene scene;
    meet(scene, "interact = { kind = 'cutscene', event = 'go' }")
        .file("a.dialogue", "~ one\nA: 1\n=> END\n~ two\nB: 2");
    scene.script(
        R"(function events.go(who) parallel(function() say("a.dialogue", "one") end, function() say("a.dialogue", "two") end) flags.text = who.id end)");
    EXPECT_EQ(lineOf(scene.start().play("1 interact; 9")), "A: 1");
    EXPECT_EQ(lineOf(scene.play("1 interact; 9")), "B: 2");
    EXPECT_EQ(scene.play("1 interact").flag("text"), "mayor");
}

TEST(Conversations, AFaultNamesItsLineAndReturnsControl) {
    for (const char* line : {"set b = 1", "do missing()", "do wait(\"x\")", "=> nowhere", "Mayor: {{1 +}}"}) {
        Scene scene;
        talk(scene, std::string(line) + "\nMayor: Never.").wait(2);
        EXPECT_THAT(scene.logged(HappeningKind::Error), Contains(HasSubstr("dialogue/a.dialogue:2"))) << line;
        EXPECT_FALSE(scene.world().locks.any()) << line;
    }
}

TEST(Conversations, LeaveTheOrbitCameraAlone) {
    Scene scene;
    talk(scene, "Mayor: Hi.", {}, "camera.mode = 'orbit'").play("30 look=1,0 mouse=5,5 center_camera");
    EXPECT_EQ(scene.world().camera.framing.heading, 0);
    EXPECT_FALSE(scene.world().camera.orbit.isCentered);
}

TEST(Translation, ReachesDialogueScriptsNamesAndMenus) {
    Scene scene;
    scene.script(R"(function sums() return tr("%d acorn", "%d acorns", 0):format(0) .. game.item("acorn").name end)");
    talk(scene, "set text = sums()\nMayor: Hello, {{text}}.", {.language = "fr"});
    EXPECT_EQ(lineOf(scene), "Maire: Bonjour, 0 glandGland.");
    EXPECT_EQ(menuOf(scene.play("60; 1 interact; 1 menu")).title, "Pause");
    EXPECT_THAT(scene.loadMessages({.language = "de"}), HasSubstr(R"(no language "de")"));

    Diagnostics diagnostics;
    const std::string pot = translationTemplate(*scene.start().world().game, diagnostics);
    for (const char* entry :
         {R"(msgid "Hello, {{text}}.")", R"(msgid_plural "%d acorns")", R"(msgid "Acorn")", R"(msgid "New game")"}) {
        EXPECT_THAT(pot, HasSubstr(entry));
    }
}

TEST(Interactions, AGameAndAHostAddKinds) {
    Scene scripted;
    meet(scripted, "interact = { kind = 'sign', words = 'Mind the gap' }", "prop");
    EXPECT_THAT(scripted.loadMessages(), HasSubstr(R"(unknown kind "sign")"));
    scripted.script("function interactions.sign(entity, params) flags.text = entity.id .. params.words end");
    EXPECT_EQ(scripted.start().play("1 interact").flag("text"), "mayorMind the gap");

    Scene hosted;
    Value words;
    const auto sign = [&](World&, EntityIndex, const Value& params) {
        words = *lookUp(*params.as<Dictionary>(), "words");
    };
    meet(hosted, "interact = { kind = 'sign', words = 'Hello' }", "prop")
        .start({}, {.interactions = {{"sign", sign}}})
        .play("1 interact");
    EXPECT_EQ(words, "Hello");
}

Scene& fight(Scene& scene, const std::string& handler, Host host = {}) {
    meet(scene,
         "encounter = { enemies = ['weevil'] }\n[[entity]]\nid = 'lift'\ntype = 'platform'\nposition = [9, 0, 0]\npath "
         "= [[9, 99, 0]]",
         "enemy", "music = 'calm'");
    scene.script("on('defeated', function() flags.a = -1 end)\nfunction battle.handler(encounter, first_strike)\n" +
                 handler + "\nend");
    scene.start({}, std::move(host)).playUntil("up", [&] { return scene.holds(Lock::Battle); });
    return scene;
}

TEST(Battles, StopTheMapAndAWinRemovesTheEnemy) {
    Scene scene;
    fight(scene,
          "audio.play_music('fight') flags.text = encounter.enemies[1] .. tostring(first_strike) wait(1) return 'won'");
    const Vec3 lift = scene.entity("lift").position();
    scene.wait(30);
    EXPECT_EQ(scene.world().music.playing(), "fight");
    scene.settle();
    EXPECT_EQ(scene.entity("lift").position(), lift);
    EXPECT_EQ(scene.flag("text"), "weevilnil");
    EXPECT_TRUE(scene.entity("mayor").removed);
    EXPECT_EQ(scene.world().music.playing(), "calm");
    EXPECT_THAT(scene.logged(HappeningKind::Battle), ElementsAre("mayor"));
}

TEST(Battles, FleeingGivesTwoSecondsAndLosingRunsTheHook) {
    Scene fled;
    fight(fled, "return 'fled'").settle();
    EXPECT_EQ(fled.playUntil("", [&] { return fled.holds(Lock::Battle); }), 121);
    EXPECT_EQ(fled.flag("a"), 0);
    Scene lost;
    fight(lost, "return 'lost'").settle();
    EXPECT_EQ(lost.flag("a"), -1);
    EXPECT_FALSE(lost.entity("mayor").removed);
}

TEST(Battles, SeeEachPressOnItsOwnTick) {
    Scene scene;
    fight(
        scene,
        "for tick = 0, 99 do if input.pressed('jump') then flags.a = flags.a * 100 + tick end wait() end return 'won'");
    scene.wait(Battle::transitionTicks).play("10; 5 jump; 1; 1 jump").settle();
    EXPECT_EQ(scene.flag("a"), 1117);
}

TEST(Battles, AFaultyHandlerCountsAsFleeing) {
    for (const char* handler :
         {"error('boom')", "return 'victory'", "entity('player'):walk_to({5, 0, 0})", "battle.start({})"}) {
        Scene scene;
        fight(scene, handler).settle();
        EXPECT_EQ(scene.logged(HappeningKind::Error).size(), 1) << handler;
        EXPECT_FALSE(scene.entity("mayor").removed) << handler;
    }
}

TEST(Battles, AHostMayFightThem) {
    Scene scene;
    const auto host = [](const Value&, FirstStrike, const Controls& controls) {
        return controls.pressed.has(Action::Jump) ? std::optional(BattleResult::Won) : std::nullopt;
    };
    fight(scene, "return 'lost'", {.battle = host}).play("60; 1 jump");
    EXPECT_TRUE(scene.entity("mayor").removed);
}

TEST(Battles, AScriptGetsTheResult) {
    Scene scene;
    meet(scene, "interact = { kind = 'cutscene', event = 'go' }");
    scene.script(R"(function events.go() flags.text = battle.start({ result = "lost" }, { first_strike = "enemy" }) end
                    function battle.handler(encounter, first) flags.a = first return encounter.result end)");
    scene.start().play("1 interact").settle();
    EXPECT_EQ(scene.flag("text"), "lost");
    EXPECT_EQ(scene.flag("a"), "enemy");
}

TEST(PauseMenu, StopsTheMapUntilItIsClosed) {
    Scene scene;
    meet(scene, "").start().play("5 jump; 1 menu");
    const Vec3 inTheAir = scene.position();
    scene.play("30 right");
    EXPECT_EQ(scene.position(), inTheAir);
    scene.play("1 cancel; 1");
    EXPECT_GT(scene.position().y, inTheAir.y);
}

TEST(PauseMenu, ChoosesTheLeaderListsItemsAndChangesSettings) {
    Scene scene;
    meet(scene, "interact = { kind = 'item', item = 'acorn', count = 2 }").start().play("1 interact; 1 menu");
    scene.play("1 down; 1 interact; 1 down; 1 interact");
    EXPECT_THAT(scene.world().progress.party, ElementsAre("bram", "pip"));
    scene.play("1 down; 1 interact");
    EXPECT_EQ(menuOf(scene).items[0].text.plain + menuOf(scene).items[0].detail.plain, "Acorn× 2");
    scene.play("1 cancel; 1 down; 1 interact; 1 left; 1 down; 1; 1 down; 1; 1 down; 1 right; 1 down; 1 right");
    const Settings& settings = scene.playthrough().host().settings;
    EXPECT_EQ(settings, (Settings{.masterVolume = 7, .textSpeed = 90, .language = "fr"}));

    Diagnostics diagnostics;
    Settings kept = settings;
    kept.bindings["jump"] = {"Z", "pad:b"};
    writeSettings(scene.folder().path(), kept, diagnostics);
    EXPECT_EQ(readSettings(scene.folder().path(), diagnostics), kept);
    EXPECT_THAT(diagnostics.all(), IsEmpty());
    scene.file("player.settings", "{\"text_speed\": 1e300}");
    EXPECT_EQ(readSettings(scene.folder().path(), diagnostics).textSpeed, 1000);
    scene.file("player.settings", "{\"text_speed\": \"fast\"");
    EXPECT_EQ(readSettings(scene.folder().path(), diagnostics), Settings{});
    EXPECT_THAT(diagnostics.text(), HasSubstr("damaged"));
    scene.file("player.settings", "{\n\"text_speed\": \"fast\"}");
    EXPECT_EQ(readSettings(scene.folder().path(), diagnostics), Settings{});
    EXPECT_EQ(diagnostics.all().back().where.line, 2);
    EXPECT_THAT(toString(diagnostics.all().back()), HasSubstr("text_speed"));
}

TEST(PauseMenu, TakesEntriesFromItsHook) {
    Scene scene;
    meet(scene, "").script(
        R"(on("menu", function() ui.add_menu_entry("Rest", "rest") end) function events.rest() flags.a = 1 end)");
    scene.start().play("1 menu; 1; 1 menu; 1; 1 menu; 1 up; 1; 1 up; 1; 1 up; 1 interact");
    EXPECT_EQ(scene.flag("a"), 1);
    EXPECT_FALSE(scene.world().locks.any());
}

} // namespace
} // namespace diorama
