#pragma once

#include "project/folder_writer.h"

namespace diorama {

/// Both give the archive's bytes, or a whole message. The same files always give the same bytes.
[[nodiscard]] std::expected<std::string, std::string> zipOf(std::span<const PlannedFile> files);
/// The files go inside `folder`, so that unpacking does not scatter them.
[[nodiscard]] std::expected<std::string, std::string> tarballOf(std::span<const PlannedFile> files,
                                                                const std::string& folder);

/// Whether that is a zip or a tarball with a file whose path ends in `name`.
[[nodiscard]] bool archiveHolds(const std::filesystem::path& path, std::string_view name);

} // namespace diorama
