#pragma once

#include "project/folder_writer.h"

#include <map>
#include <vector>

namespace diorama {

/// The Debian package of each of these files that has one.
using Packages = std::map<std::filesystem::path, std::string>;
[[nodiscard]] Packages packagesOf(std::span<const std::filesystem::path> files);

/// Diorama's licence, each package's, the standard ones that those refer to, and a list that says where the sources
/// are.
[[nodiscard]] std::vector<PlannedFile> licencesOf(const Packages& packages);

} // namespace diorama
