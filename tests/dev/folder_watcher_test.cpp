#include "dev/folder_watcher.h"
#include "support/temp_folder.h"

#include <gmock/gmock.h>

#include <fstream>

namespace diorama {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

/// The watcher is told the time, so nothing here waits.
class Watching : public testing::Test {
protected:
    FileNames after(std::chrono::milliseconds time) {
        FileNames changed;
        for (const auto end = now + time; now < end; now += 10ms) {
            changed.merge(watcher.takeChanges(now));
        }
        return changed;
    }

    TempFolder folder;
    fs::path game = folder.write("game/maps/field.toml", "a").parent_path().parent_path();
    FolderWatcher watcher{game};
    FolderWatcher::Clock::time_point now = FolderWatcher::Clock::now();
};

TEST_F(Watching, ASaveIsToldOnceAndSoon) {
    EXPECT_THAT(after(100ms), IsEmpty());
    folder.write("game/maps/field.toml", "b");
    EXPECT_THAT(after(60ms), ElementsAre("maps/field.toml"));
    EXPECT_THAT(after(500ms), IsEmpty());
}

TEST_F(Watching, ASaveByRenamingIsOneChangeAndNeverAMissingFile) {
    fs::rename(game / "maps/field.toml", game / "maps/field.toml~");
    EXPECT_THAT(after(20ms), IsEmpty());
    folder.write("game/maps/.field.toml.swp", "x");
    fs::rename(folder.write("game/maps/sed8Hq2", "bb"), game / "maps/field.toml");
    fs::remove(game / "maps/field.toml~");
    EXPECT_THAT(after(100ms), ElementsAre("maps/field.toml"));
}

TEST_F(Watching, ASlowExportIsToldWithItsTexturesOnlyOnceItIsClosed) {
    folder.write("game/bark.png", "png");
    std::ofstream model(game / "tree.glb");
    model << "half" << std::flush;
    EXPECT_THAT(after(1500ms), IsEmpty());
    model.close();
    EXPECT_THAT(after(100ms), ElementsAre("bark.png", "tree.glb"));
}

TEST_F(Watching, AFileThatStaysOpenStopsHoldingBackTheOthers) {
    std::ofstream output(game / "output.txt");
    output << "line" << std::flush;
    EXPECT_THAT(after(3s), IsEmpty());
    folder.write("game/maps/field.toml", "b");
    output << "line" << std::flush;
    EXPECT_THAT(after(60ms), ElementsAre("maps/field.toml"));
}

TEST_F(Watching, FoldersMayBeMadeMovedAndRemoved) {
    folder.write("game/scripts/deep/a.lua", "a");
    EXPECT_THAT(after(100ms), ElementsAre("scripts/deep/a.lua"));
    fs::rename(game / "scripts/deep", game / "scripts/moved");
    EXPECT_THAT(after(100ms), ElementsAre("scripts/deep/a.lua", "scripts/moved/a.lua"));
    folder.write("game/scripts/moved/a.lua", "b");
    EXPECT_THAT(after(100ms), ElementsAre("scripts/moved/a.lua"));
    fs::remove_all(game / "scripts");
    EXPECT_THAT(after(100ms), ElementsAre("scripts/moved/a.lua"));
}

TEST_F(Watching, TheWholeGameMayGoAndComeBack) {
    fs::remove_all(game);
    EXPECT_THAT(after(1s), ElementsAre("maps/field.toml"));
    folder.write("game/game.toml", "a");
    EXPECT_THAT(after(1s), ElementsAre("game.toml"));
    folder.write("game/game.toml", "b");
    EXPECT_THAT(after(60ms), ElementsAre("game.toml"));
}

TEST_F(Watching, WhatNoGameReadsIsIgnored) {
    for (const char* name : {".git/index", "hut.blend", "hut.blend1", "maps/#field.toml#", "maps/.#field.toml"}) {
        folder.write(std::string("game/") + name, "x");
    }
    EXPECT_THAT(after(100ms), IsEmpty());
}

} // namespace
} // namespace diorama
