#include "base/files.h"
#include "game/input_file.h"
#include "game/saves/saved_game.h"
#include "game/state_json.h"
#include "support/scene.h"

#include <gmock/gmock.h>

#include <clocale>
#include <locale>

namespace diorama {
namespace {

using testing::HasSubstr;

using Resave = std::string (*)(std::string_view);

std::string asItIs(std::string_view text) {
    return std::string(text);
}

std::string withMarkAndCrlf(std::string_view text) {
    std::string saved = "\xEF\xBB\xBF";
    for (const char byte : text) {
        saved += byte == '\n' ? "\r\n" : std::string(1, byte);
    }
    return saved;
}

/// What Notepad calls Unicode. Only for Latin-1.
std::string inUtf16(std::string_view text) {
    const std::string crlf = withMarkAndCrlf(text).substr(3);
    std::string saved = "\xFF\xFE";
    for (std::size_t at = 0; at < crlf.size(); ++at) {
        saved += {crlf[at] == '\xC3' ? static_cast<char>(crlf[++at] | '\xC0') : crlf[at], '\0'};
    }
    return saved;
}

const std::vector<std::pair<const char*, const char*>> files{
    {"game.toml", R"(title = "Été"
        languages = ["en", "fr"]
        party = ["zoé"]
        flags = { n = 1234.5, word = "" }
        characters."zoé".sprite = "mon art\zoé 1.toml")"},
    {"mon art/zoé 1.toml", "image = 'mon art\\zoé 1.json'\npixels_per_metre = 2.5\n"},
    {"mon art/zoé 1.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 5}}],
        "meta": {"image": "C:\\Mes images\\zoé 1.svg"}})"},
    {"mon art/zoé 1.svg", "<svg width='4.25'\n height='5.25'/>"},
    {"mon art/île 1.gltf", R"({"asset": {"version": "2.0"},
        "nodes": [{"name": "là", "translation": [1.5, 0, 0], "extras": {"type": "spawn"}}]})"},
    {"maps/île 1.toml", R"(on_enter = "go"
        [[scenery]]
        position = [0, -1.5, 0]
        size = [2000.5, 1.5, 20]
        [[scenery]]
        model = "mon art\île 1.gltf")"},
    {"scripts/été 1.lua", R"(function events.go()
          flags.word = 1.5 .. (" %.2f "):format(tonumber("0.25")) .. tostring(tonumber("1,5")) .. [[ é
]]
          say("mes mots\\été 1.dialogue")
        end)"},
    {"mes mots/été 1.dialogue", "~ start\nif n > 1000.5\n\tZoé: It is {{n + 0.25}}.\n"},
    {"locale/fr.po", "msgid \"It is {{n + 0.25}}.\"\nmsgstr \"Voilà \"\n\"{{n + 0.25}}.\"\n"},
};

/// The state after a short game with a file for every reader, and after loading a save of it.
std::string playedFrom(Resave resave) {
    const TempFolder folder;
    for (const auto& [name, text] : files) {
        folder.write(name, resave(text));
    }
    Diagnostics diagnostics;
    const auto game = loadGame(folder.path(), diagnostics);
    const auto text = readTextFile(folder.write("a", resave("@lang fr\n@map île 1\n5 move=0.5,0\n")), "a");
    InputFile input = parseInputFile(text.value(), "a", diagnostics).value();
    input.options.saves = folder.path() / "saves";
    std::string states;
    for (int round = 0; game && round < 2; ++round) {
        auto playthrough = Playthrough::start(game, input.options, diagnostics);
        for (InputPlayer player(input.spans); playthrough && !player.isOver();) {
            playthrough->step(player.next());
        }
        states += playthrough ? stateJson(*playthrough, {}) : "";
        if (playthrough && round == 0) {
            const SavedGame save{.map = "île 1", .progress = playthrough->world().progress};
            folder.write("saves/été.json", resave(encodeSave(save)));
            input.options.load = "été";
            input.options.map.reset();
        }
    }
    return diagnostics.text() + states;
}

TEST(OrdinaryFiles, AccentsSpacesBackslashesMarksAndUtf16MakeNoDifference) {
    const std::string plain = playedFrom(asItIs);
    EXPECT_THAT(plain, AllOf(testing::StartsWith("{"), HasSubstr("Voilà 1234.75."), HasSubstr(R"(1.5 0.25 nil é\n")")));
    EXPECT_EQ(playedFrom(withMarkAndCrlf), plain);
    EXPECT_EQ(playedFrom(inUtf16), plain);
}

/// Writes numbers as "1.234,5" in the C and C++ libraries while it lives, without needing such a locale installed.
class DecimalComma {
public:
    DecimalComma() {
        // As glibc stores it: a mark, the number of items and their offsets, then the items.
        const std::array<std::uint32_t, 14> numeric{0x20031114, 6, 32, 36, 40, 44, 48, 52, ',', '.', 3, ',', '.', 0};
        folder_.write("comma/LC_NUMERIC", {reinterpret_cast<const char*>(numeric.data()), sizeof numeric});
        setenv("LOCPATH", folder_.path().c_str(), 1);
        std::setlocale(LC_NUMERIC, "comma");
        unsetenv("LOCPATH");
        std::locale::global(std::locale(std::locale::classic(), new Punctuation));
    }
    DecimalComma(const DecimalComma&) = delete;
    DecimalComma& operator=(const DecimalComma&) = delete;
    ~DecimalComma() { std::locale::global(std::locale::classic()); }

private:
    struct Punctuation : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };

    TempFolder folder_;
};

TEST(OrdinaryFiles, AHostsDecimalCommaMakesNoDifference) {
    const std::string plain = playedFrom(asItIs);
    const DecimalComma locale;
    ASSERT_EQ(std::to_string(0.5), "0,500000");
    EXPECT_EQ(playedFrom(asItIs), plain);
    EXPECT_EQ(std::to_string(0.5), "0,500000");
}

TEST(OrdinaryFiles, ANoBreakSpaceInAScriptIsNamed) {
    EXPECT_THAT(Scene().map(meadow).script("\nlocal\u00A0a = 1").loadMessages(),
                testing::ContainsRegex("main.lua:2.*no-break space"));
}

} // namespace
} // namespace diorama
