#pragma once

#include "base/diagnostics.h"
#include "base/limits.h"

#include <expected>
#include <filesystem>
#include <string>
#include <string_view>

namespace diorama {

/// The bytes of a regular file. The error is a cause, such as "no such file", without the file's name.
[[nodiscard]] std::expected<std::string, std::string> readFile(const std::filesystem::path& path,
                                                               std::size_t mostBytes);

[[nodiscard]] std::expected<void, std::string> writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Turns text as editors save it (UTF-8 or UTF-16, any byte-order mark, any line ends) into UTF-8 with "\n".
/// Any other encoding is an error at the first byte that shows it, because guessing would garble names silently.
[[nodiscard]] std::expected<std::string, Diagnostic> decodeText(std::string_view bytes, const std::string& fileName);

/// Reads and decodes a text file; `fileName` is what messages call it.
[[nodiscard]] std::expected<std::string, Diagnostic> readTextFile(const std::filesystem::path& path,
                                                                  const std::string& fileName);

} // namespace diorama
