#include "cli/play_command.h"

#include "player/windowed_game.h"

#include <fstream>

namespace diorama {

int playInWindow(const PlayOptions& options) {
    Messages messages;
    std::optional<Launch> launch = prepareLaunch(options.launch, messages);
    if (!launch) {
        return exitGameFault;
    }
    // A replay leaves the player's own saves alone.
    const bool isReplay = options.launch.input.has_value();
    if (!launch->start.saves && !isReplay) {
        if (const auto folder = usualSavesFolder(*launch->game)) {
            launch->start.saves = *folder;
        } else {
            messages.report({Severity::Warning, {}, "saves will not be kept: " + folder.error()});
        }
    }

    // SDL would open a window that nobody can see or close.
    if (!isReplay && !hasDisplay() && std::getenv("SDL_VIDEODRIVER") == nullptr) {
        messages.error("there is no display to play on; \"diorama run\" needs none");
        return exitGameFault;
    }
    auto window = Window::open({launch->game->title});
    if (!window) {
        messages.error(window.error());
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
