#pragma once

#include "desktop/launch.h"

namespace diorama {

struct RunOptions {
    LaunchOptions launch;
    std::optional<std::int64_t> ticks;
    std::optional<std::filesystem::path> trace;
    std::optional<std::filesystem::path> screenshot;
    /// A folder for a picture of every second tick.
    std::optional<std::filesystem::path> film;
    std::optional<std::int64_t> filmFrom;
};

/// `diorama run`. Returns the exit status.
[[nodiscard]] int runHeadless(const RunOptions& options);

} // namespace diorama
