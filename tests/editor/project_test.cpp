#include "editor/model/project.h"
#include "support/temp_folder.h"

#include <gmock/gmock.h>

namespace diorama::editor {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

struct Files : testing::Test {
    Files() { folder.write("a", "one"); }
    void change(const std::string& text, int gesture = 0) { project.change("Edit", {{"a", makeText(text)}}, gesture); }

    TempFolder folder;
    Project project{folder.path()};
};

TEST_F(Files, UndoingToTheSavedTextLeavesNothingUnsaved) {
    change("two");
    EXPECT_THAT(project.unsavedFiles(), testing::ElementsAre("a"));
    EXPECT_EQ(project.folder().readText("a"), "two");
    EXPECT_EQ(folder.read("a"), "one");
    project.undo();
    EXPECT_TRUE(project.unsavedFiles().empty());
    project.redo();
    EXPECT_EQ(*project.text("a"), "two");
}

TEST_F(Files, AGestureIsOneRevisionAndNoneIfItEndsWhereItBegan) {
    change("two", 1);
    change("three", 1);
    change("four", 2);
    change("three", 2);
    project.undo();
    EXPECT_EQ(*project.text("a"), "one");
    EXPECT_EQ(project.nextUndo(), nullptr);
}

TEST_F(Files, SavingKeepsLinksAndPermissionsAndLeavesNothingBeside) {
    fs::rename(folder.path() / "a", folder.path() / "real");
    fs::create_symlink("real", folder.path() / "a");
    fs::permissions(folder.path() / "real", fs::perms::owner_read | fs::perms::owner_write);
    change("two");
    EXPECT_TRUE(project.save().empty());
    EXPECT_EQ(folder.read("real"), "two");
    EXPECT_TRUE(fs::is_symlink(folder.path() / "a"));
    EXPECT_EQ(fs::status(folder.path() / "real").permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
    EXPECT_FALSE(project.lookAt("a"));
}

TEST_F(Files, AFailedSaveKeepsTheOldFileAndTheUnsavedWork) {
    change("two");
    folder.write("a.tmp/in the way", "");
    EXPECT_THAT(project.save(), testing::ElementsAre(testing::Field(&Project::SaveFault::cause, testing::Ne(""))));
    EXPECT_EQ(folder.read("a"), "one");
    EXPECT_EQ(project.unsavedFiles().size(), 1);
}

TEST_F(Files, AFileChangedElsewhereIsOverwrittenOnlyOnRequest) {
    change("ours");
    folder.write("a", "theirs");
    EXPECT_EQ(project.save().size(), 1);
    EXPECT_EQ(folder.read("a"), "theirs");

    project.keepOurs("a");
    folder.write("a", "theirs again");
    EXPECT_EQ(project.save().size(), 1);
    project.keepOurs("a");
    EXPECT_TRUE(project.save().empty());
    EXPECT_EQ(folder.read("a"), "ours");
}

TEST_F(Files, ANewFileDoesNotOverwriteOneMadeMeanwhile) {
    project.change("Add", {{"b", makeText("ours")}});
    folder.write("b", "theirs");
    EXPECT_EQ(project.save().size(), 1);
    EXPECT_EQ(folder.read("b"), "theirs");
}

TEST_F(Files, TakingTheOtherVersionCanBeUndone) {
    change("ours");
    folder.write("a", "theirs");
    EXPECT_TRUE(project.lookAt("a"));
    EXPECT_EQ(*project.text("a"), "ours");
    project.takeTheirs("a");
    EXPECT_EQ(*project.text("a"), "theirs");
    EXPECT_TRUE(project.unsavedFiles().empty());
    project.undo();
    EXPECT_EQ(*project.text("a"), "ours");
}

TEST_F(Files, Utf16StaysUtf16) {
    folder.write("a", "\xFF\xFE\xE9\0\r\0\n\0"s);
    ASSERT_EQ(*project.text("a"), "é\n");
    change("é\n🙂\n");
    EXPECT_TRUE(project.save().empty());
    EXPECT_EQ(folder.read("a"), "\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\x42\xDE\r\0\n\0"s);
}

TEST_F(Files, WorkKeptOverAVersionInUtf16GainsNoLinesAndNoSecondMark) {
    change("\xEF\xBB\xBFx\r\n");
    folder.write("a", "\xFE\xFF\0y\0\r\0\n"s);
    project.lookAt("a");
    project.keepOurs("a");
    EXPECT_TRUE(project.save().empty());
    EXPECT_EQ(folder.read("a"), "\xFE\xFF\0x\0\r\0\n"s);
}

TEST_F(Files, NothingIsReadOrSavedThroughALinkOutOfTheGame) {
    const TempFolder elsewhere;
    elsewhere.write("private", "mine");
    fs::create_symlink(elsewhere.path(), folder.path() / "maps");
    fs::create_symlink(elsewhere.path() / "private", folder.path() / "a.tmp");
    EXPECT_EQ(project.text("maps/private"), nullptr);
    project.change("Edit", {{"a", makeText("two")}, {"maps/new", makeText("two")}, {"maps/private", makeText("two")}});
    EXPECT_EQ(project.save().size(), 2);
    EXPECT_EQ(folder.read("a"), "two");
    EXPECT_EQ(elsewhere.read("private"), "mine");
    EXPECT_FALSE(fs::exists(elsewhere.path() / "new"));
}

} // namespace
} // namespace diorama::editor
