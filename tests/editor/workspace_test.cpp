#include "base/text.h"
#include "editor/model/checker.h"
#include "editor/opened.h"

#include <thread>

namespace diorama::editor {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Reloading = Opened;
using Maps = Opened;

std::string modelWithPointAt(int x) {
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"name": "spot", "translation": [)" +
           std::to_string(x) + ", 0, 0]}]}";
}

TEST(SampleMaps, OpeningAndSavingChangesNoByteAndNorDoesAnEditThatIsTakenBack) {
    const fs::path sample = DIORAMA_SOURCE_DIR "/examples/lantern-hollow";
    const TempFolder copy;
    fs::copy(sample, copy.path(), fs::copy_options::recursive);
    Workspace workspace(copy.path());
    ASSERT_NE(workspace.game(), nullptr) << workspace.faults().text();

    for (const std::string& id : std::vector(workspace.game()->mapIds)) {
        SCOPED_TRACE(id);
        const std::string original = GameFolder(sample).readBytes(mapFile(id)).value();
        workspace.openMap(id);
        ASSERT_TRUE(workspace.mapVersion() && workspace.mapVersion()->isLoaded) << workspace.faults().text();
        EXPECT_TRUE(workspace.project().save().empty());
        EXPECT_EQ(copy.read(mapFile(id)), original);

        // An untouched file is not even written, so make it go through the patcher and the disk as well.
        const auto rewriteAll = [](MapEdit& map) {
            for (const Item& item : map.before.items) {
                for (const NodeEntry& entry : *item.own.as<Node::Table>()) {
                    map.set(item.thing, {entry.key}, parseValue(toToml(entry.node)).value());
                }
            }
            map.add(Thing::Kind::Entity, tableNode({{"id", textNode("passer_by")}, {"type", textNode("npc")}}));
        };
        ASSERT_TRUE(workspace.edit("Add", rewriteAll));
        EXPECT_TRUE(workspace.project().save().empty());
        EXPECT_NE(copy.read(mapFile(id)), original);
        ASSERT_TRUE(workspace.edit("Delete", [](MapEdit& map) { deleteThings(map, {entity("passer_by")}); }));
        EXPECT_TRUE(workspace.project().save().empty());
        EXPECT_EQ(copy.read(mapFile(id)), original);
    }
}

/// A way to save a file.
struct Saving {
    const char* name;
    std::string mark;
    std::string lineEnd;
    bool endsInLineEnd = true;

