#pragma once

#include "cli/launch.h"

namespace diorama {

struct RunOptions {
    LaunchOptions launch;
    std::optional<std::int64_t> ticks;
    std::optional<std::filesystem::path> trace;
    std::optional<std::filesystem::path> screenshot;
};

/// `diorama run`. Returns the exit status.
[[nodiscard]] int runHeadless(const RunOptions& options);

} // namespace diorama
