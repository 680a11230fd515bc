#include "base/files.h"
#include "base/game_folder.h"
#include "base/paths.h"
#include "base/safe_file.h"
#include "base/text.h"
#include "support/temp_folder.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace std::string_view_literals;
using testing::HasSubstr;

TEST(TextFiles, MarksAndLineEndsMakeNoDifference) {
    for (const std::string_view bytes :
         {"é\n🙂"sv, "\xEF\xBB\xBFé\r\n🙂"sv, "é\r🙂"sv, "\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\x42\xDE"sv,
          "\xFE\xFF\0\xE9\0\n\xD8\x3D\xDE\x42"sv}) {
        EXPECT_EQ(decodeText(bytes, "a.txt").value(), "é\n🙂");
    }
}

TEST(TextFiles, AnotherEncodingIsAnErrorWhereItShows) {
    EXPECT_EQ(toString(decodeText("ok\né caf\xE9 x", "a.txt").error()),
              "a.txt:2:6: error: this is not UTF-8 text; save the file as UTF-8");
    for (const std::string_view bytes : {"\xC0\x80"sv, "\xED\xA0\x80"sv, "\xE2\x82"sv, "a\0b"sv, "\xFF\xFE\x61"sv,
                                         "\x80"sv, "\xFF\xFE\x00\xD8\x61\x00"sv}) {
        EXPECT_FALSE(decodeText(bytes, "a.txt"));
    }
}

TEST(TextFiles, OneOverTheLimitIsRefused) {
    const TempFolder temp;
    const auto path = temp.write("big.toml", "");
    std::filesystem::resize_file(path, limits::textBytes + 1);
    EXPECT_THAT(readTextFile(path, "big.toml").error().message, HasSubstr("16 MB"));
}

TEST(GameFolder, FindsPathsAsPeopleWriteThem) {
    const TempFolder temp;
    temp.write("art/é b.png", "x");
    const GameFolder folder(temp.path());
    for (const char* written : {"art/é b.png", "art\\é b.png", "./art//é b.png", " maps/../art/é b.png "}) {
        EXPECT_EQ(folder.find(written).value(), "art/é b.png");
    }
    EXPECT_EQ(folder.find("../art/é b.png", "models/a.gltf").value(), "art/é b.png");
}

TEST(GameFolder, NamesTheFileThatWasMeant) {
    const TempFolder temp;
    temp.write("art/Pip.png", "x");
    EXPECT_EQ(GameFolder(temp.path()).find("Art/pip.png").error(),
              R"(there is no file "Art/pip.png"; did you mean "art/Pip.png"?)");
}

TEST(GameFolder, NothingLeadsOutOfIt) {
    const TempFolder temp;
    const auto outside = temp.write("outside.txt", "x");
    temp.write("game/game.toml", "");
    std::filesystem::create_symlink(outside, temp.path() / "game/link.txt");
    const GameFolder folder(temp.path() / "game");
    for (const char* written : {"../outside.txt", "a\\..\\..\\outside.txt", outside.c_str(), "C:\\a.txt", "link.txt"}) {
        EXPECT_THAT(folder.readBytes(written).error(), HasSubstr("leaves the game folder"));
    }
}

TEST(GameFolder, LetterCaseIsNoticedAmongAnyNumberOfFiles) {
    const TempFolder temp;
    for (int i = 0; i < 600; ++i) {
        temp.write("A" + std::to_string(i), "");
    }
    temp.write("Zebra.PNG", "");
    temp.write("cafe\u0301.png", "");
    const GameFolder folder(temp.path());
    EXPECT_THAT(folder.find("zebra.png").error(), HasSubstr(R"(did you mean "Zebra.PNG"?)"));
    EXPECT_EQ(folder.filesUnder("", ".png").size(), 2);
}

TEST(GameFolder, SaysWhyTwoNamesThatLookAlikeDiffer) {
    const TempFolder temp;
    temp.write("le cafe\u0301.png", "");
    EXPECT_THAT(GameFolder(temp.path()).find("le caf\u00e9.png").error(), HasSubstr("macOS"));
}

