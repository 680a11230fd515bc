#include "base/safe_file.h"

#include "base/files.h"
#include "base/text.h"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace diorama {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    explicit Descriptor(int opened) : number(opened) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number >= 0) {
            close(number);
        }
    }

    int number;
};

/// Takes system calls one after another until one fails.
class Steps {
public:
    explicit Steps(const BeforeStep& beforeStep) : beforeStep_(beforeStep) {}

    /// `call` fails by returning a negative number. Returns what it did, or -1 if it was not made.
    template <class SystemCall>
    auto take(SystemCall call) -> decltype(call()) {
        if (!error && beforeStep_) {
            error = beforeStep_();
        }
        while (!error) {
            if (const auto result = call(); result >= 0) {
                return result;
            }
            error.assign(errno == EINTR ? 0 : errno, std::generic_category());
        }
        return -1;
    }

    void writeDurably(const fs::path& path, std::string_view bytes) {
        take([&] { return unlink(path.c_str()) == 0 || errno == ENOENT ? 0 : -1; });
        const Descriptor file(take([&] { return open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666); }));
        while (!bytes.empty() && !error) {
            const ssize_t written = take([&] { return write(file.number, bytes.data(), bytes.size()); });
            bytes.remove_prefix(written > 0 ? written : 0);
        }
        sync(file);
    }

    void renameDurably(const fs::path& from, const fs::path& to, const Descriptor& folder) {
        take([&] { return rename(from.c_str(), to.c_str()); });
        sync(folder);
    }

    std::error_code error;

private:
    /// Some file systems cannot do it, which is no reason not to save.
    void sync(const Descriptor& file) {
        take([&] { return fsync(file.number) == 0 || errno == EINVAL ? 0 : -1; });
    }

    const BeforeStep& beforeStep_;
};

fs::path withSuffix(fs::path path, std::string_view suffix) {
    return path += suffix;
}

fs::path placeForDamaged(const fs::path& path) {
    fs::path place = withSuffix(path, ".damaged");
    std::error_code ignored;
    for (int number = 2; fs::exists(place, ignored); ++number) {
        place = withSuffix(path, ".damaged" + std::to_string(number));
    }
    return place;
}

/// A new folder lasts only once its parent has been written out.
void makeFolders(const fs::path& folder, Steps& steps) {
    std::error_code ignored;
    if (fs::exists(folder, ignored) || !folder.has_relative_path()) {
        return;
    }
    makeFolders(folder.parent_path(), steps);
    steps.take([&] { return mkdir(folder.c_str(), 0700) == 0 || errno == EEXIST ? 0 : -1; });
    const Descriptor parent(open(folder.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (parent.number >= 0) {
        fsync(parent.number);
    }
}

} // namespace

std::expected<void, std::string> replaceFile(const fs::path& path, std::string_view bytes, OldVersion oldVersion,
                                             const BeforeStep& beforeStep) {
    std::error_code ignored;
    const fs::path folderName = fs::absolute(path, ignored).parent_path();
    Steps steps(beforeStep);
    makeFolders(folderName, steps);
    const Descriptor folder(steps.take([&] { return open(folderName.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); }));
    if (steps.error) {
        return std::unexpected(lowercase(steps.error.message()));
    }
    // Two copies of a game would share the temporary names. Where there are no locks, we go without.
    flock(folder.number, LOCK_EX);

    // A link is replaced, never followed: copying what it leads to could bring in a file from anywhere.
    const bool hasOld = oldVersion != OldVersion::Discard && fs::is_regular_file(fs::symlink_status(path, ignored));
    const auto oldBytes = hasOld ? readFile(path, limits::modelBytes) : std::string();
    if (!oldBytes) {
        return std::unexpected(oldBytes.error());
    }
    const fs::path fresh = withSuffix(path, ".tmp");
    const fs::path copy = withSuffix(path, ".old.tmp");
    steps.writeDurably(fresh, bytes);
    if (hasOld) {
        // Renaming the old version would leave a moment with no file, and not every file system has hard links.
        steps.writeDurably(copy, *oldBytes);
        steps.renameDurably(copy, oldVersion == OldVersion::BackUp ? backupOf(path) : placeForDamaged(path), folder);
    }
    steps.renameDurably(fresh, path, folder);
    if (steps.error) {
        fs::remove(fresh, ignored);
        fs::remove(copy, ignored);
        return std::unexpected(lowercase(steps.error.message()));
    }
    return {};
}

std::expected<void, std::string> removeFile(const fs::path& path) {
    if (std::error_code error; !fs::remove(path, error) && error) {
        return std::unexpected(lowercase(error.message()));
    }
    return {};
}

fs::path backupOf(const fs::path& path) {
    return withSuffix(path, ".bak");
}

std::expected<fs::path, std::string> userDataFolder() {
    // The specification has us ignore a relative path.
    const auto isAbsolute = [](const char* path) { return path != nullptr && path[0] == '/'; };
    if (const char* chosen = std::getenv("XDG_DATA_HOME"); isAbsolute(chosen)) {
        return chosen;
    }
    const char* home = std::getenv("HOME");
    if (!isAbsolute(home)) {
        const passwd* user = getpwuid(getuid());
        home = user != nullptr ? user->pw_dir : nullptr;
    }
    if (!isAbsolute(home)) {
        return std::unexpected("there is no folder for the user's data; set HOME or XDG_DATA_HOME");
    }
    return fs::path(home) / ".local/share";
}

} // namespace diorama
