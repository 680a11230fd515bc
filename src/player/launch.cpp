#include "player/launch.h"

#include "base/files.h"
#include "base/hasher.h"
#include "base/paths.h"
#include "base/safe_file.h"
#include "game/saves/save_store.h"

#include <fmt/core.h>

namespace diorama {
namespace fs = std::filesystem;
namespace {

/// Whether the last save in that folder could be one of this game's.
bool holdsSavesOf(const GameDefinition& game, const fs::path& folder) {
    const SaveStore saves(folder);
    const std::vector<std::string> slots = saves.slots();
    const auto last = saves.read(slots.empty() ? "" : slots.front());
    return last && std::ranges::count(game.mapIds, last->map) > 0;
}

/// The id of a game that gives none changes with its title, so the one that it was last played under is noted, by the
/// place of the game's own folder.
std::string lastingId(const GameDefinition& game, const fs::path& place, const fs::path& allSaves) {
    Hasher hasher;
    hasher.add(GameFolder(place).root().native());
    const fs::path note = allSaves / ".ids" / fmt::format("{:016x}", hasher.digest());
    std::string former = readFile(note, limits::textBytes).value_or("");
    if (former != game.id) {
        if (checkFileName(former, "", 200, "-") && !holdsSavesOf(game, allSaves / game.id) &&
            holdsSavesOf(game, allSaves / former)) {
            return former;
        }
        std::ignore = replaceFile(note, game.id, OldVersion::Discard);
    }
    return game.id;
}

} // namespace

std::optional<Playthrough> startPlaythrough(const Launch& launch, const StartOptions& start, Messages& messages) {
    Diagnostics diagnostics;
    std::optional<Playthrough> playthrough = Playthrough::start(launch.game, start, diagnostics, launch.host);
    messages.report(diagnostics);
    return playthrough;
}

StartOptions withSavesInside(StartOptions start) {
    const SaveStore saves(start.saves, start.slots);
    start.slots = saves.contents();
    if (const auto save = saves.read(start.load.value_or(""))) {
        start.slots[*start.load] = encodeSave(*save, false);
    }
    return start;
}

StartOptions sparingOldSaves(StartOptions start) {
    const SaveStore saves(start.saves, start.slots);
    if (!start.load || start.skipsAhead()) {
        start.usualSlot = saves.freeSlot();
    }
    if (const std::vector<std::string> slots = saves.slots(); !slots.empty()) {
        start.lastSlot = slots.front();
    }
    return start.skipsAhead() ? withSavesInside(std::move(start)) : start;
}

std::expected<fs::path, std::string> usualSavesFolder(const GameDefinition& game, const fs::path& place) {
    const auto data = userDataFolder();
    if (!data) {
        return data;
    }
    const fs::path allSaves = *data / "diorama";
    return allSaves / (game.id == idFromTitle(game.title) ? lastingId(game, place, allSaves) : game.id);
}

} // namespace diorama
