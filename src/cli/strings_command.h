#pragma once

#include <filesystem>
#include <optional>

namespace diorama {

/// `diorama strings`: writes the game's gettext template, by default to locale/ID.pot. Returns the exit status.
[[nodiscard]] int writeStrings(const std::filesystem::path& folder, const std::optional<std::filesystem::path>& output);

} // namespace diorama
