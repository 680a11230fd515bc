#include "base/random.h"
#include "base/text.h"
#include "render/text/fonts.h"
#include "render/text/freetype/wrap.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;

/// In rows of this many characters, where an accent takes no room.
std::vector<std::string> wrapped(std::string_view text, double characters, const std::string& language = "en") {
    std::vector<std::string> rows;
    for (std::string_view paragraph : split(text, '\n')) {
        std::u32string codes;
        std::vector<double> widths;
        while (!paragraph.empty()) {
            codes += takeCodePoint(paragraph);
            widths.push_back(codes.back() == U'\u0301' ? 0 : 1);
        }
        for (const auto [begin, end] : wrapRows(codes, widths, characters, language)) {
            rows.emplace_back();
            std::ranges::for_each(codes.substr(begin, end - begin), [&](char32_t c) { appendUtf8(rows.back(), c); });
        }
    }
    return rows;
}

TEST(Wrapping, BreaksWhereAReaderExpects) {
    EXPECT_THAT(wrapped("one two  three \n\n  four", 7), ElementsAre("one two", "three", "", "  four"));
    EXPECT_THAT(wrapped("a well-lit room", 7), ElementsAre("a well-", "lit", "room"));
    EXPECT_THAT(wrapped("a abcdefghij", 4), ElementsAre("a", "abcd", "efgh", "ij"));
    EXPECT_THAT(wrapped("Ça va ?", 6), ElementsAre("Ça", "va ?"));
    EXPECT_THAT(wrapped("こんにちは。「世界」", 5), ElementsAre("こんにち", "は。「世", "界」"));
    EXPECT_THAT(wrapped("e\u0301e\u0301", 0), ElementsAre("e\u0301", "e\u0301"));
}

TEST(Wrapping, LosesNothingButSpacesAndFitsTheWidth) {
    constexpr std::array<std::string_view, 8> bits{"a", "word", " ", "\n", "語", "。", "-", "é"};
    const auto inkOf = [](std::string text) {
        std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
        return text;
    };
    Random random{5};
    for (int round = 0; round < 300; ++round) {
        std::string text;
        for (int i = random.below(40); i > 0; --i) {
            text += bits[random.below(bits.size())];
        }
        const int most = 1 + random.below(12);
        std::string joined;
        for (const std::string& line : wrapped(text, most)) {
            EXPECT_LE(countCodePoints(line), most) << text;
            joined += line;
        }
        EXPECT_EQ(inkOf(joined), inkOf(text));
    }
}

TEST(Wrapping, KnowsTheHabitsOfEachScript) {
    EXPECT_THAT(wrapped("ฉันชอบกินข้าว", 8), ElementsAre("ฉันชอบ", "กินข้าว"));
    EXPECT_THAT(wrapped("你好，世界。", 2), ElementsAre("你", "好，", "世", "界。"));
    EXPECT_THAT(wrapped("ちょっとコーヒー", 3), ElementsAre("ちょっ", "とコー", "ヒー"));
    EXPECT_THAT(wrapped("나는 학교에 간다", 5), ElementsAre("나는", "학교에", "간다"));
    EXPECT_THAT(wrapped("dit « oui »", 8, "fr"), ElementsAre("dit", "« oui »"));
    EXPECT_THAT(wrapped("a 10\u00A0km", 5), ElementsAre("a", "10\u00A0km"));
}

class TextLayouts : public testing::Test {
protected:
    const TextLayout& layOut(const std::string& text, double mostWidth = 1000) {
        return fonts.layOut({text, {{text.size()}}, mostWidth});
    }

    /// Each row's characters as they stand from left to right.
    std::vector<std::string> seen(const std::string& text, double mostWidth = 1000) {
        std::vector<std::string> rows;
        for (const TextLayout::Row& row : layOut(text, mostWidth).rows) {
            rows.emplace_back();
            for (const TextLayout::Cluster& cluster : row.clusters) {
                rows.back() += text.substr(cluster.begin, cluster.end - cluster.begin);
            }
        }
        return rows;
    }

