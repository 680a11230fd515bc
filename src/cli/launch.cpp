#include "cli/launch.h"

#include "base/files.h"
#include "platform/controls.h"

namespace diorama {

std::optional<InputFile> readInput(const LaunchOptions& options, Diagnostics& diagnostics) {
    if (!options.input) {
        return InputFile{};
    }
    const auto text = readTextFile(*options.input, *options.input);
    if (!text) {
        diagnostics.add(text.error());
        return std::nullopt;
    }
    return parseInputFile(*text, *options.input, diagnostics);
}

std::optional<Launch> prepareLaunch(const LaunchOptions& options, Messages& messages) {
    Diagnostics diagnostics;
    const auto game = loadGame(options.game, diagnostics);
    if (const auto controls = mapControls(game ? game->input : InputBindings{}); !controls) {
        diagnostics.error(game->inputWhere, controls.error());
    }
    std::optional<InputFile> file = readInput(options, diagnostics);
    messages.report(diagnostics);
    if (diagnostics.hasErrors()) {
        return std::nullopt;
    }
    return Launch{game, options.start.over(file->options), InputPlayer(std::move(file->spans))};
}

int statusOfFailedStart(const LaunchOptions& options, const Messages& messages) {
    const StartOptions& start = options.start;
    const bool namesSomething = start.map || start.spawn || start.language || !start.flags.empty();
    return namesSomething && messages.lastError().where.file.empty() ? exitBadCommandLine : exitGameFault;
}

} // namespace diorama
