#include "base/hasher.h"
#include "dialogue/expression.h"
#include "game_environment.h"

#include <gmock/gmock.h>

namespace diorama::dialogue {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Cases = std::initializer_list<std::pair<const char*, const char*>>;

std::string result(std::string_view text, Environment& environment) {
    const auto parsed = Expression::parse(text, {"f", 1, 10});
    if (!parsed) {
        return toString(parsed.error());
    }
    const auto value = parsed->evaluate(environment);
    return value ? toText(*value) : toString(value.error());
}

TEST(Expressions, ComputeAsGdscriptDoes) {
    for (const auto& [text, expected] : Cases{
             {"1 + 2 * 3 - -4", "11"},
             {"10 - 2-1", "7"},
             {"'a': # as after an if", "a"},
             {"[roll_dice(1), RollDice(1.5)]", "[1, 1]"},
             {"[7 / 2, 7 / 2.0, -7 % 3, 0.1 + .2, 1_000, 1e3]", "[3, 3.5, -1, 0.3, 1000, 1000]"},
             {"1 == 1.0 and 2 > 1.5 && 'a' < 'b'", "true"},
             {"not 1 == 2 || missing", "true"},
             {"!met and not not name", "true"},
             {"'key' in bag and 'hp' in hero and 'oë' in name and 1 not in []", "true"},
             {"'few' if Quest.acorns < 3 else 'some' if Quest.acorns < 9 else 'many'", "some"},
             {"[hero.hp, hero['hp'], bag[-1], name[2], hero.nothing]", R"([7, 7, "rope", "ë", null])"},
             {"[hero.pet?.name, hero['pet']?.owner.name, hero.pet?.bark(), Quest?.acorns]", "[null, null, null, 3]"},
             {"{'b': 1, a = [2,], 'b': 3}", R"({"b": 3, "a": [2]})"},
             {"{'a': 1, 'b': 2} == {'b': 2, 'a': 1.0}", "true"},
             {R"(&"it's" + ' \'' + 2 # why not)", "it's '2"},
             {"'%s has %03d, %.1f%%' % [name, -5, 2.25 + 0.5]", "Zoë has -05, 2.8%"},
             {"[null == false, null == 0, null < 0, null + 2, null - 2]", "[true, false, true, 2, -2]"},
             {"[int('12'), int(2.9), float('1.5'), str(1, 'a'), len(name)]", R"([12, 2, 1.5, "1a", 3])"},
             {"[min(3, 1.5), maxi(1, 9, 2), abs(-2), clamp(9, 0, 5), round(2.5), floor(-0.5)]",
              "[1.5, 9, 2, 5, 3, -1]"},
             {"[name.to_upper(), 'old_ÉLAN'.capitalize(), name.substr(1)]", R"(["ZOË", "Old Élan", "oë"])"},
             {"'-'.join('a b'.split(' ')).replace('-', '+')", "a+b"},
             {"[bag.size(), bag.has('key'), bag.back(), hero.keys(), hero.get('x', 4)]",
              R"([2, true, "rope", ["hp", "pet"], 4])"},
         }) {
        GameEnvironment environment;
        EXPECT_EQ(result(text, environment), expected) << text;
    }
}

TEST(Expressions, FaultsHaveAColumnAndACause) {
    for (const auto& [text, expected] : Cases{
             {"", "f:1:10: error: expected a value"},
             {"'é' + ", "f:1:16: error: expected a value"},
             {"met name", "f:1:14: error: expected an operator"},
             {"(met = 1)", "\"==\" compares"},
             {"roll_dice(0)", "at least one side"},
             {"1 = 2", "can be assigned to"},
             {"'abc", "no closing quote"},
             {"name == “a”", "straight quotes"},
             {"3rd", "not a number"},
             {"1 + Quest.acrons", "f:1:14: error: no flag Quest.acrons"},
             {"Quest.nope()", "no function Quest.nope"},
             {"undeclared = 1", "no flag undeclared"},
             {"1 / 0", "f:1:12: error: division by zero"},
             {"9223372036854775807 + 1", "too large"},
             {"(-9223372036854775807 - 1) / -1", "too large"},
             {"1e308 * 10", "too large"},
             {"name > 1", "between a string and a number"},
             {"bag[2]", "out of range"},
             {"hero.pet.name", "null has no member \"name\""},
             {"bag.fly()", "an array has no method"},
             {"abs('a')", "abs() cannot take a string"},
             {"clamp(1)", "too few arguments"},
             {"randf(1)", "too many arguments"},
         }) {
        GameEnvironment environment;
        EXPECT_THAT(result(text, environment), HasSubstr(expected)) << text;
    }
}

TEST(Expressions, AssignmentsReachVariablesMembersAndElements) {
    GameEnvironment environment;
    for (const char* text : {"Quest.acorns *= 2", "hero.hp -= 1", "hero['pet'] = {}", "hero.pet.age += 2",
                             "bag[0] += 's'", "bag.append(1)", "bag.erase('rope')"}) {
        EXPECT_EQ(result(text, environment), "null") << text;
    }
    EXPECT_EQ(result("[Quest.acorns, hero, bag]", environment), R"([6, {"hp": 6, "pet": {"age": 2}}, ["keys", 1]])");
}

TEST(Expressions, TheLongestDottedNameWins) {
    BareEnvironment environment;
    environment.define("größe", Dictionary{{"甲", 1}, {"乙", 2}});
    environment.define("größe.甲", 5);
    EXPECT_EQ(result("größe.甲 + größe.乙", environment), "7");
}

TEST(Expressions, CallsReachTheHostInOrderAndStopAtAFault) {
    GameEnvironment environment;
    EXPECT_EQ(result("has('key') + Quest.count(1, 2)", environment), "3");
    EXPECT_EQ(result("false and has(0)", environment), "false");
    EXPECT_THAT(result("has(1 / 0)", environment), HasSubstr("division"));
    EXPECT_EQ(environment.log, R"(has["key"]Quest.count[1, 2])");
}

TEST(Expressions, NullStandsInForAnAbsentGame) {
    BareEnvironment environment;
    for (const char* text : {"a * 2", "2 / a", "a.b[1].c", "a.b().c()", "len(a)", "randi_range(1, a)", "[1][a]",
                             "a[b].c = 1", "f().x = 1", "n += 1"}) {
        EXPECT_EQ(result(text, environment), "null") << text;
    }
    EXPECT_EQ(result("[n, x >= 3, 1 in x]", environment), "[1, false, false]");
}

TEST(Expressions, ListTheNamesThatTheyUse) {
    const auto parsed = Expression::parse("a.b = has(c, a.b) + len(d[e]) + party.size()", {});
    EXPECT_THAT(parsed->variables(), ElementsAre("a.b", "c", "d", "e"));
    EXPECT_THAT(parsed->calls(), ElementsAre("has", "party.size"));
    EXPECT_TRUE(parsed->assigns());
    EXPECT_FALSE(Expression::parse("a == b", {})->assigns());
}

TEST(Expressions, RunawayNestingAndGrowthAreRefused) {
    BareEnvironment environment;
    for (const std::string_view unit : {"(", "[", "-", "not ", "1+", "a.", "f(", "1 if 1 else "}) {
        std::string text;
        for (int i = 0; i < 20'000; ++i) {
            text += unit;
        }
        EXPECT_THAT(result(text + "1", environment), HasSubstr("limit of 200")) << unit;
    }
    for (const char* text : {"a = [a]", "b = str(b, b)"}) {
        std::string last = "null";
        for (int i = 0; i < 300 && last == "null"; ++i) {
            last = result(text, environment);
        }
        EXPECT_THAT(last, HasSubstr("over the limit")) << text;
    }
}

TEST(Expressions, RandomRangesIncludeBothEnds) {
    BareEnvironment environment;
    std::set<std::string> seen;
    for (int i = 0; i < 100; ++i) {
        seen.insert(result("randi_range(1, 3)", environment));
    }
    EXPECT_THAT(seen, ElementsAre("1", "2", "3"));
}

TEST(Expressions, ADieShowsEachOfItsSides) {
    GameEnvironment environment;
    std::set<std::string> seen;
    for (int roll = 0; roll < 100; ++roll) {
        seen.insert(result("roll_dice(3)", environment));
    }
    EXPECT_THAT(seen, ElementsAre("1", "2", "3"));
}

std::string textOf(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += toString(diagnostic);
    }
    return text;
}

TEST(Expressions, SureFaultsAreFoundWithoutRunning) {
    GameEnvironment environment;
    for (const auto& [text, expected] : Cases{
             {"[3, 1].max()", R"(f:1:8: error: an array has no method "max")"},
             {"name.lenght()", R"(a string has no method "lenght"; did you mean "length"?)"},
             {"Quest.acorns.size()", R"(a number has no method "size")"},
             {"has(hero.pet.bark())", R"(there is no method "bark")"},
             {"str(1).reverse()", R"(there is no method "reverse")"},
             {"name.length", R"(a string has no member "length"; write length())"},
             {"[1].size", R"(an array has no member "size")"},
             {"wait(['ui_accept', 'jmup'])", R"(unknown action "jmup" in wait(); did you mean "jump"?)"},
             {"met and roll_dice()", "too few arguments for roll_dice()"},
             {"name.length(1)", "too many arguments for length()"},
         }) {
        EXPECT_THAT(textOf(Expression::parse(text, {"f", 1, 1})->faults(environment)), HasSubstr(expected)) << text;
    }
    for (const char* text :
         {"Quest.count(1, 2)", "hud.show()", "bag[0].to_upper()", "hero.hp", "hero['pet'].keys()", "met.length()",
          "name[0]", "{}.get(1, 2)", "max(1, 2, 3)", "wait('ui_cancel')", "wait(1)"}) {
        EXPECT_EQ(textOf(Expression::parse(text, {})->faults(environment)), "") << text;
    }
    EXPECT_EQ(environment.log, "");
}

TEST(Expressions, WhatDialogueManagerReadsOtherwiseIsDoubted) {
    for (const auto& [text, expected] : Cases{
             {"a or b and c", R"(f:1:3: warning: "and" and "or" are mixed)"},
             {"x = f(a && b || c)", "are mixed"},
             {"not a == b", "only its left side"},
         }) {
        EXPECT_THAT(textOf(Expression::parse(text, {"f", 1, 1})->doubts()), HasSubstr(expected)) << text;
    }
    for (const char* text :
         {"a or (b and c)", "(a or b) and c", "a or b or c", "not (a == b)", "a not in b", "not a and b"}) {
        EXPECT_EQ(textOf(Expression::parse(text, {})->doubts()), "") << text;
    }
}

TEST(Values, SettingsAreReadByTheirLook) {
    EXPECT_EQ(parseSetting("true"), true);
    EXPECT_EQ(*parseSetting("-3").as<std::int64_t>(), -3);
    EXPECT_EQ(parseSetting("2.5"), 2.5);
    EXPECT_EQ(parseSetting("\"12\""), "12");
    EXPECT_EQ(parseSetting("inf"), "inf");
    EXPECT_EQ(parseSetting(""), "");
}

TEST(Values, HashByContent) {
    const auto hash = [](const Value& value) {
        Hasher hasher;
        hasher.add(value);
        return hasher.digest();
    };
    EXPECT_EQ(hash(Dictionary{{"a", Array{1, "x"}}}), hash(Dictionary{{"a", Array{1, "x"}}}));
    EXPECT_NE(hash(Dictionary{{"a", Array{1, "x"}}}), hash(Dictionary{{"a", Array{1, "y"}}}));
}

} // namespace
} // namespace diorama::dialogue
