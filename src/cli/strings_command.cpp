#include "cli/strings_command.h"

#include "base/terminal_text.h"
#include "cli/output.h"
#include "project/new_game.h"
#include "scan/translation_template.h"
#include "world/types/entity_types.h"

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
    if (!output && !requireNoLink(folder / "locale", "-o", messages)) {
        return exitGameFault;
    }
    const std::filesystem::path path = output ? *output : safePathIn(folder / "locale", shortNameOf(*game) + ".pot");
    if (writeOutput(path, text, messages)) {
        std::cout << forTerminal(path.string()) << '\n';
    }
    return messages.exitStatus();
}

} // namespace diorama
