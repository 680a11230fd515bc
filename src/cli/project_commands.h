#pragma once

#include "pack/pack_game.h"

#include <filesystem>
#include <optional>

namespace diorama {

struct NewOptions {
    std::filesystem::path folder;
    std::optional<std::string> templateName;
    bool refreshes = false;
    std::optional<std::string> copiedKit;
};

struct PackOptions {
    std::filesystem::path game;
    std::optional<std::filesystem::path> output;
    PackTarget target = PackTarget::Linux;
    bool isArchive = false;
    bool lists = false;
};

/// `diorama new`. Returns the exit status.
[[nodiscard]] int runNew(const NewOptions& options);

/// `diorama pack`: prints the path of the launcher, the page or the archive. Returns the exit status.
[[nodiscard]] int runPack(const PackOptions& options);

/// Writes the engine's screens to scripts/screens.lua, unless the game has such a file.
[[nodiscard]] int copyScreens(const std::filesystem::path& game);

} // namespace diorama
