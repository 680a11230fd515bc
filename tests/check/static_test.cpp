#include "check/static/static_checks.h"
#include "support/puppet.h"
#include "support/scene.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string names = R"(
flags = { seen = false, Quest = { acorns = 0 } }
items.key = {}
characters.maki = {}
)";
const std::string wall = "[[scenery]]\nposition = [10, 0, 0]\nsize = [2, 3, 2]\n";

std::string entity(std::string_view keys, std::string_view id = "it") {
    std::string text = fmt::format("[[entity]]\nid = '{}'\n{}\n", id, keys);
    std::ranges::replace(text, ';', '\n');
    return text;
}

std::string talker(std::string_view title = "start") {
    return entity(fmt::format("type = 'prop'; position = [5, 0, 5];"
                              "interact = {{ kind = 'conversation', file = 'a.dialogue', title = '{}' }}",
                              title),
                  "talker");
}

std::vector<Finding> findingsOf(Scene& scene) {
    std::vector<Finding> findings;
    addStaticFindings(std::span(&scene.start().playthrough(), 1), findings);
    return findings;
}

/// "error CODE" or "warning CODE" for each. Every finding must have a file and a line.
std::vector<std::string> codesOf(Scene& scene) {
    std::vector<std::string> codes;
    for (const Finding& finding : findingsOf(scene)) {
        EXPECT_TRUE(!finding.where.file.empty() && finding.where.line > 0) << finding.message;
        codes.push_back((finding.severity == Severity::Error ? "error " : "warning ") + finding.code);
    }
    return codes;
}

using Cases = std::vector<std::pair<std::string, std::vector<std::string>>>;

TEST(StaticChecks, KnowTheAnimationsThatScriptsPlay) {
    const Cases cases{{"entity('it'):play('bow') entity('it'):play(nil) entity('it'):play(state.clip)", {}},
                      {"entity('it'):play('Bwo', { loop = true })", {"error unknown-animation"}},
                      {"entity('start'):play('Bwo') entity('player'):play('Bwo')", {}}};
    for (const auto& [code, expected] : cases) {
        Scene scene;
        scene.file("puppet.glb", puppetGlb()).script("function events.go() " + code + " end");
        scene.map(meadow + entity("type = 'prop'; model = 'puppet.glb'; position = [5, 0, 0]"));
        EXPECT_THAT(codesOf(scene), ElementsAreArray(expected)) << code;
    }
}

