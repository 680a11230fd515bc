#include "scan/shipment.h"
#include "scan/translation_template.h"
#include "support/temp_folder.h"
#include "world/types/entity_types.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Shipping : public testing::Test {
protected:
    Shipping() {
        folder.write("game.toml", "");
        folder.write("maps/a.toml", "");
    }

    void writeEmpty(std::initializer_list<const char*> names) const {
        for (const char* name : names) {
            folder.write(name, "");
        }
    }

    /// Without those that every game here has.
    [[nodiscard]] std::vector<std::string> shipped() const {
        std::set<std::string> files = shipment().files();
        for (const char* always : {"game.toml", "maps/a.toml", "scripts/a.lua"}) {
            files.erase(always);
        }
        return {files.begin(), files.end()};
    }

    [[nodiscard]] Shipment shipment() const { return Shipment(GameFolder(folder.path())); }

    TempFolder folder;
};

TEST_F(Shipping, MapsScriptsAndTranslationsShipAndStraysDoNot) {
    writeEmpty({"maps/b.toml", "scripts/deep/b.lua", "locale/fr.po", "maps/old/c.toml", "scripts/notes.txt",
                "locale/a.pot", "prod.env", "steam.key", "kit/unused.glb", "tests/a.lua", ".env"});
    EXPECT_THAT(shipped(), ElementsAre("locale/fr.po", "maps/b.toml", "scripts/deep/b.lua"));
    EXPECT_THAT(shipment().leftOut(), ElementsAre("kit/unused.glb", "locale/a.pot", "maps/old/c.toml", "prod.env",
                                                  "scripts/notes.txt", "steam.key", "tests/a.lua"));
}

TEST_F(Shipping, WhatANamedFileNamesShipsToo) {
    folder.write("game.toml", R"(sounds.bell = "bell.aiff"
        characters.pip = { sprite = 'art\pip.toml', data = { card = "./card.png", plan = "plan.txt" } })");
    folder.write("art/pip.toml", "image = 'pip.json'");
    folder.write("art/pip.json", R"({"frames": [], "meta": {"image": "pip.png"}})");
    folder.write("maps/a.toml", "scenery = [{ model = 'kit/hut.gltf' }]");
    folder.write("kit/hut.gltf", R"({"buffers": [{"uri": "hut%20data.bin"}], "images": [{"uri": "../wood.png"},
        {"name": "embedded.png"}], "nodes": [{"extras": {"interact.file": "talk/a.dialogue"}}]})");
    folder.write("talk/a.dialogue", "import \"b.dialogue\" as b\ndo show(\"photo\" + n)");
    writeEmpty({"bell.aiff", "card.png", "plan.txt", "art/pip.png", "kit/hut data.bin", "wood.png", "kit/embedded.png",
                "talk/b.dialogue", "talk/c.dialogue", "photo1.png"});
    EXPECT_THAT(shipment().leftOut(), ElementsAre("kit/embedded.png", "plan.txt", "talk/c.dialogue"));
}

TEST_F(Shipping, AStringInCodeShipsWhatItStartsIfTheEngineCanReadThat) {
    folder.write("scripts/a.lua", R"(a = "art/day" .. n  b = ("cards/%d.png"):format(n)  c = { "", ".", "t", "key" })");
    folder.write("art/day.toml", "image = 'sheet.png'");
    folder.write("keys.json", R"({"token": "secret"})");
    writeEmpty({"art/day1.png", "art/days/2.png", "art/sheet.png", "cards/1.png", "art/day.psd", "art/night.png",
                "test-failures/a.png", "keys.toml"});
    EXPECT_THAT(shipped(),
                ElementsAre("art/day.toml", "art/day1.png", "art/days/2.png", "art/sheet.png", "cards/1.png"));
}

TEST_F(Shipping, CommentsSpeechTranslationsAndTestsNameNothing) {
    folder.write("scripts/a.lua", "-- \"secret.png\"\n--[[ 'secret' ]] say('a.dialogue')");
    folder.write("a.dialogue", "# secret.png\nsecret.png\nN: I have a \"secret\".");
    folder.write("maps/a.toml", "# 'secret.png'\nname = 'secret'");
    folder.write("locale/fr.po", "msgid \"a\"\nmsgstr \"secret.png\"");
    folder.write("tests/a.lua", "x = 'secret.png'");
    writeEmpty({"secret.png"});
    EXPECT_THAT(shipped(), ElementsAre("a.dialogue", "locale/fr.po"));
}

