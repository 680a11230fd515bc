#include "base/files.h"
#include "content/keys/tables.h"
#include "content/kits/kit.h"
#include "project/folder_writer.h"
#include "project/manual/lua_reference.h"
#include "support/temp_folder.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::HasSubstr;

TEST(FolderWriter, PutsEverythingBackIfTheLastFileIsInTheWay) {
    const TempFolder folder;
    folder.write("old/a", "old");
    folder.write("taken", "theirs");
    const std::vector<PlannedFile> files{{"old", "a file now"}, {"new/b", "new"}, {"taken", "ours"}};
    EXPECT_EQ(writeAllOrNothing(folder.path(), files, std::vector<std::string>{"old/a"}).error(),
              R"(cannot write "taken": file exists)");
    EXPECT_EQ(folder.read("old/a"), "old");
    EXPECT_EQ(folder.read("taken"), "theirs");
    EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(folder.path()), {}), 3);
}

TEST(LuaReference, TellsTypesFromHelp) {
    const std::string page = luaReference("---Walks.\n---@async\n---@param how? { speed: number? } Its pace.\n"
                                          "---@param stop fun(a: any): boolean Asked often.\n"
                                          "---@return boolean arrived\nfunction go(how, stop) end\n",
                                          "");
    EXPECT_THAT(page, HasSubstr("### `go(how, stop)`\n\n*Waits.*\nWalks.\n\n- `how?`: `{ speed: number? }`. Its pace.\n"
                                "- `stop`: `fun(a: any): boolean`. Asked often.\n- Returns *arrived*: `boolean`\n"));
}

TEST(KitReference, IsCurrentInTheManual) {
    const GameFolder source(DIORAMA_SOURCE_DIR);
    Diagnostics diagnostics;
    const auto kit = loadKit(source, {"rpg"}, diagnostics);
    ASSERT_TRUE(kit);
    const std::string page =
        "# The RPG kit's keys and functions\n\n"
        "<!-- Made from kits/rpg by `UPDATE_DOCS=1 build/tests/project_tests`. -->\n\n"
        "[The RPG kit](rpg.md) shows how they fit together. A `?` marks what may be nil or left out.\n" +
        keyReference(*kit) + "\n## Functions\n" +
        functionReference(source.readText("kits/rpg/annotations.lua").value());
    if (std::getenv("UPDATE_DOCS") != nullptr) {
        ASSERT_TRUE(writeFile(DIORAMA_SOURCE_DIR "/docs/rpg-reference.md", page));
    }
    EXPECT_TRUE(source.readText("docs/rpg-reference.md") == page)
        << "docs/rpg-reference.md is out of date: run UPDATE_DOCS=1 build/tests/project_tests";
}

TEST(LuaReference, IsCurrentInTheManual) {
    const auto read = [](const std::string& name) { return readTextFile(DIORAMA_SOURCE_DIR "/" + name, "").value(); };
    const std::string page = luaReference(read("share/diorama.lua"), read("share/playtest.lua"));
    if (std::getenv("UPDATE_DOCS") != nullptr) {
        ASSERT_TRUE(writeFile(DIORAMA_SOURCE_DIR "/docs/lua.md", page));
    }
    EXPECT_TRUE(read("docs/lua.md") == page)
        << "docs/lua.md is out of date: run UPDATE_DOCS=1 build/tests/project_tests";
}

} // namespace
} // namespace diorama
