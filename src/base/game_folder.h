#pragma once

#include "base/diagnostics.h"

#include <expected>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// The only way to a game's files. A game may be a stranger's, so no path and no link leads out of its folder.
class GameFolder {
public:
    /// An editor's work: the text of files by name, or none for one that is to be deleted.
    using Unsaved = std::map<std::string, std::optional<std::string>, std::less<>>;

    /// `find`, `readText` and `stems` answer as if `unsaved` had been written to the disk.
    explicit GameFolder(const std::filesystem::path& root, std::shared_ptr<const Unsaved> unsaved = {});

    /// The folder as players will get it: it lists only the files that `ships`, and to find any other is an error.
    [[nodiscard]] GameFolder limitedTo(std::function<bool(const std::string& name)> ships) const;

    /// Turns a path as an author wrote it (backslashes, "./", "..") into the name of an existing file, relative to the
    /// game and with forward slashes. With `beside`, a file's name, the path starts from that file's folder.
    /// The error is a whole message, which names the path and the file that was probably meant.
    [[nodiscard]] std::expected<std::string, std::string> find(std::string_view written,
                                                               std::string_view beside = {}) const;

    /// The error is a whole message.
    [[nodiscard]] std::expected<std::string, std::string> readBytes(std::string_view name) const;
    [[nodiscard]] std::expected<std::string, Diagnostic> readText(std::string_view name) const;

    /// The names, without the extension, of the files in `folder` that have it; sorted.
    [[nodiscard]] std::vector<std::string> stems(std::string_view folder, std::string_view extension) const;

    /// The whole names of the files with that extension in `folder` and the folders within it, but for the author's
    /// sources; sorted. A linked folder counts, unless it would repeat files.
    [[nodiscard]] std::vector<std::string> filesUnder(std::string_view folder, std::string_view extension) const;

    /// The name that a file has once every link on the way to it is followed.
    [[nodiscard]] std::string realName(const std::string& name) const;

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }

private:
    [[nodiscard]] std::string hintFor(const std::filesystem::path& missing) const;

    std::filesystem::path root_;
    /// May be null.
    std::shared_ptr<const Unsaved> unsaved_;
    /// May be empty.
    std::function<bool(const std::string&)> ships_;
};

/// Whether that is the folder "sources" or something in it: the author's working files, which are no part of the game.
[[nodiscard]] bool isInSources(std::string_view name);

} // namespace diorama
