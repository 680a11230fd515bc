#pragma once

#include <expected>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <system_error>

namespace diorama {

/// What becomes of the version that is replaced.
enum class OldVersion {
    /// Kept as NAME.bak.
    BackUp,
    /// It is damaged, and must not displace a good backup: kept as NAME.damaged, or NAME.damaged2 and so on.
    SetAside,
    /// For an author's files, beside which nothing may be left lying.
    Discard,
};

/// Asked before each step that touches the disk; an error fails that step. For rehearsing failures.
using BeforeStep = std::function<std::error_code()>;

/// Replaces a file, making its folders, so that whenever the disk fills, the process dies or the power fails, `path`
/// holds the whole of the old version or the whole of the new. The error is a cause, without the file's name.
[[nodiscard]] std::expected<void, std::string> replaceFile(const std::filesystem::path& path, std::string_view bytes,
                                                           OldVersion oldVersion = OldVersion::BackUp,
                                                           const BeforeStep& beforeStep = {});

/// A file that is not there is no error. The error is a cause, without the file's name.
[[nodiscard]] std::expected<void, std::string> removeFile(const std::filesystem::path& path);

[[nodiscard]] std::filesystem::path backupOf(const std::filesystem::path& path);

/// $XDG_DATA_HOME, or else .local/share in the user's home. It may not exist yet. The error is a whole message.
[[nodiscard]] std::expected<std::filesystem::path, std::string> userDataFolder();

} // namespace diorama