TEST(StaticChecks, JudgeWhatMapsSay) {
    const std::string house = "[[inside]]\nid = 'house'\n";
    const std::string doorway = "type = 'door'; to = 'house'; position = [0, 0, 9];";
    const std::string wayOut = doorway + "exit_to = [0, 0, 7];";
    const std::string door = wayOut + "enter_to = [0, 0, 11];";
    const std::string guard = "type = 'npc'; behavior = 'guard'; position = [0, 0, -3];";
    const Cases cases{
        {"", {}},
        {entity("type = 'exit'; map = 'other'; spawn = 'start'; position = [9, 0, 9]"), {}},
        {entity("type = 'exit'; map = 'nowhere'; position = [9, 0, 9]"), {"error unknown-map"}},
        {entity("type = 'exit'; map = 'other'; spawn = 'strat'; position = [9, 0, 9]"), {"error unknown-spawn"}},
        {entity("type = 'prop'; interact = { kind = 'save', spawn = 'x' }"), {"error unknown-spawn"}},
        {entity("type = 'trigger'; event = 'caught'"), {}},
        {entity("type = 'trigger'; event = 'cuaght'"), {"error unknown-event"}},
        {entity("type = 'switch'; event = 'x'"), {"error unknown-event"}},
        {entity(R"x(type = 'marker'; when = 'seen and has("key") and ready()')x"), {}},
        {entity(R"x(type = 'marker'; when = "seen and has(\"kee\")")x"), {"error unknown-item"}},
        {entity("type = 'marker'; when = 'seen and raedy()'"), {"error unknown-function"}},
        {entity("type = 'marker'; uid = '123e4567-e89b-42d3-a456-426614174000'"), {"error duplicate-uid"}},
        {house, {"warning inside-without-door"}},
        {house + entity(door), {}},
        {house + entity(wayOut), {"warning stops-in-doorway"}},
        {house + entity(wayOut + "enter_to = [0, 0, 9.8]"), {"warning stops-in-doorway"}},
        {house + entity(doorway + "enter_to = [0, 0, 11]"), {"warning stops-in-doorway"}},
        {house + entity(doorway) +
             entity("type = 'spring'; position = [5, 0, 0]; target = [9, 0, 0]; door = 'it'", "s"),
         {}},
        {house + entity(door) + entity(door, "back"), {"warning untied-doors"}},
        {house + wall + entity(wayOut + "enter_to = [10, 0, 0]"), {"error blocked-point"}},
        {house + "outside_solid = false\n" + wall + "[[scenery]]\ninside = 'house'\nposition = [10, -1, 0]\n" +
             entity(wayOut + "enter_to = [10, 0, 0]"),
         {}},
        {entity(guard), {"warning guard-without-event"}},
        {entity(guard + "on_spot = 'caught'; heading = 'south'"), {"warning spawn-in-sight"}},
        {entity(guard + "on_spot = 'caught'; heading = 'north'"), {}},
        {wall + entity("type = 'spawn'; position = [10, 0, 0]"), {"error blocked-point"}},
        {wall + "when = 'not seen'\n" + entity("type = 'spawn'; position = [10, 0, 0]"), {}},
        {wall + entity("type = 'spawn'; position = [10, 0, 0]; jump_to = [10, 3, 0]"), {}},
        {wall + entity("type = 'spawn'; position = [8.8, 0, 0]"), {"warning blocked-point"}},
        {wall + entity("type = 'spring'; position = [5, 0, 0]; target = [10, 1, 0]"), {"error blocked-point"}},
        {wall + entity("type = 'npc'; position = [5, 0, 0]; path = [[10, 0, 0]]"), {"warning blocked-point"}},
        {entity("type = 'spawn'; position = [5, 1, 0]"), {}},
        {entity("type = 'spawn'; position = [5, -0.2, 0]"), {}},
        {entity("type = 'spawn'; position = [150, 0, 0]"), {"warning blocked-point"}},
        {entity("type = 'spawn'; position = [150, 1, 0]") +
             entity("type = 'platform'; position = [110, 0, 0]; path = [[170, 0, 0]]", "ferry"),
         {}},
    };
    for (const auto& [text, expected] : cases) {
        Scene scene;
        scene.game(names).map(meadow + text).script("function events.caught() end function ready() end");
        scene.map(meadow + "uid = '123e4567-e89b-42d3-a456-426614174000'", "other");
        EXPECT_THAT(codesOf(scene), ElementsAreArray(expected)) << text;
    }
}

TEST(StaticChecks, JudgeLiteralsInScripts) {
    const Cases cases{
        {R"(map.change("main", "start") inventory.add("key", 2) flags.Quest.acorns = #flags.Quest)", {}},
        {R"(map.change("mian"))", {"error unknown-map"}},
        {R"(map.change("main", 'x'))", {"error unknown-spawn"}},
        {R"(map.change("ma" .. "in", pick("x")))", {}},
        {R"(game.queue "x")", {"error unknown-event"}},
        {R"(function events.later() end game.queue("later"))", {}},
        {R"(ui.add_menu_entry(tr("a", "b", 2), "x"))", {"error unknown-event"}},
        {"inventory.add([[kee]])", {"error unknown-item"}},
        {R"(inventory.add("k\101y") inventory.add("k\x65e"))", {"error unknown-item"}},
        {R"(map.set_inside("attic"))", {"error unknown-inside"}},
        {R"(audio.play_sound("x") audio.play_sound("jump"))", {"error unknown-sound"}},
        {R"(party.add_follower("maki"))", {"warning guest-never-admitted"}},
        {R"(party.add_follower("maik"))", {"error unknown-character"}},
        {R"(say("b.dialogue"))", {"error unknown-file"}},
        {R"(say("a.dialogue", "x"))", {"error unknown-title"}},
        {"flags.sean = true", {"error unknown-flag"}},
        {R"(print(flags["Quest.x"], flags["Quest"].acorns, flags.seen .. "x"))", {"error unknown-flag"}},
        {"-- flags.a\n--[==[\nflags.b ]] ]==] print('\\'flags.c', [[flags.d]], state.flags.e)", {}},
        {"local a, flags = 1, {} flags.x = 1", {}},
        {R"(return function(_, map) map.change("x") end)", {}},
    };
    for (const auto& [code, expected] : cases) {
        Scene scene;
        scene.game(names).map(meadow + talker()).file("a.dialogue", "Hello.");
        EXPECT_THAT(codesOf(scene.script("function events.e()\n" + code + "\nend")), ElementsAreArray(expected))
            << code;
    }
}

TEST(StaticChecks, JudgeDialogue) {
    const Cases cases{
        {"using Quest\nset locals.n = acorns\n{{locals.n}} {{Quest.acorns}} {{str(seen).length()}}", {}},
        {"do shop\ndo shop(1)\ndo wait(1)\ndo debug(1)\nif has(\"key\")\n\tYes.", {}},
        {"do Wait(\"ui_accept\")\ndo Debug(roll_dice(6))\nset seen = true:\n{{locals.keys()}}", {}},
        {"{{[3, 1].max()}}", {"error bad-expression"}},
        {"if seen or seen and seen\n\tYes.", {"warning doubtful-expression"}},
        {"{{acorns}}", {"error unknown-flag"}},
        {"- Yes [if sean]", {"error unknown-flag"}},
        {"do shpo()", {"error unknown-function"}},
        {"do inventory.add(\"kee\")", {"error unknown-item"}},
        {"if seen and not has(\"kee\")\n\tNo.", {"error unknown-item"}},
        {"=> nowhere", {"error bad-dialogue"}},
        {"~ start\nA\n=> END\n~ lost\nB\nC", {"warning unreached-dialogue"}},
        {"~ start\nA\n~ next\nB", {}},
        {"~ start\n=>< aside\nA\n=> END\n~ aside\nB\n=> END", {}},
        {"~ start\n- A\n\tB\n\t=> END\n- C => other\n~ other\nD", {}},
        {"~ start\n=> {{seen}}\n~ other\nB", {}},
        {"~ start\ndo say(\"a.dialogue\", \"other\")\n=> END\n~ other\nB", {}},
    };
    for (const auto& [text, expected] : cases) {
        Scene scene;
        scene.game(names).map(meadow + talker()).script("function shop() end").file("a.dialogue", text);
        EXPECT_THAT(codesOf(scene), ElementsAreArray(expected)) << text;
    }
}

TEST(StaticChecks, AnImportedFileIsReachedThroughItsImporterAndSharesItsPrefixes) {
    Scene scene;
    scene.game(names).map(meadow + talker()).file("b.dialogue", "~ count\n{{acorns}}");
    EXPECT_THAT(codesOf(scene.file("a.dialogue", "import \"b.dialogue\" as b\nusing Quest\n=> b/count")), IsEmpty());
    EXPECT_THAT(codesOf(scene.file("c.dialogue", "~ a\nA\n=> END\n~ b\nB")), ElementsAre("warning unreached-dialogue"));
    EXPECT_THAT(codesOf(scene.script("function chat(file) say(file) end")), IsEmpty());
}

TEST(StaticChecks, AFindingNamesItsLineAndTheLikelySlipHoweverTheFileWasSaved) {
    Scene scene;
    scene.game(names).map(meadow).script("\xEF\xBB\xBF--[[ é\r\n]]\r\nfunction f()\r\n  flags.sen = 1\r\nend");
    const std::vector<Finding> findings = findingsOf(scene);
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(toString({findings[0].severity, findings[0].where, findings[0].message}),
              R"(scripts/main.lua:4: error: unknown flag "sen"; did you mean "seen"?)");
}

TEST(StaticChecks, AGuestNeedsOnlyOneMapThatAdmitsIt) {
    Scene scene;
    scene.game("followers = ['maki']" + names).map(meadow);
    EXPECT_THAT(codesOf(scene), ElementsAre("warning guest-never-admitted"));
    EXPECT_THAT(codesOf(scene.map("allowed_followers = ['maki']" + meadow, "other")), IsEmpty());
}

TEST(StaticChecks, MissingTranslationsAreCountedByFile) {
    Scene scene;
    scene.game("languages = ['en', 'fr']").map(meadow + talker()).file("a.dialogue", "One\nTwo\nThree");
    EXPECT_THAT(codesOf(scene), ElementsAre("error missing-translation"));

    const std::vector<Finding> findings = findingsOf(scene.file("locale/fr.po", "msgid \"One\"\nmsgstr \"Un\"\n"));
    ASSERT_EQ(findings.size(), 2);
    EXPECT_EQ(findings[0].where.line, 2);
    EXPECT_THAT(findings[0].message, HasSubstr("\"Two\" and 1 more"));
    EXPECT_EQ(findings[1].where.file, "locale/fr.po");
    EXPECT_THAT(codesOf(scene.file("locale/fr.po", "msgid \"One")), ElementsAre("error bad-translation"));
}

TEST(StaticChecks, TranslationsKeepTheirMarkupAndCodes) {
    const auto po = [](std::string_view text, std::string_view translation) {
        return fmt::format("msgid \"{}\"\nmsgstr \"{}\"\n", text, translation);
    };
    const auto plural = [](std::string_view one, std::string_view many) {
        return fmt::format("msgid \"A nut\"\nmsgid_plural \"%d nuts\"\nmsgstr[0] \"{}\"\nmsgstr[1] \"{}\"\n", one,
                           many);
    };
    const std::vector<std::string> error{"error bad-translation"};
    const Cases cases{
        {po("Hello", "[if seen]Re[/if]bonjour [key=jump] {{Quest.acorns}}, 100%d [soupir]"), {}},
        {po("Hello", "[if seen]Rebonjour"), error},
        {po("Hello", "[si seen]Re[/if]bonjour"), error},
        {po("Hello", "{{seen"), error},
        {po("Hello", "{{vu}}"), error},
        {po("Hello", "[key=saut]"), error},
        {po("Hello", "[key=jump"), error},
        {po("BYE", "[key=saut]"), error},
        {"#, fuzzy\n" + po("Hello", "[key=saut]"), {}},
        {po("Gone", "[key=saut]"), {}},
        {po("Sure", "[key=saut]"), error},
        {po("Sure", "[key=jump"), error},
        {po("Sure", "100 % sur {{"), {}},
        {po("%s for %d", "%s pour %2i, 5 %%"), {}},
        {po("%s for %d", "%d pour %s"), error},
        {po("%s for %d", "%s pour %d %d"), error},
        {po("%s for %d", "%2$d pour %1$s"), error},
        {po("%s for %d", "%s pour %d %"), error},
        {po("%s for %d", "%s"), {"warning bad-translation"}},
        {plural("Une noix", "%d noix"), {}},
        {plural("%d noix", "%d noix %s"), error},
    };
    for (const auto& [entry, codes] : cases) {
        Scene scene;
        scene.game("languages = ['en']\n" + names).map(meadow + talker());
        scene.file("a.dialogue", "Hello\nGoodbye [ID:BYE]").file("locale/en.po", "\n\n" + entry);
        scene.script("function f() return tr('Sure'), tr('%s for %d'), tr('A nut', '%d nuts', 2) end");
        EXPECT_EQ(codesOf(scene), codes) << entry;
        for (const Finding& finding : findingsOf(scene)) {
            EXPECT_EQ(finding.where.file, "locale/en.po");
            EXPECT_EQ(finding.where.line, 3);
        }
    }
}

TEST(StaticChecks, KeyTagsInScriptsNameActions) {
    const Cases cases{
        {"tr('[key=jump] [key=%s]')", {}},
        {"tr('[key=jmup]')", {"error unknown-action"}},
        {"tr('Once', '[key=jmup]', 2)", {"error unknown-action"}},
        {"ui.message('[key=jmup]')", {"error unknown-action"}},
    };
    for (const auto& [call, codes] : cases) {
        Scene scene;
        EXPECT_EQ(codesOf(scene.map(meadow).script("function f() " + call + " end")), codes) << call;
    }
}

TEST(StaticChecks, NarrationBeforeAColonIsNoName) {
    const auto codesFor = [](const std::string& speaker) {
        Scene scene;
        return codesOf(scene.game(names).map(meadow + talker()).file("a.dialogue", speaker + ": nine to five"));
    };
    for (const char* name :
         {"Mr. Toad", "Dr. J. Newt", "???", "Prof. Élan Jr.", "R.O.B. 2", "A very old man", "Hey!",
          "The Old Man of the Sea", "{{Quest.acorns}}", "Sir [if seen]Toad[else]???[/if]", "Notice. Opening hours\\"}) {
        EXPECT_THAT(codesFor(name), IsEmpty()) << name;
    }
    for (const char* words : {"Notice. Opening hours", "Stop! Toll", "[b]Notice[/b]", "The sign reads",
                              "Someone has scratched these words here"}) {
        EXPECT_THAT(codesFor(words), ElementsAre("warning doubtful-speaker")) << words;
    }
}

TEST(StaticChecks, NameWhateverOrdersAWalkThatCannotArrive) {
    const std::string house = "[[inside]]\nid = 'house'\n";
    const std::string door = "type = 'door'; to = 'house'; position = [7, 0, 0]; heading = 90;";
    const std::string ghostWall = wall + "when = 'seen'\n";
    const std::string kerb = "[[scenery]]\nposition = [10, 0, 0]\nsize = [2, 0.3, 2]\n";
    const std::string crate = entity("type = 'prop'; position = [10, 0, 0]; size = [2, 2, 2]", "crate");
    const std::string passerBy = entity("type = 'npc'; position = [10, 0, 0]", "cat");
    const std::string wayIn = house + entity(door + "enter_to = [13, 0, 0]; exit_to = [5, 0, 0]");
    const std::string wayOut = house + entity(door + "exit_to = [13, 0, 0]; enter_to = [5, 0, 0]");
    for (const std::string& walker :
         {wayIn, wayOut, entity("type = 'spawn'; position = [7, 0, 0]; walk_to = [13, 0, 0]"),
          entity("type = 'exit'; map = 'main'; position = [7, 0, 0]; walk_to = [13, 0, 0]")}) {
        const auto walksBlockedBy = [&](const std::string& obstacle) {
            Scene scene;
            std::vector<std::string> ids;
            for (const Finding& finding :
                 findingsOf(scene.game(names).map(fmt::format("{}{}{}", meadow, walker, obstacle)))) {
                ids.push_back(finding.code + ' ' + finding.subject);
            }
            return ids;
        };
        EXPECT_THAT(walksBlockedBy(wall), ElementsAre("blocked-walk it")) << walker;
        EXPECT_THAT(walksBlockedBy(crate + "inside = 'everywhere'\n"), ElementsAre("blocked-walk it")) << walker;
        EXPECT_THAT(walksBlockedBy(ghostWall), IsEmpty()) << walker;
        EXPECT_THAT(walksBlockedBy(kerb + passerBy), IsEmpty()) << walker;
    }
}

TEST(StaticChecks, NameAPatrolOnlyIfThereIsNoWayRound) {
    const auto codesWith = [](const std::string& obstacle, const std::string& keys = "") {
        const std::string walker = entity("type = 'npc'; position = [7, 0, 0]; path = [[7, 0, 0], [13, 0, 0]];" + keys);
        Scene scene;
        std::vector<std::string> codes;
        const std::string map = meadow + walker + obstacle;
        for (const Finding& finding : findingsOf(scene.game(names).map(map))) {
            codes.push_back(finding.code);
        }
        return codes;
    };
    const std::string barrier = "[[scenery]]\nposition = [10, 0, 0]\nsize = [1, 3, 200]\n";
    EXPECT_THAT(codesWith(wall), IsEmpty());
    EXPECT_THAT(codesWith(barrier), ElementsAre("blocked-walk"));
    EXPECT_THAT(codesWith(barrier, "behavior = 'fly'"), IsEmpty());
}

} // namespace
} // namespace diorama
