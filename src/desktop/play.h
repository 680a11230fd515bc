#pragma once

#include "desktop/launch.h"
#include "platform/window.h"

namespace diorama {

struct PlayOptions {
    LaunchOptions launch;
    std::optional<std::filesystem::path> record;
};

/// Nothing if it reported an error.
[[nodiscard]] std::optional<Window> openWindow(const std::string& title, const LaunchOptions& options,
                                               Messages& messages);

/// `diorama play`. Returns the exit status.
[[nodiscard]] int playInWindow(const PlayOptions& options);

/// The whole program of a packed game, which takes the options of `diorama play`. Returns its exit status.
[[nodiscard]] int runPlayer(int argc, char** argv);

} // namespace diorama
