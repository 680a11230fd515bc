#include "dialogue/runner.h"
#include "dialogue/typewriter.h"
#include "game_environment.h"

#include <gmock/gmock.h>

namespace diorama::dialogue {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Script compile(std::string text) {
    Diagnostics diagnostics;
    const auto script = Script::compile({"f", std::move(text)}, {}, diagnostics);
    EXPECT_EQ(diagnostics.text(), "");
    return script.value();
}

struct Conversation {
    explicit Conversation(std::string text, Translator translator = {})
        : runner(Runner::start(compile(std::move(text)), "", std::move(translator)).value()) {}

    template <class T = Line>
    T next() {
        return std::get<T>(runner.next(environment, warnings));
    }

    Runner runner;
    GameEnvironment environment;
    Diagnostics warnings;
};

RichText textOf(std::string markup) {
    return Conversation(std::move(markup)).next().text;
}

TEST(Runner, YieldsAStatementsCallButMakesNestedOnesAtOnce) {
    Conversation talk("using Quest\ndo walk('gate', has(acorns))\ndo! count()\nset acorns = count(1)\ndo hud.show");
    const auto walk = talk.next<Command>();
    EXPECT_EQ(walk.call.name, "walk");
    EXPECT_EQ(walk.call.arguments, (Array{"gate", 1}));
    EXPECT_EQ(walk.call.where.line, 2);
    EXPECT_TRUE(walk.waits);
    const auto count = talk.next<Command>();
    EXPECT_EQ(count.call.name, "Quest.count");
    EXPECT_FALSE(count.waits);
    EXPECT_EQ(talk.environment.get("Quest.acorns"), 3);
    EXPECT_EQ(talk.next<Command>().call.name, "hud.show");
    EXPECT_EQ(talk.environment.get("Quest.acorns"), 1);
    EXPECT_EQ(talk.environment.log, "has[3]Quest.count[1]");
    talk.next<End>();
}

TEST(Runner, ALineCarriesItsTagsCompanyAndResponses) {
    Conversation talk("{{name}}: Hi [#a, #mood=b] [ID:HI]\n| Bo: Yo\n=> menu\n~ menu\n"
                      "- {{hero.pet.name}} [if hero.pet]\n- Bye [#c]\n\tGone");
    const Line line = talk.next();
    EXPECT_EQ(line.speaker, "Zoë");
    EXPECT_EQ(line.id, "HI");
    EXPECT_THAT(line.tags, ElementsAre("a", "mood=b"));
    EXPECT_EQ(line.simultaneous.at(0).speaker, "Bo");
    EXPECT_FALSE(line.responses.at(0).allowed);
    EXPECT_THAT(line.responses.at(1).tags, ElementsAre("c"));

    EXPECT_FALSE(talk.runner.choose(0));
    EXPECT_FALSE(talk.runner.choose(2));
    EXPECT_EQ(talk.next().responses.size(), 2);
    EXPECT_TRUE(talk.runner.choose(1));
    EXPECT_FALSE(talk.runner.choose(1));
    EXPECT_EQ(talk.next().text.plain, "Gone");
}

TEST(Runner, AnErrorEndsTheConversation) {
    Conversation talk("Hi {{nobody}}\n- a");
    EXPECT_EQ(toString(talk.next<Diagnostic>()), "f:1:6: error: no flag nobody");
    EXPECT_FALSE(talk.runner.choose(0));
    talk.next<End>();
}

TEST(Runner, WeightsSetTheOdds) {
    Conversation talk("while true\n\t%3 a\n\t% [[b|c]]");
    std::map<std::string, int> counts;
    for (int i = 0; i < 4000; ++i) {
        ++counts[talk.next().text.plain];
    }
    EXPECT_NEAR(counts["a"], 3000, 100);
    EXPECT_NEAR(counts["b"], 500, 80);
}

TEST(Markup, StylesBecomeSpansThatCoverTheText) {
    const RichText text =
        textOf("é[b]b[i][color=#f00]c[/b][color={{'gold'}}]d[/color][/color][/i][wave amp=2][shake]e [u] ");
    std::vector<std::pair<std::string, Style>> pieces;
    pieces.reserve(text.spans.size());
    for (const Span& span : text.spans) {
        pieces.emplace_back(text.plain.substr(span.begin, span.end - span.begin), span.style);
    }
    const decltype(pieces) expected{{"é", {}},
                                    {"b", {.bold = true}},
                                    {"c", {.bold = true, .italic = true, .color = Color::hex(0xFF0000)}},
                                    {"d", {.italic = true, .color = Color::hex(0xFFD700)}},
                                    {"e", {.wave = true, .shake = true}}};
    EXPECT_EQ(pieces, expected);
}

TEST(Translation, StringsAreKeyedAsDialogueManagerExportsThem) {
    const Script script = compile("~ b\n## Curt.\nAnn: [b]a\\:[/b]\\n{{name}} [#t]\n~ a\n- Go [if met] [ID:GO] => b");
    std::vector<std::string> entries;
    for (const Translatable& one : script.strings()) {
        entries.push_back(std::to_string(one.where.line) + '|' + one.context + '|' + one.text + '|' + one.speaker +
                          '|' + one.notes);
    }
    EXPECT_THAT(entries, ElementsAre("3|dialogue|Ann||", "3||[b]a:[/b]\n{{name}}|Ann|Curt.", "5|GO|Go||"));
    EXPECT_THAT(script.titles(), ElementsAre("b", "a"));
    EXPECT_EQ(script.expressions().size(), 2);
}

TEST(Translation, ComesBeforeMarkupAndFallsBackWhenMalformed) {
    const std::map<std::string, std::string> entries{{"dialogue|Mayor", "Maire"},
                                                     {"|Hi", "[b]Salut[/b] {{name}}"},
                                                     {"Y|Yes", "Oui"},
                                                     {"|N", "Non"},
                                                     {"|Bad", "{{name"},
                                                     {"|Worse", "{{nom}}"}};
    Conversation talk("Mayor: Hi\n- Yes [ID:Y]\n- No [ID:N]\n- Bad\n- Worse",
                      [&](std::string_view context, std::string_view text) {
                          const auto found = entries.find(std::string(context) + '|' + std::string(text));
                          return found == entries.end() ? std::nullopt : std::optional(found->second);
                      });
    const Line line = talk.next();
    std::string all = line.speakerId + ' ' + line.speaker + ' ' + line.text.plain;
    for (const Response& response : line.responses) {
        all += ' ' + response.text.plain;
    }
    EXPECT_EQ(all, "Mayor Maire Salut Zoë Oui Non Bad Worse");
    EXPECT_TRUE(line.text.spans[0].style.bold);
    EXPECT_THAT(talk.warnings.text(), HasSubstr("f:4:3: warning: the translation \"{{name\" is not used"));
    EXPECT_THAT(talk.warnings.text(), HasSubstr("no flag nom"));
}

int ticksUntil(bool (Typewriter::*done)(const RichText&) const, const RichText& text, double rate) {
    Typewriter typewriter;
    int ticks = 0;
    for (; !(typewriter.*done)(text) && ticks < 1000; ++ticks) {
        typewriter.step(text, rate);
    }
    return ticks;
}

TEST(Typewriter, TimeFollowsRatePunctuationAndMarks) {
    for (const auto& [markup, ticks] : {std::pair("aé日😀", 8),
                                        {"3.5?!", 10},
                                        {"a. b", 8 + 16},
                                        {"a, b", 8 + 6},
                                        {"ab[wait=0.5]cd", 8 + 30},
                                        {"ab[wait=1]", 4 + 60},
                                        {"[speed=0.5]ab[/speed]cd", 12},
                                        {"[speed=0]abcd", 1}}) {
        EXPECT_EQ(ticksUntil(&Typewriter::finished, textOf(markup), 30), ticks) << markup;
    }
    EXPECT_EQ(ticksUntil(&Typewriter::finished, plainLine("[wait=9]").text, 120), 4);
    EXPECT_EQ(ticksUntil(&Typewriter::movesOn, textOf("ab[next=1]"), 60), 62);
    EXPECT_EQ(ticksUntil(&Typewriter::movesOn, textOf("ab[next=auto]"), 60), 2 + 34);
    EXPECT_EQ(ticksUntil(&Typewriter::movesOn, textOf("ab"), 60), 1000);
}

TEST(Typewriter, ShowsOneWholeGraphemeAtATime) {
    const std::vector<std::string> graphemes{"e\u0301\u0323",
                                             "น้ำ",
                                             "कि",
                                             "\u1112\u1161\u11AB",
                                             "글",
                                             "שָׁ",
                                             "🇫🇷",
                                             "🇯🇵",
                                             "👩🏽\u200D🚀",
                                             "a\u200D",
                                             "🚀",
                                             "\r",
                                             "\n",
                                             "\u0301",
                                             "\xFF"};
    std::string all;
    for (const std::string& grapheme : graphemes) {
        all += grapheme;
    }
    const RichText text = plainLine(all).text;
    Typewriter typewriter;
    for (const std::string& grapheme : graphemes) {
        const std::size_t before = typewriter.shown();
        typewriter.step(text, 60);
        EXPECT_EQ(all.substr(before, typewriter.shown() - before), grapheme);
    }
    EXPECT_EQ(textOf("e\u0301[next=auto]").nextAfter, textOf("é[next=auto]").nextAfter);
}

TEST(Typewriter, ABareWaitNeedsAPress) {
    const RichText text = textOf("a[wait]bc");
    Typewriter typewriter;
    for (int tick = 0; tick < 10; ++tick) {
        typewriter.step(text, 60);
    }
    EXPECT_TRUE(typewriter.waitsForPress());
    typewriter.hurry(text);
    typewriter.step(text, 60);
    EXPECT_EQ(typewriter.shown(), 2);
    typewriter.hurry(text);
    EXPECT_TRUE(typewriter.finished(text));
}

TEST(Typewriter, ReportsEachMutationOnceAndInOrderWheneverItIsSkipped) {
    for (int skipAt = 0; skipAt < 40; ++skipAt) {
        Conversation talk("[do a()]é[wait=0.1][do b()][do c()]xy[speed=2]z[do d()][wait=0.1]");
        const RichText text = talk.next().text;
        Typewriter typewriter;
        std::string calls;
        for (int tick = 0; tick < 100 && !typewriter.finished(text); ++tick) {
            tick == skipAt ? typewriter.skipToEnd(text) : typewriter.step(text, 40);
            while (const Mutation* mutation = typewriter.takeMutation(text)) {
                calls += talk.runner.perform(*mutation, talk.environment).value()->call.name;
                EXPECT_TRUE(tick >= skipAt || calls != "ab" || typewriter.shown() == 2);
            }
        }
        EXPECT_EQ(calls, "abcd") << skipAt;
        EXPECT_TRUE(typewriter.finished(text));
    }
}

} // namespace
} // namespace diorama::dialogue
