#include "base/safe_file.h"
#include "support/temp_folder.h"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace diorama {
namespace {

using testing::AnyOf;

/// Returns the child's wait status, which is 0 if `work` returned true.
int inChild(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(work() ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

struct SavedTwice : TempFolder {
    SavedTwice() {
        EXPECT_TRUE(replaceFile(file, "first"));
        EXPECT_TRUE(replaceFile(file, "second"));
    }

    [[nodiscard]] std::string versions() const { return read("game/saves/1") + ' ' + read("game/saves/1.bak"); }
    [[nodiscard]] auto fileCount() const {
        return std::distance(std::filesystem::directory_iterator(file.parent_path()), {});
    }

    std::filesystem::path file = path() / "game/saves/1";
};

TEST(SafeFile, KeepsThePreviousVersion) {
    const SavedTwice saves;
    EXPECT_EQ(saves.versions(), "second first");
    EXPECT_EQ(saves.fileCount(), 2);
}

TEST(SafeFile, SetsDamagedVersionsAsideAndKeepsTheBackup) {
    const SavedTwice saves;
    ASSERT_TRUE(replaceFile(saves.file, "third", OldVersion::SetAside));
    ASSERT_TRUE(replaceFile(saves.file, "fourth", OldVersion::SetAside));
    EXPECT_EQ(saves.versions(), "fourth first");
    EXPECT_EQ(saves.read("game/saves/1.damaged"), "second");
    EXPECT_EQ(saves.read("game/saves/1.damaged2"), "third");
}

TEST(SafeFile, AFailureAtAnyStepLeavesWholeVersionsAndNoLitter) {
    for (int failing = 0;; ++failing) {
        const SavedTwice saves;
        int step = 0;
        const auto replaced = replaceFile(saves.file, "third", OldVersion::BackUp, [&] {
            return step++ == failing ? std::make_error_code(std::errc::no_space_on_device) : std::error_code();
        });
        if (replaced) {
            EXPECT_GT(failing, 10);
            break;
        }
        EXPECT_EQ(replaced.error(), "no space left on device");
        EXPECT_THAT(saves.versions(), AnyOf("second first", "second second", "third second"));
        EXPECT_EQ(saves.fileCount(), 2);
    }
}

TEST(SafeFile, BeingKilledAtAnyStepLeavesWholeVersions) {
    for (int fatal = 0;; ++fatal) {
        const SavedTwice saves;
        int step = 0;
        const auto dieOnCue = [&] {
            return std::error_code(step++ == fatal ? raise(SIGKILL) : 0, std::generic_category());
        };
        const int status =
            inChild([&] { return replaceFile(saves.file, "third", OldVersion::BackUp, dieOnCue).has_value(); });
        if (!WIFSIGNALED(status)) {
            EXPECT_GT(fatal, 10);
            break;
        }
        EXPECT_THAT(saves.versions(), AnyOf("second first", "second second", "third second"));
        EXPECT_TRUE(replaceFile(saves.file, "fourth"));
        EXPECT_EQ(saves.fileCount(), 2);
    }
}

TEST(SafeFile, RunningOutOfRoomAtAnyByteChangesNothing) {
    for (rlim_t room = 0; room < std::string_view("second").size(); ++room) {
        const SavedTwice saves;
        EXPECT_EQ(inChild([&] {
                      const rlimit limit{room, room};
                      signal(SIGXFSZ, SIG_IGN);
                      return setrlimit(RLIMIT_FSIZE, &limit) == 0 && !replaceFile(saves.file, "new");
                  }),
                  0);
        EXPECT_EQ(saves.versions(), "second first");
    }
}

TEST(SafeFile, SaysWhatIsInTheWay) {
    const SavedTwice saves;
    EXPECT_EQ(replaceFile(saves.file / "below", "x").error(), "not a directory");
    EXPECT_EQ(replaceFile(saves.file.parent_path(), "x").error(), "is a directory");
}

TEST(UserDataFolder, FollowsTheXdgRules) {
    for (const auto& [setting, expected] :
         {std::pair{"/data", "/data"}, {"", "/home/pip/.local/share"}, {"data", "/home/pip/.local/share"}}) {
        EXPECT_EQ(inChild([&] {
                      setenv("HOME", "/home/pip", 1);
                      setenv("XDG_DATA_HOME", setting, 1);
                      return userDataFolder().value() == expected;
                  }),
                  0);
    }
}

} // namespace
} // namespace diorama
