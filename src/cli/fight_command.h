#pragma once

#include "desktop/launch.h"

namespace diorama {

struct FightCommand {
    LaunchOptions launch;
    std::optional<std::string> encounter;
    std::optional<std::int64_t> runs;
    double skill = 0.5;
    bool printsJson = false;
};

/// `diorama fight`. Returns the exit status.
[[nodiscard]] int runFights(const FightCommand& command);

} // namespace diorama
