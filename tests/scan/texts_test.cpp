#include "base/files.h"
#include "base/random.h"
#include "content/translation/po_entries.h"
#include "scan/lua_texts.h"
#include "scan/pot_writer.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::HasSubstr;
using Cases = std::vector<std::pair<std::string, std::string>>;

TEST(Pot, MergesRepeats) {
    const std::vector<SourceText> texts{{.text = "nut", .comment = "Pip", .where = {"a.lua", 3}},
                                        {.context = "name", .text = "nut"},
                                        {.text = "nut", .plural = "nuts", .comment = "Pip", .where = {"b.lua", 4}}};
    EXPECT_THAT(writePot("Game", texts), HasSubstr(R"(
#. Pip
#: a.lua:3
#: b.lua:4
msgid "nut"
msgid_plural "nuts"
msgstr[0] ""
msgstr[1] ""

msgctxt "name"
msgid "nut"
msgstr ""
)"));
}

TEST(Pot, AnyTextComesBackUnchanged) {
    const std::vector<std::string> pieces{"\n", "\r",   "\"",    "\\",    "é", "\xFF", std::string(1, '\0'),
                                          "7",  "\x1B", "msgid", "fuzzy", "#", " ",    "\t"};
    Random random;
    const auto anyText = [&] {
        std::string text;
        for (int left = random.below(8); left >= 0; --left) {
            text += pieces[random.below(static_cast<int>(pieces.size()))];
        }
        return text;
    };
    for (int trial = 0; trial < 500; ++trial) {
        const SourceText source{anyText(), anyText(), anyText(), anyText(), {anyText(), 1}};
        Diagnostics diagnostics;
        const auto entries =
            readPoEntries(decodeText(writePot(anyText(), {&source, 1}), "a.pot").value(), "a.pot", diagnostics);
        ASSERT_EQ(entries.size(), 2U) << diagnostics.text();
        EXPECT_EQ(entries[1].context, source.context);
        EXPECT_EQ(entries[1].text, source.text);
        EXPECT_FALSE(entries[1].isFuzzy);
    }
}

TEST(LuaTexts, AreFoundInEveryStringForm) {
    for (const auto& [source, expected] :
         Cases{{"tr('a') tr \"b\"\ntr[==[\nc]]]==]", "1:a| 1:b| 2:c]]| "},
               {"\ntr( -- note\n'a', 'b', #tr('c'))", "2:a|b 3:c| "},
               {"tr('a' .. [[b]]) x = y..tr('c', n)", "1:ab| 1:c| "},
               {"tr('\\65\\x42\\u{E9}\\'\\z  \n x\\\ny\\t')", "1:ABé'x\ny\t| "},
               {"-- tr('a')\n--[=[ ]] \n tr('b') ]=] s = \"tr('c')\" tr('d')", "3:d| "},
               {"str('a') t.tr('b') t:tr('c') tr(name) tr('d' .. name) tr('e'", ""}}) {
        std::string found;
        for (const SourceText& text : findLuaTexts(source, "a.lua")) {
            found += std::to_string(text.where.line) + ':' + text.text + '|' + text.plural + ' ';
        }
        EXPECT_EQ(found, expected);
    }
}

} // namespace
} // namespace diorama
