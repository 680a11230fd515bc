#include "cli/project_commands.h"

#include "base/terminal_text.h"
#include "base/text.h"
#include "cli/check_command.h"
#include "desktop/launch.h"
#include "game/menus/screens.h"
#include "pack/browser/page.h"
#include "project/folder_writer.h"
#include "project/new_game.h"

#include <fmt/core.h>

#include <iostream>

// From player_program.S.
extern "C" const char dioramaPlayerBegin[];
extern "C" const char dioramaPlayerEnd[];

namespace diorama {
namespace {

void listFiles(const Shipment& shipment) {
    for (const std::string& name : shipment.files()) {
        std::cout << "ships     " << forTerminal(name) << '\n';
    }
    for (const std::string& name : shipment.leftOut()) {
        std::cout << "left out  " << forTerminal(name) << '\n';
    }
}

/// A slip in a pattern would otherwise ship what it was meant to keep back, or the reverse.
void warnOfIdlePatterns(const GameDefinition& game, const Shipment& shipment, Messages& messages) {
    std::vector<std::string> files = shipment.leftOut();
    files.insert(files.end(), shipment.files().begin(), shipment.files().end());
    for (const std::vector<std::string>* patterns : {&game.pack.include, &game.pack.exclude}) {
        for (const std::string& pattern : *patterns) {
            if (std::ranges::none_of(files, [&](const std::string& name) { return matchesPattern(pattern, name); })) {
                messages.report({Severity::Warning,
                                 {"game.toml"},
                                 "no file matches " + inQuotes(pattern) +
                                     R"( under [pack]; a pattern starts at the game's folder, or with "**/" in any)"});
            }
        }
    }
}

/// The game is checked as its players will have it, so that no file which it needs can be missing.
void checkAndPack(const Shipment& shipment, const PackOptions& options, const PackOrder& order, Messages& messages) {
    const bool isSound = runCheck({options.game}, shipment.asPacked()) == exitDone;
    const auto launch = isSound ? prepareLaunch({options.game}, messages) : std::nullopt;
    if (!launch) {
        messages.error("nothing is packed until the game's errors are mended");
        return;
    }
    warnOfIdlePatterns(*launch->game, shipment, messages);
    Diagnostics diagnostics;
    const auto launcher = packGame(*launch->game, shipment, order, diagnostics);
    messages.report(diagnostics);
    if (launcher) {
        const std::size_t packed = shipment.files().size();
        std::cout
            << (launch->game->goal
                    ? "To learn whether players can always finish it, run `diorama solve`.\n"
                    : "With a `goal` in game.toml, `diorama solve` tells whether players can always finish it.\n");
        std::cout << fmt::format("{} file{} packed, {} left out{}\n{}\n", packed, packed == 1 ? "" : "s",
                                 shipment.leftOut().size(), options.lists ? "" : "; --list names them",
                                 forTerminal(launcher->string()));
    }
}

} // namespace

int runNew(const NewOptions& options) {
    Messages messages;
    if (options.folder.empty()) {
        messages.error("DIR is empty; name a folder");
        return exitBadCommandLine;
    }
    if (const auto written = options.refreshes
                                 ? refreshEditorFiles(options.folder, options.copiedKit)
                                 : createGame(options.folder, options.templateName.value_or(usualTemplate));
        !written) {
        messages.report({Severity::Error, {options.folder}, written.error()});
    } else if (!options.refreshes) {
        std::cout << "Wrote a game in " << forTerminal(options.folder.string())
                  << "; its README.md says what to do next\n";
    }
    return messages.exitStatus();
}

int copyScreens(const std::filesystem::path& game) {
    Messages messages;
    const std::vector<PlannedFile> files{{"scripts/screens.lua", std::string(engineScreens())}};
    if (const auto found = GameFolder(game).find("game.toml"); !found) {
        messages.report({Severity::Error, {game}, "this is no game: " + found.error()});
    } else if (const auto written = writeAllOrNothing(game, files); !written) {
        messages.report({Severity::Error, {game}, written.error()});
    } else {
        std::cout << forTerminal((game / files.front().name).string()) << '\n';
    }
    return messages.exitStatus();
}

int runPack(const PackOptions& options) {
    Messages messages;
    if (options.game.empty() || (options.output ? options.output->empty() : !options.lists)) {
        messages.error("GAME or --output is missing or empty; name a folder");
        return exitBadCommandLine;
    }
    // The check may take minutes, so what would stop the packing is looked for first.
    const auto webPlayer = findWebPlayer();
    if (options.output && options.target != PackTarget::Linux && !webPlayer) {
        messages.error(webPlayer.error());
        return exitGameFault;
    }
    const PackOrder order{options.output.value_or(""),
                          options.target,
                          options.isArchive,
                          {dioramaPlayerBegin, dioramaPlayerEnd},
                          webPlayer.value_or("")};
    if (const auto replaced = options.output ? filesToReplace(options.game, order) : std::vector<std::string>();
        !replaced) {
        messages.report({Severity::Error, {*options.output}, replaced.error()});
        return exitGameFault;
    }
    const Shipment shipment{GameFolder(options.game)};
    if (!options.output) {
        const auto launch = prepareLaunch({options.game}, messages);
        if (!launch) {
            return exitGameFault;
        }
        warnOfIdlePatterns(*launch->game, shipment, messages);
    }
    if (options.lists) {
        listFiles(shipment);
    }
    if (options.output) {
        checkAndPack(shipment, options, order, messages);
    }
    return messages.exitStatus();
}

} // namespace diorama
