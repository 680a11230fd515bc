#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace diorama {

/// Names of files from a game's folder, with forward slashes.
using FileNames = std::set<std::string>;

/// Whether the engine could have a use for a file or folder of this name: not hidden, no editor's backup or swap file,
/// and no source such as a .blend.
[[nodiscard]] bool isGameFile(const std::filesystem::path& name);

/// Notices when the files in a folder, and in the folders within it, are saved, made, renamed or removed.
class FolderWatcher {
public:
    using Clock = std::chrono::steady_clock;

    /// How long nothing must have happened, so that the steps of one save come as one change.
    static constexpr std::chrono::milliseconds quietTime{25};
    /// A file that is still open for writing, like a slow export, holds back the others for at most this long.
    static constexpr std::chrono::seconds longestWait{2};

    /// The folder need not exist yet, and may be replaced.
    explicit FolderWatcher(std::filesystem::path folder);
    FolderWatcher(const FolderWatcher&) = delete;
    FolderWatcher& operator=(const FolderWatcher&) = delete;
    ~FolderWatcher();

    /// The files that have changed since they were last returned, never one that is half written. Does not wait: call
    /// it every frame.
    [[nodiscard]] FileNames takeChanges(Clock::time_point now = Clock::now());

private:
    /// What tells one version of a file from the next.
    struct Stamp {
        std::uint64_t inode = 0;
        std::int64_t size = 0;
        std::int64_t changedAt = 0;

        bool operator==(const Stamp&) const = default;
    };
    using Stamps = std::map<std::string, Stamp>;

    void readEvents(Clock::time_point now);
    void noteEvent(const std::string& name, unsigned what, Clock::time_point now);
    /// Also watches each folder that it finds.
    void scan(const std::string& folder, Stamps& into);
    void rescan(Clock::time_point now);

    std::filesystem::path root_;
    int inotify_;
    std::map<int, std::string> folders_;
    /// Some folder cannot be watched, so only scanning finds its changes.
    bool needsPolling_ = false;
    bool needsScan_ = false;
    Stamps stamps_;
    FileNames changed_;
    /// Written to and not yet closed, with when that was first seen.
    std::map<std::string, Clock::time_point> open_;
    Clock::time_point lastEvent_;
    Clock::time_point lastScan_;
};

} // namespace diorama
