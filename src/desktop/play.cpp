#include "desktop/play.h"

#include "desktop/options.h"
#include "platform/frame_loop.h"
#include "player/windowed_game.h"
#include "render/images/decode.h"

#include <fstream>
#include <iostream>

namespace diorama {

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

int playInWindow(const PlayOptions& options) {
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
    if (Diagnostics faults; launch->game->pack.icon) {
        window->setIcon(decodeIcon(*launch->game->pack.icon, faults));
        messages.report(faults);
    }
    std::ofstream record;
    if (options.record) {
        record.open(*options.record);
    }
    std::optional<Renderer> renderer = record ? makeRenderer(*launch->game, messages) : std::nullopt;
    if (renderer) {
        const auto game = startWindowedGame(std::move(*launch), isReplay, options.record ? &record : nullptr, *window,
                                            *renderer, makeThreadedJobs(), messages);
        if (!game) {
            return statusOfFailedStart(options.launch, messages);
        }
        runFrames(*window, [&](double seconds) { return game->frame(seconds); });
        if (const std::optional<std::string> state = game->finish()) {
            std::cout << *state << '\n';
        }
    }
    if (!record) {
        messages.report({Severity::Error, {*options.record}, "cannot write the recording"});
    }
    return messages.exitStatus();
}

int runPlayer(int argc, char** argv) {
    CLI::App program("Plays a game in a window.");
    PlayOptions options;
    int status = exitDone;
    addHelpAndVersion(program);
    addPlayOptions(program, options);
    program.callback([&] { status = playInWindow(options); });
    return parseAndRun(program, argc, argv, status);
}

} // namespace diorama
