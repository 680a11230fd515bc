// The functions by which scripts write, list, load and delete saves.

#include "base/text.h"
#include "base/ticks.h"
#include "game/place_names.h"
#include "game/runtime.h"

#include <algorithm>

namespace diorama {
namespace {

std::string slotArgument(lua::Call& call, const std::string& otherwise, bool mayBeBackup = false) {
    std::string slot = call.has(1) ? toText(call.value(1)) : otherwise;
    if (const auto valid = SaveStore::checkSlot(mayBeBackup ? SaveStore::withoutBackupSuffix(slot) : slot); !valid) {
        call.fail(valid.error());
    }
    return slot;
}

/// Numbers come first and by their size, so that slot 2 is before slot 10. The store's own order is by date.
std::vector<std::string> slotsByName(Runtime& runtime) {
    // A save that was asked for earlier in this tick counts.
    writeDueSaves(runtime);
    std::vector<std::string> slots = runtime.host.saves.slots();
    std::ranges::sort(slots, {}, [](const std::string& slot) {
        return std::pair(parseInteger(slot).value_or(std::numeric_limits<std::int64_t>::max()), slot);
    });
    return slots;
}

Dictionary summaryOfSave(const Runtime& runtime, const std::string& slot, const SavedGame& save) {
    const GameDefinition& game = *runtime.state.world.game;
    const bool hasMap = std::ranges::count(game.mapIds, save.map) > 0;
    const Reference place = hasMap ? placeName(game, save.map) : Reference();
    Array party;
    std::ranges::copy_if(save.progress.party, std::back_inserter(party),
                         [&](const std::string& id) { return game.characters.contains(id); });
    return {{"slot", slot},
            {"map", save.map},
            {"place", place ? runtime.state.texts(place.name) : std::string(hasMap ? save.map : "?")},
            {"play_time", static_cast<double>(save.playTicks) / ticksPerSecond},
            {"party", std::move(party)},
            {"latest", slot == runtime.state.saving.lastSlot}};
}

Array soundSaves(Runtime& runtime) {
    Array saves;
    for (const std::string& slot : slotsByName(runtime)) {
        if (const auto save = readLoadableSave(runtime, slot)) {
            saves.emplace_back(summaryOfSave(runtime, slot, *save));
        }
    }
    return saves;
}

Array brokenSaves(Runtime& runtime) {
    Array saves;
    for (const std::string& slot : slotsByName(runtime)) {
        const auto save = readLoadableSave(runtime, slot);
        if (save) {
            continue;
        }
        Dictionary broken{{"slot", slot}, {"cause", save.error().cause}};
        const std::string backupSlot = SaveStore::backupSlotOf(slot);
        if (const auto backup = readLoadableSave(runtime, backupSlot);
            backup && save.error().kind == SaveFault::Kind::Damaged) {
            broken.emplace_back("backup", summaryOfSave(runtime, backupSlot, *backup));
        }
        saves.emplace_back(std::move(broken));
    }
    return saves;
}

void loadSlot(Runtime& runtime, lua::Call& call) {
    const Saving& saving = runtime.state.saving;
    // A save that was asked for earlier in this tick is the one that is meant.
    const bool meansLast = runtime.state.isAtTitle && !saving.lastSlot.empty();
    const std::string slot = slotArgument(call, meansLast ? saving.lastSlot : saving.usualSlot, true);
    writeDueSaves(runtime);
    const bool isSound = runtime.host.saves.read(slot).has_value();
    if (isSound) {
        runtime.state.hostRequests.start = NextStart{.load = slot};
    }
    call.give(isSound);
}

void deleteSlot(Runtime& runtime, lua::Call& call) {
    if (!call.has(1)) {
        call.reject(1, "the name of a slot");
    }
    const std::string slot = slotArgument(call, "");
    writeDueSaves(runtime);
    // The end of the scene would write it again.
    std::erase_if(runtime.state.saving.pending, [&](const PendingSave& pending) { return pending.slot == slot; });
    const auto removed = runtime.host.saves.remove(slot);
    if (!removed) {
        runtime.state.world.reports.fault(removed.error());
    }
    call.give(removed.value_or(false));
}

} // namespace

void bindSaves(Runtime& runtime) {
    Scripts& scripts = runtime.scripts;
    const Saving& saving = runtime.state.saving;
    scripts.define("game.save", [&runtime, &saving](lua::Call& call) {
        if (runtime.state.isAtTitle) {
            call.fail("there is no game to save at the title; begin one with game.new or game.load");
        }
        requestSave(runtime, {slotArgument(call, saving.usualSlot), call.where()});
    });
    scripts.define("game.load", [&runtime](lua::Call& call) { loadSlot(runtime, call); });
    scripts.define("game.delete_save", [&runtime](lua::Call& call) { deleteSlot(runtime, call); });
    scripts.define("game.saves", [&runtime](lua::Call& call) { call.give(soundSaves(runtime)); });
    scripts.define("game.broken_saves", [&runtime](lua::Call& call) { call.give(brokenSaves(runtime)); });
    scripts.machine.define("game.play_time", [&saving](lua::Call& call) {
        call.give(static_cast<double>(saving.playTicks) / ticksPerSecond);
    });
}

} // namespace diorama
