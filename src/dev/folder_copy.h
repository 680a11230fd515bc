#pragma once

#include "base/game_folder.h"
#include "dev/folder_watcher.h"

namespace diorama {

/// A game's files as they were at one moment, in a temporary folder that is deleted with this object. A game reads its
/// files whenever it needs them, so only a copy lets it go on, and be replayed, while the author changes or breaks
/// them. Errors are whole messages.
class FolderCopy {
public:
    using Made = std::expected<std::shared_ptr<const FolderCopy>, std::string>;

    [[nodiscard]] static Made of(const std::filesystem::path& original, const GameFolder::Unsaved& unsaved = {});
    /// Another copy, in which those files are as the original has them now. The two share all the rest on disk.
    [[nodiscard]] Made with(const FileNames& changed) const;

    explicit FolderCopy(std::filesystem::path original) : original_(std::move(original)) {}
    FolderCopy(const FolderCopy&) = delete;
    FolderCopy& operator=(const FolderCopy&) = delete;
    ~FolderCopy();

    /// Whether the original has that file with the same bytes, or lacks it too.
    [[nodiscard]] bool isCurrent(const std::string& name) const;
    /// Named like the original, since a game with no title goes by that.
    [[nodiscard]] std::filesystem::path root() const { return holder_ / original_.filename(); }

private:
    void makeHolder();
    void copyFile(const std::string& name) const;

    std::filesystem::path original_;
    std::filesystem::path holder_;
};

} // namespace diorama
