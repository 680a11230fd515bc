#pragma once

#include "desktop/launch.h"

namespace diorama {

struct TestOptions {
    std::filesystem::path game;
    /// Default: every playtest, or none beside the monkey.
    std::vector<std::string> names;
    std::optional<std::filesystem::path> junit;
    /// Ticks on each map.
    std::optional<std::int64_t> monkey;
    std::optional<std::uint64_t> seed;
    /// For the replays and screenshots of failures.
    std::optional<std::filesystem::path> out;
    /// For the replay of every test, passed or failed.
    std::optional<std::filesystem::path> replays;
};

/// `diorama test`. Returns the exit status.
[[nodiscard]] int runTests(const TestOptions& options);

} // namespace diorama