    /// `text` is in Latin-1, and ends in "\n".
    [[nodiscard]] std::string bytesOf(std::string_view text) const {
        std::string bytes = mark;
        for (const char c : text.substr(0, text.size() - (endsInLineEnd ? 0 : 1))) {
            for (const char unit : c == '\n' ? lineEnd : std::string(1, c)) {
                if (mark.size() == 2) {
                    bytes += mark[0] == '\xFF' ? std::string{unit, '\0'} : std::string{'\0', unit};
                } else {
                    appendUtf8(bytes, static_cast<unsigned char>(unit));
                }
            }
        }
        return bytes;
    }
};

TEST(SavedForms, AnEditChangesOnlyItsOwnBytesHoweverTheMapWasSaved) {
    const std::string floor = "# Caf\xE9\n[[scenery]]\n\tposition\t=\t[0, -1, 0]\n\tsize = [9, 1, 9]\t# Wide\n\n";
    const std::string spawn = "[[entity]]\n\tid = 'start'\n\ttype = 'spawn'\n";
    const std::string before = floor + spawn + "\tposition = [ 1.0,\t0, 0 ]\n";
    const std::string after =
        floor + spawn + "\tposition = [ 1.0,\t0, 2 ]\n\theading = 90\n\n[[entity]]\nid = \"\xE9\"\ntype = \"marker\"\n";
    for (const Saving& saving : std::vector<Saving>{{"Linux", "", "\n"},
                                                    {"no last line end", "", "\n", false},
                                                    {"Windows", "", "\r\n", false},
                                                    {"with a mark", "\xEF\xBB\xBF", "\r\n"},
                                                    {"Notepad's UTF-16 LE", "\xFF\xFE", "\r\n", false},
                                                    {"UTF-16 BE", "\xFE\xFF", "\n"}}) {
        SCOPED_TRACE(saving.name);
        const TempFolder folder;
        folder.write("game.toml", saving.bytesOf("title = 'Caf\xE9'\n"));
        folder.write("maps/Le café.toml", saving.bytesOf(before));
        Workspace workspace(folder.path());
        ASSERT_TRUE(workspace.edit("Edit", [](MapEdit& map) {
            map.set(entity("start"), {"position"}, pointNode({1, 0, 2}));
            map.set(entity("start"), {"heading"}, numberNode(90));
            map.add(Thing::Kind::Entity, tableNode({{"id", textNode("é")}, {"type", textNode("marker")}}));
        }));
        EXPECT_TRUE(workspace.project().save().empty());
        EXPECT_EQ(folder.read("maps/Le café.toml"), saving.bytesOf(after));
        workspace.undo();
        EXPECT_TRUE(workspace.project().save().empty());
        EXPECT_EQ(folder.read("maps/Le café.toml"), saving.bytesOf(before));
    }
}

TEST_F(Reloading, ABrokenMapShowsItsErrorAndKeepsTheLastGoodVersion) {
    open();
    saveElsewhere("maps/main.toml", meadow + "position = [1, 0,\n");
    EXPECT_THAT(workspace->faults().text(), HasSubstr("maps/main.toml:8"));
    EXPECT_EQ(item(entity("start")).position.x, 0);
    EXPECT_THAT(workspace->edit("Edit", [](MapEdit& /*map*/) {}).error(), HasSubstr("mended"));

    saveElsewhere("maps/main.toml", meadow + "postion = [1, 0, 0]\n");
    EXPECT_THAT(workspace->faults().text(), HasSubstr("did you mean"));
    EXPECT_NE(item(entity("start")).entity, nullptr);

    saveElsewhere("maps/main.toml", meadow + "position = [1, 0, 0]\n");
    EXPECT_FALSE(workspace->faults().hasErrors());
    EXPECT_EQ(item(entity("start")).position.x, 1);
    EXPECT_TRUE(workspace->project().unsavedFiles().empty());
}

TEST_F(Reloading, WorkGoesOnWithTheLastGoodVersionOfABrokenModel) {
    scene.file("m.gltf", modelWithPointAt(1));
    open("[[scenery]]\nmodel = 'm.gltf'\n");
    saveElsewhere("m.gltf", "{ half written");
    add("box", {});
    EXPECT_THAT(workspace->faults().text(), HasSubstr("m.gltf"));
    EXPECT_EQ(mapVersion().map->points.at("spot").x, 1);

    saveElsewhere("m.gltf", modelWithPointAt(2));
    EXPECT_FALSE(workspace->faults().hasErrors());
    EXPECT_EQ(mapVersion().map->points.at("spot").x, 2);
}

TEST_F(Reloading, ScriptsDialogueTranslationsAndTheGameReportTheirErrorsUntilMended) {
    scene.game("languages = ['en', 'fr']")
        .script("function behaviors.dance() end")
        .file("locale/fr.po", "")
        .file("a.dialogue", "~ start\nHello.\n");
    open("[[entity]]\nid = 'a'\ntype = 'npc'\nbehavior = 'dance'\n");
    for (const auto& [file, broken] : std::map<std::string, std::string>{{"scripts/main.lua", "function ("},
                                                                         {"a.dialogue", "~ start\n=> nowhere\n"},
                                                                         {"locale/fr.po", "msgid \"a"},
                                                                         {"game.toml", "title ="}}) {
        const std::string good = scene.folder().read(file);
        saveElsewhere(file, broken);
        EXPECT_THAT(workspace->faults().text(), HasSubstr(file + ':'));
        EXPECT_TRUE(mapVersion().isLoaded) << file;
        saveElsewhere(file, good);
        EXPECT_EQ(workspace->faults().text(), "");
    }
}

TEST_F(Reloading, AGameThatIsBrokenAtFirstOpensOnceItIsMended) {
    scene.folder().write("game.toml", "title =");
    scene.folder().write("maps/main.toml", meadow);
    workspace.emplace(scene.folder().path());
    EXPECT_EQ(workspace->mapVersion(), nullptr);
    saveElsewhere("game.toml", "");
    EXPECT_TRUE(mapVersion().isLoaded);
}

TEST_F(Maps, AreAddedAndDeletedOnlyBySavingAndCanBeUndone) {
    open();
    const fs::path file = scene.folder().path() / "maps/cave.toml";
    EXPECT_FALSE(workspace->addMap("../cave", false));
    EXPECT_FALSE(workspace->addMap("MAIN", false));
    EXPECT_FALSE(workspace->deleteMap());
    ASSERT_TRUE(workspace->addMap("cave", false));
    EXPECT_EQ(mapVersion().map->id, "cave");
    EXPECT_FALSE(fs::exists(file));
    EXPECT_TRUE(workspace->project().save().empty());

    ASSERT_TRUE(workspace->deleteMap());
    EXPECT_EQ(mapVersion().map->id, "main");
    EXPECT_TRUE(fs::exists(file));
    EXPECT_TRUE(workspace->project().save().empty());
    EXPECT_FALSE(fs::exists(file));
    workspace->undo();
    EXPECT_EQ(mapVersion().map->id, "cave");
    workspace->undo();
    EXPECT_EQ(workspace->game()->mapIds.size(), 1);
}

TEST_F(Maps, ACopyHasNewUidsAndDoesNotBecomeTheStart) {
    scene.folder().write("game.toml", "");
    scene.folder().write("maps/main.toml", meadow + "uid = '5d0f5a52-9f0e-4f43-a7b8-2f6d4c1e0a11'\n");
    workspace.emplace(scene.folder().path());
    ASSERT_TRUE(workspace->addMap("attic", true));
    EXPECT_THAT(item(entity("start")).entity->uid,
                testing::AllOf(testing::SizeIs(36), testing::Not(HasSubstr("5d0f5a52"))));
    EXPECT_EQ(workspace->game()->start.map, "main");
}

TEST_F(Maps, TheCheckSeesUnsavedWorkAndGivesARouteAndAReplay) {
    scene
        .map("scenery = [{ position = [0, -1, 0], size = [16, 1, 16] }]\nentity = [{ id = 'a', type = 'spawn', "
             "position = [0, 0, 6] }]")
        .start();
    workspace.emplace(scene.folder().path());
    add("house", {});
    edit([](MapEdit& map) { deleteThings(map, {scenery(3)}); });

    Checker checker;
    checker.start(workspace->project().folder(), "main");
    std::optional<CheckReport> report;
    while (checker.isRunning()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        report = checker.takeReport();
    }
    const auto leak = std::ranges::find(report.value().findings, "inside-leak", &Finding::code);
    ASSERT_NE(leak, report->findings.end());
    EXPECT_FALSE(leak->route.empty() || leak->replay.empty());
}

} // namespace
} // namespace diorama::editor
