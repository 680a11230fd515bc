#include "dev/folder_watcher.h"

#include "base/text.h"

#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace diorama {
namespace fs = std::filesystem;
namespace {

constexpr std::chrono::milliseconds pollingPeriod{150};

} // namespace

bool isGameFile(const fs::path& name) {
    static const std::set<std::string> unused{
        ".blend", ".blend1", ".blend2", ".blend@", ".kra", ".xcf", ".psd", ".ase", ".aseprite", ".tmp", ".swp", ".bak",
        ".orig",  ".part",   ".log",    ".input",  ".pot", ".mo",  ".md",  ".py",  ".pyc",      ".zip", ".gz",  ".deb"};
    const std::string last = name.filename();
    return !last.starts_with('.') && !last.ends_with('~') && !last.ends_with('#') &&
           !unused.contains(lowercase(name.extension().string()));
}

FolderWatcher::FolderWatcher(fs::path folder)
    : root_(std::move(folder)), inotify_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    scan("", stamps_);
}

FolderWatcher::~FolderWatcher() {
    if (inotify_ >= 0) {
        close(inotify_);
    }
}

void FolderWatcher::scan(const std::string& folder, Stamps& into) {
    constexpr unsigned events =
        IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_MOVE | IN_DELETE | IN_DELETE_SELF | IN_MOVE_SELF;
    if (const int watch = inotify_add_watch(inotify_, (root_ / folder).c_str(), events); watch >= 0) {
        folders_[watch] = folder;
    } else {
        needsPolling_ = true;
    }
    std::error_code error;
    for (fs::directory_iterator entry(root_ / folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string name = folder + entry->path().filename().string();
        struct stat status{};
        if (!isGameFile(name) || lstat(entry->path().c_str(), &status) != 0) {
            continue;
        }
        if (S_ISDIR(status.st_mode)) {
            scan(name + '/', into);
        } else {
            into[name] = {status.st_ino, status.st_size,
                          status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec};
        }
    }
}

void FolderWatcher::readEvents(Clock::time_point now) {
    std::array<char, 16'384> buffer{};
    for (ssize_t size = 0; (size = read(inotify_, buffer.data(), buffer.size())) > 0;) {
        for (const char* at = buffer.data(); at < buffer.data() + size;) {
            inotify_event event{};
            std::memcpy(&event, at, sizeof event);
            const std::string name = event.len > 0 ? at + sizeof event : "";
            at += sizeof event + event.len;
            if ((event.mask & IN_Q_OVERFLOW) != 0) {
                // The closing of any of them may have been lost.
                open_.clear();
            }
            if (name.empty() || !folders_.contains(event.wd)) {
                needsScan_ = true;
            } else if (isGameFile(name)) {
                noteEvent(folders_[event.wd] + name, event.mask, now);
            }
        }
    }
}

void FolderWatcher::noteEvent(const std::string& name, unsigned what, Clock::time_point now) {
    needsScan_ = true;
    if ((what & IN_ISDIR) != 0) {
        // At once, so as to see how the files in a new folder are written.
        rescan(now);
    } else if ((what & IN_MODIFY) != 0) {
        // Not a new event, or a log that never rests would hold back everything.
        open_.try_emplace(name, now);
        return;
    } else if ((what & (IN_CLOSE_WRITE | IN_MOVE | IN_DELETE)) != 0 && open_.erase(name) > 0 &&
               stamps_.contains(name)) {
        // Two quick saves of one size may have the same stamp.
        changed_.insert(name);
    }
    lastEvent_ = now;
}

void FolderWatcher::rescan(Clock::time_point now) {
    needsScan_ = needsPolling_ = false;
    lastScan_ = now;
    folders_.clear();
    Stamps found;
    scan("", found);
    bool differs = false;
    for (const auto& [these, those] : {std::pair(&found, &stamps_), std::pair(&stamps_, &found)}) {
        for (const auto& [name, stamp] : *these) {
            if (const auto other = those->find(name); other == those->end() || other->second != stamp) {
                changed_.insert(name);
                differs = true;
            }
        }
    }
    if (differs && needsPolling_) {
        // With no word of when a file is closed, it must be seen to rest.
        lastEvent_ = now + pollingPeriod;
    }
    stamps_ = std::move(found);
    std::erase_if(open_, [this](const auto& entry) { return !stamps_.contains(entry.first); });
}

FileNames FolderWatcher::takeChanges(Clock::time_point now) {
    readEvents(now);
    const auto isQuiet = [&] { return now - lastEvent_ >= quietTime; };
    if ((needsScan_ && isQuiet()) || (needsPolling_ && now - lastScan_ >= pollingPeriod)) {
        rescan(now);
        readEvents(now);
    }
    // An exporter writes a model's textures and buffers before the model.
    const auto isAwaited = [&](const auto& entry) { return now - entry.second < longestWait; };
    if (!isQuiet() || std::ranges::any_of(open_, isAwaited)) {
        return {};
    }
    FileNames ready = std::exchange(changed_, {});
    for (const auto& [name, since] : open_) {
        changed_.insert(ready.extract(name));
    }
    return ready;
}

} // namespace diorama
