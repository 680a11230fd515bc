#include "cli/play_command.h"

#include "dev/dev_play.h"
#include "player/windowed_game.h"

#include <fstream>

namespace diorama {
namespace {

std::optional<Window> openWindow(const std::string& title, const LaunchOptions& options, Messages& messages) {
    // First, because an X server may restart when a client that only asks about it has gone.
    auto window = Window::open({title});
    // With no display, SDL opens a window that nobody can see or close.
    if (!options.input && !hasDisplay() && std::getenv("SDL_VIDEODRIVER") == nullptr) {
        messages.error("there is no display to play on; \"diorama run\" needs none");
        return std::nullopt;
    }
    if (!window) {
        messages.error(window.error());
        return std::nullopt;
    }
    return std::move(*window);
}

int playWithTools(const PlayOptions& options) {
    Messages messages;
    Diagnostics diagnostics;
    const LaunchOptions& launch = options.launch;
    // The game's other faults are shown in the window, but a folder that is not there is a slip of the hand.
    if (std::error_code ignored; !std::filesystem::is_directory(launch.game, ignored)) {
        diagnostics.error({launch.game}, "there is no such folder");
    }
    const std::optional<InputFile> file = readInput(launch, diagnostics);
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

} // namespace

int playInWindow(const PlayOptions& options) {
    if (options.isDev) {
        return playWithTools(options);
    }
    Messages messages;
    std::optional<Launch> launch = prepareLaunch(options.launch, messages);
    if (!launch) {
        return exitGameFault;
    }
    // A replay leaves the player's own saves alone.
    const bool isReplay = options.launch.input.has_value();
    if (!launch->start.saves && !isReplay) {
        if (const auto folder = usualSavesFolder(*launch->game, options.launch.game)) {
            launch->start.saves = *folder;
        } else {
            messages.report({Severity::Warning, {}, "saves will not be kept: " + folder.error()});
        }
    }

    std::optional<Window> window = openWindow(launch->game->title, options.launch, messages);
    if (!window) {
        return exitGameFault;
    }
    std::ofstream record;
    if (options.record) {
        record.open(*options.record);
    }
    std::optional<Renderer> renderer = record ? makeRenderer(*launch->game, messages) : std::nullopt;
    if (renderer &&
        !playGame(std::move(*launch), isReplay, options.record ? &record : nullptr, *window, *renderer, messages)) {
        return statusOfFailedStart(options.launch, messages);
    }
    if (!record) {
        messages.report({Severity::Error, {*options.record}, "cannot write the recording"});
    }
    return messages.exitStatus();
}

} // namespace diorama
