#pragma once

#include "project/folder_writer.h"

#include <vector>

/// A packed game lists its files with their checksums, so that packing again can tell them from anyone else's.
namespace diorama {

inline constexpr const char* contentsListName = "runtime/contents.txt";

[[nodiscard]] PlannedFile contentsListOf(std::span<const PlannedFile> files);

/// The files in `folder`, provided that each is as an earlier pack left it. The error is a whole message.
[[nodiscard]] std::expected<std::vector<std::string>, std::string>
filesOfEarlierPack(const std::filesystem::path& folder);

} // namespace diorama
