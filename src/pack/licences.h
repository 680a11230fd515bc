#pragma once

#include "project/folder_writer.h"

#include <map>
#include <vector>

namespace diorama {

/// The Debian package of each of these files that has one.
using Packages = std::map<std::filesystem::path, std::string>;
[[nodiscard]] Packages packagesOf(std::span<const std::filesystem::path> files);

/// The text of each one's licence, by its name.
[[nodiscard]] std::map<std::string, std::string> noticesOf(const Packages& packages);

/// Diorama's licence, each package's, the standard ones that those refer to, and a list that says where the sources
/// are.
[[nodiscard]] std::vector<PlannedFile> licencesOf(const Packages& packages);

} // namespace diorama
