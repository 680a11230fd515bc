#pragma once

#include "base/game_folder.h"

#include <set>

namespace diorama::editor {

/// A file's text with its own byte-order mark and line ends; null if there is no such file.
using Text = std::shared_ptr<const std::string>;
using FileTexts = std::map<std::string, Text>;

[[nodiscard]] Text makeText(std::string text);

/// The files of a game that is being edited: their text, its history, and how it differs from the disk.
class Project {
public:
    /// What one undo takes back.
    struct Revision {
        std::string label;
        FileTexts before;
        FileTexts after;
    };

    struct SaveFault {
        std::string file;
        /// Empty if the file has been changed elsewhere.
        std::string cause;
    };

    /// Work on one file that is not on the disk yet.
    struct Draft {
        /// The bytes that the disk held when the work began.
        Text base;
        Text text;

        bool operator==(const Draft&) const = default;
    };
    using Drafts = std::map<std::string, Draft>;

    explicit Project(const std::filesystem::path& root) : disk_(root) {}

    [[nodiscard]] const std::filesystem::path& root() const { return disk_.root(); }
    /// Reads it on first use.
    [[nodiscard]] Text text(const std::string& file);
    [[nodiscard]] std::shared_ptr<const GameFolder::Unsaved> unsaved() const;
    [[nodiscard]] std::vector<std::string> unsavedFiles() const;
    [[nodiscard]] Drafts drafts() const;
    /// Takes up the drafts of an earlier run, as one revision. A file that has changed since then is in conflict.
    void recover(const Drafts& drafts);
    /// The game with the unsaved work in it.
    [[nodiscard]] GameFolder folder() const { return GameFolder(root(), unsaved()); }

    /// Changes with the same `gesture`, one after another, are one revision: the moves of a drag. 0 is no gesture.
    void change(std::string label, const FileTexts& texts, int gesture = 0);
    /// Null if there is none.
    [[nodiscard]] const Revision* nextUndo() const { return done_.empty() ? nullptr : &done_.back(); }
    [[nodiscard]] const Revision* nextRedo() const { return undone_.empty() ? nullptr : &undone_.back(); }
    void undo();
    void redo();

    /// Writes each changed file whole or not at all. One that has been changed elsewhere is left alone.
    [[nodiscard]] std::vector<SaveFault> save();

    /// Looks at a file on the disk. A new version replaces ours, as a revision, unless that would drop unsaved work:
    /// then the file is in conflict. Returns whether the disk held anything new.
    bool lookAt(const std::string& name);
    [[nodiscard]] const std::set<std::string>& conflicts() const { return conflicts_; }
    /// Ends a conflict. The next save overwrites the other version.
    void keepOurs(const std::string& name);
    /// Ends a conflict. An undo brings ours back.
    void takeTheirs(const std::string& name);

private:
    struct File {
        Text text;
        /// As it was last read or written.
        Text bytes;
        /// What those bytes say.
        Text saved;
        /// The bytes that put it in conflict.
        Text theirs;
    };

    File& open(const std::string& name);
    [[nodiscard]] Text read(const std::string& name) const;
    [[nodiscard]] std::expected<void, std::string> write(const std::string& name, File& file) const;
    void restore(const FileTexts& texts);

    GameFolder disk_;
    std::map<std::string, File> files_;
    std::set<std::string> conflicts_;
    std::vector<Revision> done_;
    std::vector<Revision> undone_;
    int gesture_ = 0;
};

} // namespace diorama::editor
