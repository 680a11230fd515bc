#include "player/launch.h"

#include "base/safe_file.h"
#include "game/saves/save_store.h"

namespace diorama {

std::optional<Playthrough> startPlaythrough(const Launch& launch, const StartOptions& start, Messages& messages) {
    Diagnostics diagnostics;
    std::optional<Playthrough> playthrough = Playthrough::start(launch.game, start, diagnostics, {.print = printLine});
    messages.report(diagnostics);
    return playthrough;
}

StartOptions withSavesInside(StartOptions start) {
    const SaveStore saves(start.saves, start.slots);
    std::vector<std::string> slots = saves.slots();
    slots.push_back(start.load.value_or(""));
    for (const std::string& slot : slots) {
        if (const auto save = saves.read(slot)) {
            start.slots[slot] = encodeSave(*save, false);
        }
    }
    return start;
}

std::expected<std::filesystem::path, std::string> usualSavesFolder(const GameDefinition& game) {
    const auto data = userDataFolder();
    if (!data) {
        return data;
    }
    return *data / "diorama" / game.id;
}

} // namespace diorama
