#include "project/folder_writer.h"

#include "base/files.h"
#include "base/text.h"

#include <fmt/core.h>

#include <csignal>
#include <functional>
#include <vector>

namespace diorama {
namespace fs = std::filesystem;
namespace {

/// Makes Ctrl+C wait until the folder is whole, one way or the other.
class Uninterrupted {
public:
    Uninterrupted() {
        sigset_t held;
        sigemptyset(&held);
        for (const int number : {SIGHUP, SIGINT, SIGTERM, SIGXFSZ}) {
            sigaddset(&held, number);
        }
        pthread_sigmask(SIG_BLOCK, &held, &before_);
    }
    ~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;

private:
    sigset_t before_{};
};

/// Changes to the disk that can be taken back. Each throws if it fails.
class Journal {
public:
    void makeFolders(const fs::path& folder) {
        if (!folder.empty() && !fs::is_directory(folder)) {
            makeFolders(folder.parent_path());
            if (fs::create_directory(folder)) {
                undoings_.emplace_back([folder](std::error_code& error) { fs::remove(folder, error); });
            }
        }
    }

    void move(const fs::path& from, const fs::path& to) {
        if (isTaken(to)) {
            throw std::system_error(std::make_error_code(std::errc::file_exists));
        }
        makeFolders(to.parent_path());
        fs::rename(from, to);
        undoings_.emplace_back([from, to](std::error_code& error) { fs::rename(to, from, error); });
    }

    void removeIfEmpty(const fs::path& folder) {
        if (fs::is_empty(folder) && fs::remove(folder)) {
            undoings_.emplace_back([folder](std::error_code& error) { fs::create_directory(folder, error); });
        }
    }

    /// A hidden folder of our own. It is within `folder`, since a file can only be renamed within one disk.
    fs::path makeWorkshop(const fs::path& folder) {
        std::string name = folder / ".diorama-XXXXXX";
        if (mkdtemp(name.data()) == nullptr) {
            throw std::system_error(errno, std::generic_category());
        }
        undoings_.emplace_back([name](std::error_code& error) { fs::remove_all(name, error); });
        return name;
    }

    /// Stops at a step that fails, lest the workshop be deleted with an old file still in it.
    void undo() {
        for (std::error_code error; !error && !undoings_.empty(); undoings_.pop_back()) {
            undoings_.back()(error);
        }
    }

private:
    std::vector<std::function<void(std::error_code&)>> undoings_;
};

void write(const PlannedFile& file, const fs::path& path) {
    if (const auto* copy = std::get_if<CopyOf>(&file.content)) {
        fs::copy_file(copy->path, path);
    } else if (const auto written = writeFile(path, std::get<std::string>(file.content)); !written) {
        throw std::runtime_error(written.error());
    }
    // A copy must not keep a private mode, or whoever gets the folder could not read it.
    if (file.isProgram || std::holds_alternative<CopyOf>(file.content)) {
        fs::permissions(path, static_cast<fs::perms>(file.isProgram ? 0755 : 0644));
    }
}

void refuseLinksAbove(const fs::path& folder, const fs::path& name) {
    for (fs::path above = name.parent_path(); !above.empty(); above = above.parent_path()) {
        if (fs::is_symlink(folder / above)) {
            throw std::runtime_error(inQuotes(above.string()) + " is a link");
        }
    }
}

} // namespace

std::expected<std::string, std::string> PlannedFile::bytes() const {
    const auto* copy = std::get_if<CopyOf>(&content);
    auto read = copy != nullptr ? readFile(copy->path, limits::modelBytes) : std::get<std::string>(content);
    if (!read) {
        return std::unexpected(fmt::format("cannot read {}: {}", inQuotes(name), read.error()));
    }
    return read;
}

bool isTaken(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

std::expected<void, std::string> writeAllOrNothing(const fs::path& folder, std::span<const PlannedFile> files,
                                                   std::span<const std::string> outdated) {
    const Uninterrupted uninterrupted;
    Journal journal;
    std::string current = "the folder";
    std::string cause;
    try {
        journal.makeFolders(folder);
        const fs::path workshop = journal.makeWorkshop(folder);
        for (std::size_t i = 0; i < files.size(); ++i) {
            current = inQuotes(files[i].name);
            write(files[i], workshop / std::to_string(i));
        }
        for (std::size_t i = 0; i < outdated.size(); ++i) {
            current = inQuotes(outdated[i]);
            refuseLinksAbove(folder, outdated[i]);
            journal.move(folder / outdated[i], workshop / fmt::format("old{}", i));
            for (fs::path above = fs::path(outdated[i]).parent_path(); !above.empty(); above = above.parent_path()) {
                journal.removeIfEmpty(folder / above);
            }
        }
        for (std::size_t i = 0; i < files.size(); ++i) {
            current = inQuotes(files[i].name);
            refuseLinksAbove(folder, files[i].name);
            journal.move(workshop / std::to_string(i), folder / files[i].name);
        }
        std::error_code ignored;
        fs::remove_all(workshop, ignored);
        return {};
    } catch (const std::system_error& failure) {
        cause = lowercase(failure.code().message());
    } catch (const std::runtime_error& failure) {
        cause = failure.what();
    }
    journal.undo();
    return std::unexpected(fmt::format("cannot write {}: {}", current, cause));
}

} // namespace diorama
