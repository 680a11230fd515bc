#include "cli/play_command.h"

#include "dev/dev_play.h"

namespace diorama {

int playWithTools(const PlayOptions& options) {
    Messages messages;
    Diagnostics diagnostics;
    const LaunchOptions& launch = options.launch;
    // The game's other faults are shown in the window, but a folder that is not there is a slip of the hand.
    if (std::error_code ignored; !std::filesystem::is_directory(launch.game, ignored)) {
        diagnostics.error({launch.game}, "there is no such folder");
    }
    Diagnostics reportedLater;
    const auto game = launch.input ? loadGame(launch.game, reportedLater) : nullptr;
    const std::optional<InputFile> file = readInput(launch, game.get(), diagnostics);
    messages.report(diagnostics);
    std::optional<Window> window = diagnostics.hasErrors() ? std::nullopt : openWindow("Diorama", launch, messages);
    std::optional<Renderer> renderer = window ? makeRenderer({}, messages) : std::nullopt;
    if (renderer) {
        Gui gui(*window);
        std::ignore = playInDevMode({.game = launch.game,
                                     .start = launch.start.over(file->options),
                                     .input = launch.input ? std::optional(file->spans) : std::nullopt,
                                     .record = options.record},
                                    *window, *renderer, gui, messages);
    }
    return messages.exitStatus();
}

} // namespace diorama
