#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace diorama {

struct CheckCommand {
    std::filesystem::path game;
    std::optional<std::string> map;
    bool printsJson = false;
    /// Folders to write into.
    std::optional<std::filesystem::path> replays;
    std::optional<std::filesystem::path> pictures;
};

/// `diorama check`. Returns the exit status.
[[nodiscard]] int runCheck(const CheckCommand& command);

} // namespace diorama
