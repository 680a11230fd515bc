#include "cli/project_commands.h"

#include "base/terminal_text.h"
#include "cli/check_command.h"
#include "cli/launch.h"
#include "project/new_game.h"
#include "project/pack_game.h"

#include <iostream>

namespace diorama {

int runNew(const NewOptions& options) {
    Messages messages;
    if (options.folder.empty()) {
        messages.error("DIR is empty; name a folder");
        return exitBadCommandLine;
    }
    if (const auto written = options.refreshes ? refreshEditorFiles(options.folder) : createGame(options.folder);
        !written) {
        messages.report({Severity::Error, {options.folder}, written.error()});
    } else if (!options.refreshes) {
        std::cout << "Wrote a game in " << forTerminal(options.folder.string())
                  << "; its README.md says what to do next\n";
    }
    return messages.exitStatus();
}

int runPack(const PackOptions& options) {
    Messages messages;
    if (options.game.empty() || options.output->empty()) {
        messages.error("GAME or --output is empty; name a folder");
        return exitBadCommandLine;
    }
    // The check may take minutes, so a folder that will not do is refused first.
    if (const auto replaced = filesToReplace(options.game, *options.output); !replaced) {
        messages.report({Severity::Error, {*options.output}, replaced.error()});
        return exitGameFault;
    }
    const auto launch = runCheck({options.game}) == exitDone ? prepareLaunch({options.game}, messages) : std::nullopt;
    if (!launch) {
        messages.error("nothing is packed until the game's errors are mended");
        return exitGameFault;
    }
    Diagnostics diagnostics;
    const auto launcher = packGame(*launch->game, *options.output, diagnostics);
    messages.report(diagnostics);
    if (launcher) {
        std::cout << forTerminal(launcher->string()) << '\n';
    }
    return messages.exitStatus();
}

} // namespace diorama