TEST(GameFolder, ALinkShowsNothingOfWhatIsOutside) {
    const TempFolder temp;
    temp.write("game-2/secret.lua", "x");
    temp.write("game/art/a.png", "inside");
    const std::filesystem::path game = temp.path() / "game";
    std::filesystem::create_symlink("../game-2", game / "out");
    std::filesystem::create_symlink("../nothing", game / "broken");
    std::filesystem::create_symlink("art", game / "in");
    const GameFolder folder(game);
    for (const char* written : {"out/secret.lua", "out/secrit.lua", "broken"}) {
        EXPECT_THAT(folder.find(written).error(), HasSubstr("leaves the game folder"));
    }
    EXPECT_EQ(folder.find("Out/secret.lua").error(), R"(there is no file "Out/secret.lua")");
    EXPECT_THAT(folder.stems("out", ".lua"), testing::IsEmpty());
    EXPECT_THAT(folder.filesUnder("out", ".lua"), testing::IsEmpty());
    EXPECT_EQ(folder.readBytes("in/a.png").value(), "inside");
}

TEST(GameFolders, ListALinkedFolderOnceAndSourcesNever) {
    const TempFolder temp;
    for (const char* name : {"scripts/own/a.lua", "lib/deep/b.lua", "tests/c.lua", "Sources/d.lua"}) {
        temp.write(name, "");
    }
    for (const auto& [link, target] :
         {std::pair("scripts/lib", "../lib"), std::pair("scripts/again", "own"), std::pair("scripts/up", ".."),
          std::pair("lib/deep/back", "../../scripts"), std::pair("lib/up", "..")}) {
        std::filesystem::create_directory_symlink(target, temp.path() / link);
    }
    const GameFolder folder(temp.path());
    EXPECT_THAT(folder.filesUnder("scripts", ".lua"),
                testing::ElementsAre("scripts/lib/deep/b.lua", "scripts/own/a.lua"));
    EXPECT_THAT(folder.filesUnder("", ".lua"),
                testing::ElementsAre("lib/deep/b.lua", "scripts/own/a.lua", "tests/c.lua"));
}

TEST(ReplacingAFile, NeitherReadsNorWritesThroughALink) {
    const TempFolder temp;
    const auto outside = temp.write("outside", "secret");
    std::filesystem::create_directory(temp.path() / "saves");
    for (const char* name : {"1.json", "1.json.tmp", "1.json.old.tmp"}) {
        std::filesystem::create_symlink(outside, temp.path() / "saves" / name);
    }
    ASSERT_TRUE(replaceFile(temp.path() / "saves/1.json", "new"));
    EXPECT_EQ(temp.read("saves/1.json"), "new");
    EXPECT_EQ(temp.read("outside"), "secret");
    EXPECT_FALSE(std::filesystem::exists(temp.path() / "saves/1.json.bak"));
}

TEST(FileNames, StayInTheirFolder) {
    for (const std::string_view name : {""sv, "."sv, ".."sv, "../a"sv, "a/b"sv, "a\\b"sv, "/a"sv, "a\0"sv, "a\n"sv}) {
        EXPECT_FALSE(checkFileName(name, "an id", 9, "-_. ")) << name;
    }
    EXPECT_TRUE(checkSlotName("Été_2-b"));
    EXPECT_FALSE(checkSlotName("1.bak"));
    EXPECT_FALSE(checkSlotName(std::string(65, 'a')));
}

TEST(Suggestions, OfferTheNearestNameOrElseAllOfThem) {
    const std::vector<std::string> known{"position", "size"};
    EXPECT_EQ(suggestion("postion", known), R"(; did you mean "position"?)");
    EXPECT_EQ(suggestion("SZIE", known), R"(; did you mean "size"?)");
    EXPECT_EQ(suggestion("weight", known), R"(; choose from "position", "size")");
}

TEST(Messages, KeepAnAuthorsTextOnOneLine) {
    EXPECT_EQ(inQuotes("a\n\x1b[2J"), R"("a\x0a\x1b[2J")");
}

} // namespace
} // namespace diorama
