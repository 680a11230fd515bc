#pragma once

#include <expected>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// An ASCII letter or digit, or any byte beyond ASCII.
[[nodiscard]] bool isLetterOrDigit(char byte);

/// For a game's text that becomes the name of a file: its id, a language, a slot. It can neither lead to another
/// folder nor hide. `what` is "a slot" or the like, and the error is a whole message.
[[nodiscard]] std::expected<void, std::string> checkFileName(std::string_view name, std::string_view what,
                                                             std::size_t longest, std::string_view signs);
/// A slot has no dot, so that "SLOT.bak" can name its backup.
[[nodiscard]] std::expected<void, std::string> checkSlotName(std::string_view slot);

/// Whether a link on the way from `root`, which is canonical, leads out of it or is broken. The two are not told
/// apart, or a game could learn which files exist outside.
[[nodiscard]] bool hasStrayLink(const std::filesystem::path& root, const std::filesystem::path& relative);

/// What is in a folder within `root`, sorted; nothing if a stray link leads there.
[[nodiscard]] std::vector<std::string> namesIn(const std::filesystem::path& root, const std::filesystem::path& folder);

} // namespace diorama
