#include "cli/strings_command.h"

#include "base/files.h"
#include "cli/launch.h"
#include "game/texts.h"

#include <iostream>

namespace diorama {

int writeStrings(const std::filesystem::path& folder, const std::optional<std::filesystem::path>& output) {
    Messages messages;
    Diagnostics diagnostics;
    const auto game = loadGame(folder, diagnostics);
    const std::string text = game ? translationTemplate(*game, diagnostics) : "";
    messages.report(diagnostics);
    // A template with a file missing would make the translators' tools drop that file's translations.
    if (diagnostics.hasErrors()) {
        return exitGameFault;
    }
    const std::filesystem::path path = output.value_or(folder / "locale" / (game->id + ".pot"));
    std::error_code ignored;
    if (!output &&
        (std::filesystem::is_symlink(path, ignored) || std::filesystem::is_symlink(path.parent_path(), ignored))) {
        messages.report({Severity::Error, {path}, "a link leads this path elsewhere; name the file to write with -o"});
        return exitGameFault;
    }
    std::filesystem::create_directories(path.parent_path(), ignored);
    if (const auto written = writeFile(path, text)) {
        std::cout << path.string() << '\n';
    } else {
        messages.report({Severity::Error, {path}, "cannot write the template: " + written.error()});
    }
    return messages.exitStatus();
}

} // namespace diorama