    Fonts fonts;
};

TEST_F(TextLayouts, RowsEndAtLineBreaksOfAnyKind) {
    EXPECT_THAT(seen("one two \r\n\n  four"), ElementsAre("one two", "", "  four"));
}

TEST_F(TextLayouts, EachParagraphIsOrderedInItsOwnDirection) {
    EXPECT_THAT(seen("אב 12 go on גד!\ngo אב גד!"), ElementsAre("!דג go on 12 בא", "go דג בא!"));
    EXPECT_THAT(seen("אבג דהו", layOut("אבג ד").width), ElementsAre("גבא", "והד"));
    EXPECT_THAT(seen("Pip אב."), ElementsAre("Pip בא."));
    fonts.setLanguage("he_IL");
    EXPECT_THAT(seen("Pip אב.\nPip."), ElementsAre(".בא Pip", "Pip."));
    EXPECT_TRUE(layOut("Pip אב.\nPip.").rows[0].isRightToLeft);
    EXPECT_FALSE(layOut("Pip אב.\nPip.").rows[1].isRightToLeft);
}

TEST_F(TextLayouts, SpansChangeNeitherTheOrderNorTheJoiningOfLetters) {
    const std::string text = "مرحبا بكم";
    for (std::size_t split = 0; split < text.size(); ++split) {
        if (startsCodePoint(text[split])) {
            EXPECT_EQ(fonts.layOut({text, {{split}, {text.size()}}}).rows[0].glyphs, layOut(text).rows[0].glyphs);
        }
    }
    EXPECT_NE(layOut("بب").rows[0].glyphs.front().index, layOut("بب").rows[0].glyphs.back().index);
}

TEST_F(TextLayouts, AGapTakesItsPlaceInTheOrderOfReading) {
    const TextLayout::Row& row = fonts.layOut({"אjumpב", {{2}, {.end = 6, .gap = 3}, {8}}}).rows[0];
    ASSERT_EQ(row.clusters.size(), 3U);
    EXPECT_EQ(row.clusters[0].span, 2U);
    EXPECT_DOUBLE_EQ(row.clusters[2].x - row.clusters[1].x, 3);
}

TEST_F(TextLayouts, AnAccentIsDrawnOnItsLetter) {
    EXPECT_EQ(layOut("e\u0301").rows[0].glyphs, layOut("é").rows[0].glyphs);
    // Unicode has no one character for this.
    const TextLayout::Row& row = layOut("q\u0323\u0301").rows[0];
    EXPECT_EQ(row.clusters.size(), 1U);
    EXPECT_THAT(row.glyphs, testing::Each(testing::Field(&Glyph::index, testing::Ne(0U))));
    EXPECT_LT(row.width, 0.8);
}

TEST_F(TextLayouts, AnyJumbleKeepsEveryVisibleCharacterOnce) {
    constexpr std::array<std::string_view, 14> bits{"a", "fi", " ",      "\n",     "אב",     "لا", "(",
                                                    ")", "12", "\u0301", "\u202E", "\u2067", "น้ำ", "\xFF"};
    const auto sortedInk = [](std::string text) {
        std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
        std::ranges::sort(text);
        return text;
    };
    Random random{7};
    for (int round = 0; round < 300; ++round) {
        std::string text;
        for (int i = random.below(30); i > 0; --i) {
            text += bits[random.below(bits.size())];
        }
        std::string joined;
        for (const std::string& row : seen(text, random.below(8))) {
            joined += row;
        }
        EXPECT_EQ(sortedInk(joined), sortedInk(text)) << text;
    }
}

TEST(Fonts, WithNoneAtAllTextHasNoWidth) {
    Diagnostics faults;
    Fonts fonts({}, faults, [](std::u32string_view, const FontWish&) { return std::vector<InstalledFont>(); });
    EXPECT_EQ(fonts.measure("Hello", {}), 0);
}

} // namespace
} // namespace diorama
