#include "game/saving.h"

#include "game/runtime.h"
#include "world/placement.h"

namespace diorama {
namespace {

void writeSave(Runtime& runtime, const PendingSave& pending) {
    World& world = runtime.state.world;
    const auto state = runtime.scripts.machine.global("state").toValue("state");
    if (!state) {
        world.reports.fault(
            {Severity::Error, {}, "the game could not be saved, and the last save is untouched: " + state.error()});
        return;
    }
    SavedGame save{
        world.game->version, world.map->id, whereaboutsOfParty(world), world.respawnPoint, world.music.jukebox,
        world.progress,      *state,        world.chain.presentGuests};
    if (pending.place) {
        std::tie(save.map, save.here) = *pending.place;
        save.respawnPoint = save.here;
    }

    if (const auto written = runtime.host.saves.write(
            pending.slot, save, pending.isWritten ? SaveStore::Former::Amend : SaveStore::Former::BackUp);
        !written) {
        world.reports.fault(written.error());
        return;
    }
    runtime.state.saving.usualSlot = pending.slot;
    if (!pending.isWritten) {
        world.reports.log(HappeningKind::Save, pending.slot);
        world.reports.sound("save");
    }
}

} // namespace

void useSavePoint(Runtime& runtime, EntityIndex index, const Interaction& interaction) {
    World& world = runtime.state.world;
    PendingSave save{interaction.slot.empty() ? runtime.state.saving.usualSlot : interaction.slot};
    const auto slot = SaveStore::checkSlot(save.slot);
    const auto spawn = world.map->findSpawn(interaction.spawn);
    if (!slot || !spawn) {
        world.reports.fault({Severity::Error, interaction.where, slot ? spawn.error() : slot.error()});
        return;
    }
    if (!interaction.spawn.empty()) {
        save.place.emplace(world.map->id, whereaboutsAt(world, **spawn));
    }
    runtime.state.saving.request(std::move(save));
    if (interaction.event) {
        runtime.scripts.queueEvent(interaction.event, index);
    }
}

void writeDueSaves(Runtime& runtime) {
    Saving& saving = runtime.state.saving;
    const bool isInScene = runtime.state.world.locks.any();
    if (!isInScene) {
        saving.spentOnScene.clear();
    }
    for (PendingSave& pending : saving.pending) {
        if (!pending.isWritten || (!isInScene && !pending.isFinal)) {
            writeSave(runtime, pending);
            pending.isWritten = true;
        }
    }
    std::erase_if(saving.pending, [&](const PendingSave& pending) { return !isInScene || pending.isFinal; });
}

} // namespace diorama
