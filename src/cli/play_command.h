#pragma once

#include "cli/launch.h"

namespace diorama {

struct PlayOptions {
    LaunchOptions launch;
    std::optional<std::filesystem::path> record;
    bool isDev = false;
};

/// `diorama play`. Returns the exit status.
[[nodiscard]] int playInWindow(const PlayOptions& options);

} // namespace diorama
