#pragma once

#include "base/game_folder.h"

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

/// `diorama check`. With `part`, only that much of the game's folder counts. Returns the exit status.
[[nodiscard]] int runCheck(const CheckCommand& command, const std::optional<GameFolder>& part = {});

} // namespace diorama
