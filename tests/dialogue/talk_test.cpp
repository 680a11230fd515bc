#include "base/random.h"
#include "dialogue/terminal.h"
#include "support/temp_folder.h"

#include <gmock/gmock.h>

#include <sstream>

namespace diorama::dialogue {
namespace {

using testing::HasSubstr;

struct Played {
    int status = 0;
    std::string out;
    std::string err;
};

class Talk : public testing::Test {
protected:
    Played play(std::string_view text, TalkOptions options = {}, const std::string& typed = "") {
        options.file = folder.write("dialogue/a.dialogue", text);
        std::istringstream in(typed);
        std::ostringstream out;
        std::ostringstream err;
        const int status = talk(options, in, out, err);
        return {status, out.str(), err.str()};
    }

    struct Case {
        const char* text;
        const char* expected;
        std::vector<int> choices;
    };

    void expectTranscripts(std::initializer_list<Case> cases) {
        for (const Case& one : cases) {
            const Played played = play(one.text, {.choices = one.choices});
            EXPECT_EQ(played.out + played.err, one.expected) << one.text;
            EXPECT_EQ(played.status, 0) << one.text;
        }
    }

    TempFolder folder;
};

TEST_F(Talk, AnOddSpaceIsAPlainOneWhereverItIsSyntax) {
    const std::string plain =
        "~ start \nset n = 2\nif n > 1 and true:\n  Old Man: Hi[if n == 2]![/if] [#glad]\nelse if n\n  No\n"
        "% do n = 3\n- Yes [if n == 3 /] => last\n- Never [if false /]\n~ last\n{{n + 1}}\n=> END";
    const Played expected = play(plain, {.choices = std::vector{1}});
    ASSERT_THAT(expected.out, testing::AllOf(HasSubstr("Old Man: Hi!\n"), testing::EndsWith("4\n"))) << expected.err;
    for (const std::string_view space : {"\u00A0", "\u202F", "\u2009", "\u3000", " \u200B"}) {
        std::string odd;
        for (const char byte : plain) {
            odd += byte == ' ' ? space : std::string_view(&byte, 1);
        }
        const Played played = play(odd, {.choices = std::vector{1}});
        EXPECT_EQ(played.out + played.err, expected.out) << odd;
    }
}

TEST_F(Talk, AnOddSpaceStaysInWhatIsSaidAndInStrings) {
    expectTranscripts({
        {"Zoé\u00A0: Oui\u00A0! [[a\u202F?]] ก\u200Bข", "Zoé: Oui\u00A0! a\u202F? ก\u200Bข\n"},
        {"set\u00A0a = '1\u00A0%'\n{{a\u00A0+ \"\u3000.\"}}", "1\u00A0%\u3000.\n"},
    });
}

TEST_F(Talk, LinesAndTheirMarkup) {
    expectTranscripts({
        {"", ""},
        {": [i]a[/i] [TR:old]\n[wait=1]\nb[wait=[\"x\", \"y\"]]", "a\nb\n"},
        {"Ann: Hi: there\nNote\\: at 5:30\n???: #1", "Ann: Hi: there\nNote: at 5:30\n???: #1\n"},
        {"Ann: one [ID:x]\n\ttwo\n\n\tthree\\nfour", "Ann: one\ntwo\n\nthree\nfour\n"},
        {"Ann: a\n| Bo: b\n| c\nd", "Ann: a\nBo: b\nc\nd\n"},
        {"[b]Ann[/b]: [#happy] [center]a[wait=1] [glitch]b[/glitch][img=9]x.png[/img][/center]", "Ann: a b\n"},
        {"[sighs] [shake head] [Press E] [1] \\[b\\] [lb]i[rb] [ ] a[",
         "[sighs] [shake head] [Press E] [1] [b] [i] [ ] a[\n"},
        {"Press [key=jump], or [key = move ] and \\[key=x].", "Press jump, or move and [key=x].\n"},
        {"set x = '[b]{{y}}: => z'\n{{x}}", "[b]{{y}}: => z\n"},
        {"{{ {'a': '}}'}['a'] }} [[x|x]] [[[b]y[/b]|{{'y' if 1 || 2 else 0}}]]", "}} x y\n"},
        {"[if 1 in [1]]a[if false]b[else]it's c[/if][else]d[/if]!", "ait's c!\n"},
        {"a[set n = 1][$> n += 1][do! f(']')]\n{{n}}", "a\n2\n"},
        {"\\if so\n\\- dash\n\\~ x\n\\% y\n\\# z\n\\=> w\n\\do it", "if so\n- dash\n~ x\n% y\n# z\n=> w\ndo it\n"},
        {"elsewhere\ndonde\nsettle\n-\n-5\n~sigh~\n%s", "elsewhere\ndonde\nsettle\n-\n-5\n~sigh~\n%s\n"},
        {"[#stage=dark]\na [if false /]\nb [if true]", "b\n"},
        {"\xEF\xBB\xBF~ start\r\nAnn: é\r\n", "Ann: é\n"},
        {"a\x1B[31m\x07\xC2\x9B\x7F!", "a[31m!\n"},
    });
}

TEST_F(Talk, FlowOfControl) {
    expectTranscripts({
        {"top\n~ start\na\n~ next\nb\n=> END\nc", "a\nb\n"},
        {"=>< s\nb =>< s\n=> END\n~ s\na\n=> END", "a\nb\na\n"},
        {"=>< s\nnever\n~ s\na => END!", "a\n"},
        {"=>< s\nb\n=> END\n~ s\na", "a\nb\n"},
        {"set t = 'b'\n=> {{t}}\n~ a\nno\n~ b # here\nyes\n=>END # done", "yes\n"},
        {"if false:\n\ta\nelif 0\n\tb\nelse if(1): # why\n\tc\nelse:\n\td\ne", "c\ne\n"},
        {"if false\n\t# later\n\nelse\n\n# note\n\ta\n\n\tb", "a\nb\n"},
        {"while i < 2:\n\t$> i += 1\n\tif i\n\t\t{{i}}\nend", "1\n2\nend\n"},
        {"match 3:\n\twhen 1, 'a,b':\n\t\ta\n\twhen 2, > 2\n\t\tb\n\telse\n\t\tc\nd", "b\nd\n"},
        {"match x\n\twhen 1\n\t\ta\n\twhen _:\n\t\tb", "b\n"},
        {"=> in\nif false\n\t~ in\n\ta\nelse\n\tb\nc", "a\nc\n"},
        {"%0 a\n% [if false /] b\n%2.5 [if true]\n\tc\n\td\n\n% e\n\n% [if false] => END\nf", "c\nd\ne\nf\n"},
        {"% [if false]a[else]b[/if]", "b\n"},
        {"using G\nset a = 1\nset G.b = 2\nset locals.c += 3\n{{G.a}}{{b}}{{local.c}}", "123\n"},
        {"do (f())\ndo a.finished\n$>> g(1)\ndo! wait(9)\nok", "ok\n"},
    });
}

TEST_F(Talk, Responses) {
    expectTranscripts({
        {"Q\n- a\n\tA\n\n- b\n\tB\n\t- c\n\t\tC\nend", "Q\n  1) a\n  2) b\nB\n  1) c\nC\nend\n", {2, 1}},
        {"- a [if x]\n- b [if not x /] [#t] => END\n- [if !x] c[if x]d[/if]\nno", "  1) b\n  2) c\n", {1}},
        {"Q\n- a [if false]\nafter", "Q\nafter\n"},
        {"- a =>< s\n\tb\nc\n=> END\n~ s\ns", "  1) a\ns\nb\nc\n", {1}},
        {"- a[set x = 1]\n- b[set x = 2]\n{{x}}", "  1) a\n  2) b\n2\n", {2}},
        {"~ start\n- again => start", "  1) again\n  1) again\n", {1}},
    });
}

TEST_F(Talk, IndentationAsPeopleTypeIt) {
    expectTranscripts({
        {"if false\n  a\n  if true\n    b\nc", "c\n"},
        {"if false\n a\n b\nc", "c\n"},
        {"if false\n    a\n\tb\n \tc\n\t d\ne", "e\n"},
        {"Ann: a\n Bo: b\n if false\n\tc\n d", "Ann: a\nBo: b\nd\n"},
        {"if false\n    a\n   b\n     c\nd", "d\n"},
        {"~ start\n\tAnn: a\n\tdo f()\n\t\tb\nc", "Ann: a\nb\nc\n"},
        {"\tAnn: a\n\tb", "Ann: a\nb\n"},
        {"Ann: Q\n\t- a\n\t- b\n\t\tB\nend", "Ann: Q\n  1) a\n  2) b\nB\nend\n", {2}},
        {"- a\n - b\n end", "  1) a\n  2) b\nend\n", {1}},
        {"- a\n A\n- b\n B\nend", "  1) a\n  2) b\nA\nend\n", {1}},
    });
}

TEST_F(Talk, FaultsNameTheirPlaceAndCause) {
    for (const Case& one : std::initializer_list<Case>{
             {"~ start\né => strat", ":2:6: error: there is no title \"strat\"; did you mean \"start\"?"},
             {"=> end", "did you mean \"END\"?"},
             {"~ a\n~ a", ":2:3: error: there is already a title"},
             {"~ two words", ":1:3: error: a title needs a name"},
             {"if a\n    b\n  c", ":3:3: error: the indentation is ambiguous: line it up with line 2 or with line 1"},
             {"if a\nb", ":1:1: error: expected indented lines"},
             {"a\nelse\n\tb", ":2:1: error: \"else\" must follow"},
             {"if a\n\tb\nelse c\n\td", "did you mean \"elif\"?"},
             {"if a = 1\n\tb", "did you mean \"==\"?"},
             {"do you know me?", "start it with \"\\\""},
             {"when 1\n\ta", "under a \"match\""},
             {"match a\n\tb", ":2:2: error: a \"match\" needs"},
             {"| a", "must follow the line"},
             {"Ann: [#t] a\n\tb {{1 +}}", ":2:9: error: expected a value"},
             {"a {{b", ":1:3: error: this \"{{\" has no"},
             {"a [if b]c", ":1:3: error: this \"[if]\" has no"},
             {"import a", "expected import"},
             {"import \"res://no.dialogue\" as n", ":1:8: error: there is no file"},
             {"import \"../../x.dialogue\" as n", "leaves the game folder"},
             {"=> n/a", "nothing is imported as \"n\""},
             {"~ start\n=> start", "loop for ever"},
             {"while true\n\tdo f()", "loop for ever"},
             {"while true\n\ta", "loop for ever"},
             {"set a = []\nwhile true\n\tset a += [a.size(), 1, 2, 3]", "over the limit"},
             {"~ start\n=>< start", "limit of 200"},
             {"=> {{'x'}}", "there is no title \"x\""},
             {"a[set b = 1 / 0]", ":1:13: error: division by zero"},
         }) {
        const Played played = play(one.text);
        EXPECT_THAT(played.err, HasSubstr(one.expected)) << one.text;
        EXPECT_EQ(played.status, 1) << one.text;
    }
}

TEST_F(Talk, CheckReportsEveryFaultAndPlaysNothing) {
    const Played bad = play("a {{+}}\nif\n\tb\n=> x", {.checkOnly = true});
    EXPECT_EQ(std::ranges::count(bad.err, '\n'), 3) << bad.err;
    const Played good = play("a", {.checkOnly = true});
    EXPECT_EQ(good.status, 0);
    EXPECT_EQ(good.out + good.err, "");
}

TEST_F(Talk, NestingAndLengthHaveLimits) {
    std::string blocks;
    std::string conditions;
    for (std::size_t depth = 0; depth < 300; ++depth) {
        blocks += std::string(depth, '\t') + "if true\n";
        conditions += "[if true]a";
    }
    EXPECT_THAT(play(blocks).err, HasSubstr("limit of 200"));
    EXPECT_THAT(play(conditions).err, HasSubstr("limit of 200"));
    EXPECT_THAT(play(std::string(70'000, 'a')).err, HasSubstr("limit of 65536 bytes"));
    EXPECT_THAT(play("[do " + std::string(300, '(') + '1' + std::string(300, ')') + ']').err,
                HasSubstr("limit of 200"));
}

TEST_F(Talk, RepetitionHasLimits) {
    std::string imports;
    std::string usings;
    std::string tags;
    std::string list;
    for (int i = 0; i < 2001; ++i) {
        imports += "import \"a.dialogue\" as a" + std::to_string(i) + '\n';
        usings += "using a" + std::to_string(i) + '\n';
        tags += "[#a]";
        list += "s, ";
    }
    EXPECT_THAT(play(imports).err, AllOf(HasSubstr("limit of 1000"), HasSubstr("over 500 errors")));
    EXPECT_THAT(play(usings).err, HasSubstr("limit of 100"));
    EXPECT_THAT(play(tags).err, HasSubstr("2000 brackets"));
    const std::string large = "set s = '" + std::string(60'000, 'a') + "'\n";
    EXPECT_THAT(play(large + "set t = [" + list + ']').err, HasSubstr("16 MB"));
    // Few steps, but each is large.
    EXPECT_THAT(play(large + "set n = 0\nwhile n < 5000\n\tset t = s\n\tset n += 1").err, HasSubstr("loop for ever"));
    EXPECT_EQ(play("set n = 0\nwhile n < 100000\n\tset n += 1\n{{n}}").out, "100000\n");
}

TEST_F(Talk, ImportsStartAtTheGameFolderAndMayFormACycle) {
    folder.write("game.toml", "");
    folder.write("dialogue/b.dialogue", "import \"a.dialogue\" as a\n~ hi\nB\n=>< a/tail\n=> tail\n~ tail\nB's tail");
    const Played played = play("import \"res://dialogue/b.dialogue\" as b\n=>< b/hi\nback\n~ tail\nA's tail");
    EXPECT_EQ(played.out + played.err, "B\nA's tail\nB's tail\nback\nA's tail\n");

    folder.write("dialogue/b.dialogue", "\n=> nowhere");
    EXPECT_THAT(play("import \"res://dialogue/b.dialogue\" as b").err, HasSubstr("b.dialogue:2:4: error"));
}

TEST_F(Talk, OptionsAndTypedChoices) {
    EXPECT_EQ(play("no\n~ t\n{{Q.n + 1}} {{s}}", {.title = "t", .settings = {"Q.n=2", "s=a=b"}}).out, "3 a=b\n");
    EXPECT_EQ(play("a", {.settings = {"x"}}).status, 2);
    EXPECT_EQ(play("a", {.title = "t"}).status, 1);
    EXPECT_EQ(play("- a", {.choices = std::vector{2}}).status, 2);
    const Played typed = play("- a\n- b\n\tB\n\t- c\n\t\tC", {}, "x\n3\n 2\r\n");
    EXPECT_EQ(typed.out, "  1) a\n  2) b\nB\n  1) c\n");
    EXPECT_EQ(typed.status, 0);
}

TEST_F(Talk, AnyJumbleOfSyntaxPlaysOrFailsWithAPlace) {
    const std::vector<std::string> bits{
        "\n",   "\n",     "\n\t",    "\n ",    "\n\t\t", "a",     "é",       "A: ", "- ",   "% ", "%",  "| ",
        "if a", "else",   "match a", "when 1", "~ t",    "=> ",   "END",     "[",   "]",    "[[", "]]", "|",
        "{{",   "}}",     "[if a]",  "[if ",   "/]",     "[/if]", "[else]",  "[#",  "[ID:", "\\", "'",  "do ",
        "[b]",  "[wait=", "[img]",   " ",      "=",      ",",     "import ", "\"",  ":",    "#"};
    Random random{1};
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        for (int count = random.below(12); count >= 0; --count) {
            text += bits[random.below(static_cast<int>(bits.size()))];
        }
        const Played played = play(text, {}, "1\n1\n");
        ASSERT_TRUE(played.status == 0 || played.err.contains("a.dialogue:")) << text;
    }
}

} // namespace
} // namespace diorama::dialogue
