#pragma once

#include <expected>
#include <filesystem>
#include <span>
#include <string>
#include <variant>

namespace diorama {

struct CopyOf {
    std::filesystem::path path;
};

/// A file that is yet to be written.
struct PlannedFile {
    /// From the folder that it goes into.
    std::string name;
    std::variant<std::string, CopyOf> content;
    bool isProgram = false;

    /// Reads a copy's original. The error is a whole message.
    [[nodiscard]] std::expected<std::string, std::string> bytes() const;
};

/// Takes the files named in `outdated` out of `folder` and puts `files` in, making folders as needed; or else leaves
/// everything as it was. It overwrites nothing else, and writes through no link within `folder`. The error is a whole
/// message.
[[nodiscard]] std::expected<void, std::string> writeAllOrNothing(const std::filesystem::path& folder,
                                                                 std::span<const PlannedFile> files,
                                                                 std::span<const std::string> outdated = {});

/// Unlike `exists`, true for a link that leads nowhere.
[[nodiscard]] bool isTaken(const std::filesystem::path& path);

} // namespace diorama
