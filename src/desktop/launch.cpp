#include "desktop/launch.h"

#include "base/files.h"
#include "platform/controls.h"
#include "player/preferences.h"
#include "world/types/entity_types.h"

namespace diorama {
namespace {

bool leadsIntoGame(const std::filesystem::path& path, const std::filesystem::path& game) {
    std::error_code ignored;
    const std::filesystem::path way =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored)
            .lexically_relative(GameFolder(game).root());
    return !way.empty() && *way.begin() != "..";
}

} // namespace

std::optional<InputFile> readInput(const LaunchOptions& options, const GameDefinition* game, Diagnostics& diagnostics) {
    if (!options.input) {
        return InputFile{};
    }
    const auto text = readTextFile(*options.input, *options.input);
    if (!text) {
        diagnostics.add(text.error());
        return std::nullopt;
    }
    std::optional<InputFile> file =
        parseInputFile(*text, *options.input, diagnostics, game != nullptr ? game->actions : ActionList{});
    // One that came with the game is trusted no further than the game is.
    if (file && file->options.saves && !options.start.saves && leadsIntoGame(*options.input, options.game) &&
        !leadsIntoGame(*file->options.saves, options.game)) {
        diagnostics.error({*options.input},
                          "the @saves of a file within the game may not lead out of it; name that folder with --saves");
        return std::nullopt;
    }
    return file;
}

std::optional<Launch> prepareLaunch(const LaunchOptions& options, Messages& messages) {
    Diagnostics diagnostics;
    const auto game = loadGame(options.game, diagnostics);
    if (game) {
        checkBindings(*game, diagnostics);
    }
    std::optional<InputFile> file = readInput(options, game.get(), diagnostics);
    messages.report(diagnostics);
    if (diagnostics.hasErrors()) {
        return std::nullopt;
    }
    return Launch{game, options.start.over(file->options), InputPlayer(std::move(file->spans))};
}

std::optional<Launch> prepareStudy(const LaunchOptions& options, Messages& messages) {
    std::optional<Launch> launch = prepareLaunch(options, messages);
    if (launch && launch->start.load && !launch->start.saves) {
        launch->start.saves = usualSavesFolder(*launch->game, options.game).value_or("");
    }
    if (launch) {
        launch->start = withSavesInside(std::move(launch->start));
    }
    return launch;
}

int statusOfFailedStart(const LaunchOptions& options, const Messages& messages) {
    const StartOptions& start = options.start;
    const bool namesSomething = start.skipsAhead() || start.language;
    return namesSomething && messages.lastError().where.file.empty() ? exitBadCommandLine : exitGameFault;
}

} // namespace diorama
