#pragma once

#include "base/diagnostics.h"

#include <expected>

namespace diorama {

/// What is done to TOML text before toml++ may see it. Mends paths that were pasted from Windows, and refuses what
/// would exhaust the stack or the memory. Gives the offsets of the headers such as `[[entity]]`, which have no dot.
[[nodiscard]] std::expected<std::vector<std::size_t>, Diagnostic> surveyToml(std::string& text,
                                                                             const std::string& name);

/// The message for a value that lies too deep.
[[nodiscard]] std::string tomlTooDeep();

} // namespace diorama
