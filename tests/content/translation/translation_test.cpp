#include "content/translation/catalog.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::StartsWith;
using Cases = std::vector<std::pair<std::string, std::string>>;

constexpr std::string_view polish = R"(#, fuzzy
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"

  msgid "Open"
  msgstr "Otwórz"
msgctxt "door"
msgid "Open"
msgstr "Otwarte"

#, c-format, fuzzy
msgid "Guess"
msgstr "Może"

#, fuzzy
#~ msgid "Old"
#~ msgstr "Stare"

msgid ""
"Two\n"
"lines"
msgstr "\"a\"\t" "\\\101\x42"

msgid "Blank"
msgstr ""

msgid "leaf"
msgid_plural "leaves"
msgstr[0] "liść"
msgstr[1] "liście"
msgstr[2] "liści"
)";

TEST(Catalog, TranslatesAndFallsBackToTheSource) {
    Diagnostics diagnostics;
    const Catalog catalog = Catalog::read(polish, "pl.po", diagnostics);
    EXPECT_EQ(diagnostics.text(), "");
    for (const auto& [text, expected] : Cases{{"Open", "Otwórz"},
                                              {"Two\nlines", "\"a\"\t\\AB"},
                                              {"leaf", "liść"},
                                              {"Guess", "Guess"},
                                              {"Old", "Old"},
                                              {"Blank", "Blank"},
                                              {"", ""}}) {
        EXPECT_EQ(catalog.translate("", text), expected);
    }
    EXPECT_EQ(catalog.translate("door", "Open"), "Otwarte");
    EXPECT_EQ(catalog.find("chest", "Open"), nullptr);
    for (const auto& [count, expected] :
         std::map<int, std::string>{{0, "liści"}, {1, "liść"}, {-2, "liście"}, {12, "liści"}, {122, "liście"}}) {
        EXPECT_EQ(catalog.translate("", "leaf", "leaves", count), expected);
    }
    EXPECT_EQ(catalog.translate("", "nut", "nuts", 1), "nut");
    EXPECT_EQ(catalog.translate("", "Open", "Opens", 2), "Opens");
}

TEST(Catalog, ReportsEachFaultOnceAndKeepsTheOtherEntries) {
    const std::string header = "msgid \"\"\nmsgstr \"\"\n\"Plural-Forms: ";
    for (const auto& [text, expected] :
         Cases{{"msgid \"é\nmsgstr \"b\"", "1:7: error: this text has no closing quote"},
               {"msgid \"é\\q\"\nmsgstr \"b\"", "1:9: error: unknown escape"},
               {"msgid \"a\"\nmsgtsr \"b\"", "2:1: error: expected msgstr, not \"msgtsr\""},
               {"msgid \"a\"\nmsgstr \"say \"hi\"\"", "2:14: error: expected msgid"},
               {"msgid \"a\"", "1:1: error: this entry needs"},
               {"msgid \"a\"\nmsgstr", "1:1: error: this entry needs"},
               {"\"a\"", "1:1: error: expected msgid before"},
               {"msgid \"a\" msgid_plural \"b\"\nmsgstr[1] \"c\"", "2:1: error: expected msgstr[0]"},
               {R"(msgid "a" msgid_plural "b" msgstr[0] "c")", "1:1: error: \"a\" has 1 plural forms"},
               {R"(msgid "a" msgstr "b" msgid "a" msgstr "c")", "1:22: error: \"a\" already has another"},
               {header + "nplurals=2; plural=(n > ;\"", "3:1: error: the formula of Plural-Forms needs n or a number"},
               {header + "nplurals=2; plural=n;\"", "3:1: error: Plural-Forms gives form 2 when n is 2"},
               {header + "plural=n;\"", "3:1: error: Plural-Forms must look like"},
               {header + "nplurals=2; plural=" + std::string(9999, '(') + '"', "3:1: error: the formula"}}) {
        Diagnostics diagnostics;
        const Catalog catalog = Catalog::read(text + "\nmsgid \"yes\"\nmsgstr \"tak\"", "pl.po", diagnostics);
        EXPECT_THAT(diagnostics.text(), StartsWith("pl.po:" + expected));
        EXPECT_EQ(diagnostics.errorCount(), 1U) << text;
        EXPECT_EQ(catalog.translate("", "yes"), "tak");
    }
}

TEST(Catalog, ANoBreakSpaceCountsOnlyBetweenTheQuotes) {
    Diagnostics diagnostics;
    const Catalog catalog =
        Catalog::read("\u00A0msgid\u00A0\"Yes!\"\u00A0\nmsgstr \"\u00A0Oui\u00A0\"", "fr.po", diagnostics);
    EXPECT_EQ(catalog.translate("", "Yes!"), "\u00A0Oui\u00A0") << diagnostics.text();
}

TEST(Catalog, NeverMakesUpATranslationFromAFileCutShort) {
    for (std::size_t size = 0; size < polish.size(); ++size) {
        Diagnostics diagnostics;
        const Catalog catalog = Catalog::read(polish.substr(0, size), "pl.po", diagnostics);
        EXPECT_THAT(catalog.translate("", "leaf", "leaves", 5), testing::AnyOf("leaves", "liści"));
    }
}

} // namespace
} // namespace diorama
