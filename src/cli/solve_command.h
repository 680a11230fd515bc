#pragma once

#include "desktop/launch.h"
#include "solve/solve.h"

namespace diorama {

struct SolveCommand {
    LaunchOptions launch;
    SolveOptions options;
    std::optional<std::filesystem::path> replays;
    std::optional<std::filesystem::path> graph;
    bool printsJson = false;
};

/// `diorama solve`. Returns the exit status.
[[nodiscard]] int runSolve(const SolveCommand& command);

} // namespace diorama
