#include "dev/folder_copy.h"

#include "base/files.h"

#include <cstdlib>
#include <future>
#include <utility>

namespace diorama {
namespace fs = std::filesystem;
namespace {

void forEachFile(const fs::path& root, const auto& visit) {
    for (fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied), end; entry != end;
         ++entry) {
        std::error_code ignored;
        if (!isGameFile(entry->path())) {
            entry.disable_recursion_pending();
        } else if (entry->is_symlink(ignored) || entry->is_regular_file(ignored)) {
            visit(entry->path().lexically_relative(root).string());
        }
    }
}

/// Makes the folders for a file of the copy. The copy keeps links that leave the game, and nothing may go through one.
fs::path makeRoomFor(const fs::path& root, const std::string& name) {
    fs::path path = root / name;
    if (*fs::weakly_canonical(path).lexically_relative(fs::canonical(root)).begin() == "..") {
        throw fs::filesystem_error("", name, std::make_error_code(std::errc::cross_device_link));
    }
    fs::create_directories(path.parent_path());
    return path;
}

std::unexpected<std::string> failure(const fs::filesystem_error& error) {
    const std::string cause = error.code() == std::errc::cross_device_link
                                  ? "its path leaves the game folder through a link"
                                  : error.code().message();
    return std::unexpected("cannot copy the game to a temporary folder: " + error.path1().string() + ": " + cause);
}

} // namespace

FolderCopy::Made FolderCopy::of(const fs::path& original, const GameFolder::Unsaved& unsaved) try {
    auto copy = std::make_shared<FolderCopy>(fs::canonical(original));
    copy->makeHolder();
    forEachFile(copy->original_, [&](const std::string& name) {
        if (!unsaved.contains(name)) {
            copy->copyFile(name);
        }
    });
    for (const auto& [name, text] : unsaved) {
        if (text && !writeFile(makeRoomFor(copy->root(), name), *text)) {
            return std::unexpected("cannot write " + name + " to a temporary folder");
        }
    }
    return copy;
} catch (const fs::filesystem_error& error) {
    return failure(error);
}

FolderCopy::Made FolderCopy::with(const FileNames& changed) const try {
    auto copy = std::make_shared<FolderCopy>(original_);
    copy->makeHolder();
    const fs::path from = root();
    const fs::path to = copy->root();
    fs::path lastFolder;
    forEachFile(from, [&](const std::string& name) {
        if (changed.contains(name)) {
            return;
        }
        if (const fs::path folder = (to / name).parent_path(); std::exchange(lastFolder, folder) != folder) {
            fs::create_directories(folder);
        }
        fs::create_hard_link(from / name, to / name);
    });
    for (const std::string& name : changed) {
        copy->copyFile(name);
    }
    return copy;
} catch (const fs::filesystem_error& error) {
    return failure(error);
}

FolderCopy::~FolderCopy() {
    // A busy disk can take long over it. The next deletion waits for this one, and so does the end of the thread.
    thread_local std::future<void> deletion;
    const auto remove = [folder = holder_] {
        if (std::error_code ignored; !folder.empty()) {
            fs::remove_all(folder, ignored);
        }
    };
    try {
        deletion = std::async(std::launch::async, remove);
    } catch (const std::exception&) {
        remove();
    }
}

void FolderCopy::makeHolder() {
    std::string pattern = fs::temp_directory_path() / "diorama-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw fs::filesystem_error("", pattern, std::error_code(errno, std::generic_category()));
    }
    holder_ = pattern;
    fs::create_directory(root());
}

void FolderCopy::copyFile(const std::string& name) const {
    const fs::path from = original_ / name;
    std::error_code error;
    const fs::file_status status = fs::symlink_status(from, error);
    // A folder on the way may have become a link, which is copied as that.
    if ((!fs::is_symlink(status) && !fs::is_regular_file(status)) ||
        fs::canonical(from.parent_path(), error) != from.parent_path()) {
        return;
    }
    const fs::path to = makeRoomFor(root(), name);
    if (fs::is_symlink(status)) {
        // A link within the game leads within the copy, and one that leaves the game still leaves it.
        const fs::path target = fs::weakly_canonical(from, error);
        const fs::path inner = target.lexically_relative(original_);
        if (!inner.empty()) {
            fs::create_symlink(*inner.begin() == ".." ? target : target.lexically_relative(from.parent_path()), to);
        }
    } else if (fs::file_size(from, error) > limits::modelBytes && !error) {
        // Only its size matters, for the message that refuses it.
        std::ignore = writeFile(to, "");
        fs::resize_file(to, limits::modelBytes + 1);
    } else if (fs::copy_file(from, to, error);
               error && error != std::errc::no_such_file_or_directory && error != std::errc::permission_denied) {
        throw fs::filesystem_error("", from, error);
    }
}

bool FolderCopy::isCurrent(const std::string& name) const {
    const auto theirs = GameFolder(original_).readBytes(name);
    const auto ours = GameFolder(root()).readBytes(name);
    if (theirs || ours) {
        return theirs == ours;
    }
    std::error_code ignored;
    const fs::file_type type = fs::symlink_status(original_ / name, ignored).type();
    return type != fs::file_type::symlink && type == fs::symlink_status(root() / name, ignored).type();
}

} // namespace diorama