TEST_F(Shipping, OnlyIncludeShipsAnythingOfSources) {
    writeEmpty({"sources/a.png", "sources/cards/b.png", "Sources/c.png"});
    std::filesystem::create_directory_symlink("sources/cards", folder.path() / "cards");
    folder.write("scripts/a.lua", "x = { 'sources', 'sources/a.png', 'Sources/', 'cards/' }");
    folder.write("maps/a.toml", "sky = 'sources/a.png'");
    EXPECT_THAT(shipped(), ElementsAre());
    EXPECT_THAT(shipment().asPacked().find("sources/a.png").error(), HasSubstr("would not ship"));

    folder.write("game.toml", "pack.include = ['sources/cards/**']");
    EXPECT_THAT(shipped(), ElementsAre("cards/b.png", "sources/cards/b.png"));
}

TEST_F(Shipping, ExcludeWinsButLeavesMapsAndScriptsToTheAuthor) {
    folder.write("game.toml", "[pack]\ninclude = ['extras', '.itch.toml']\nexclude = ['**/*draft*', 'game.toml']");
    folder.write("scripts/a.lua", "x = 'art/'");
    writeEmpty(
        {"extras/a.pdf", "extras/draft.pdf", "extras/.hidden", ".itch.toml", "art/a draft.png", "maps/draft.toml"});
    EXPECT_THAT(shipped(), ElementsAre(".itch.toml", "extras/a.pdf"));
    EXPECT_TRUE(shipment().files().contains("game.toml"));
    EXPECT_THAT(shipment().asPacked().stems("maps", ".toml"), ElementsAre("a"));
    EXPECT_THAT(shipment().asTested().stems("maps", ".toml"), ElementsAre("a", "draft"));
    EXPECT_FALSE(shipment().asTested().find("art/a draft.png"));
}

TEST_F(Shipping, ALaterVersionFollowsTheFilesThatChanged) {
    writeEmpty({"a.png", "b.png"});
    folder.write("maps/a.toml", "sky = 'a.png'");
    const Shipment first = shipment();
    folder.write("maps/a.toml", "sky = 'b.png'");
    EXPECT_THAT(first.after(GameFolder(folder.path()), {"maps/a.toml"}).leftOut(), ElementsAre("a.png"));
}

TEST_F(Shipping, APrefabShipsWithWhatItNamesOnlyIfAMapPlacesIt) {
    writeEmpty({"a.png", "b.png"});
    folder.write("prefabs/a.toml", "scenery = [{ texture = 'a.png' }]");
    folder.write("prefabs/b.toml", "scenery = [{ texture = 'b.png' }]");
    folder.write("maps/a.toml", "prefab = [{ file = 'prefabs/a.toml' }]");
    EXPECT_THAT(shipment().leftOut(), ElementsAre("b.png", "prefabs/b.toml"));
}

TEST_F(Shipping, TranslatorsGetNoDraftFromSources) {
    folder.write("game.toml", "pack.include = ['sources/used.dialogue']");
    folder.write("sources/used.dialogue", "Hello");
    folder.write("sources/ending.dialogue", "Spoiler\n=> later");
    Diagnostics diagnostics;
    const std::string pot = translationTemplate(*loadGame(folder.path(), diagnostics), diagnostics);
    EXPECT_THAT(pot, testing::AllOf(HasSubstr("Hello"), Not(HasSubstr("Spoiler"))));
    EXPECT_EQ(diagnostics.text(), "");
}

TEST(Patterns, MatchByFoldersAndNames) {
    for (const char* pattern :
         {"a/b/c.png", "a", "a/", "a/**", "**", "**/c.png", "a/**/b/*.png", "?/*/c.*", "./a\\b"}) {
        EXPECT_TRUE(matchesPattern(pattern, "a/b/c.png")) << pattern;
    }
    for (const char* pattern : {"", "b", "*.png", "a/*.png", "a/b/c", "**/b.png", "a/b/c.png/d", "A/**"}) {
        EXPECT_FALSE(matchesPattern(pattern, "a/b/c.png")) << pattern;
    }
}

} // namespace
} // namespace diorama
