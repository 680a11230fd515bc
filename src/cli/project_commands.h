#pragma once

#include <filesystem>
#include <optional>

namespace diorama {

struct NewOptions {
    std::filesystem::path folder;
    bool refreshes = false;
};

struct PackOptions {
    std::filesystem::path game;
    std::optional<std::filesystem::path> output;
    bool lists = false;
};

/// `diorama new`. Returns the exit status.
[[nodiscard]] int runNew(const NewOptions& options);

/// `diorama pack`: prints the launcher's path. Returns the exit status.
[[nodiscard]] int runPack(const PackOptions& options);

} // namespace diorama
