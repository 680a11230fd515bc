#include "game/saving.h"

#include "world/placement.h"

namespace diorama {
namespace {

void writeSave(Session& session, const PendingSave& pending) {
    World& world = session.world;
    const auto state = session.scripts.machine.global("state").toValue("state");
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

    if (const auto written = session.saves.write(pending.slot, save); !written) {
        world.reports.fault(written.error());
        return;
    }
    session.usualSlot = pending.slot;
    world.reports.log(HappeningKind::Save, pending.slot);
    world.reports.sound("save");
}

} // namespace

void useSavePoint(Session& session, EntityIndex index, const Interaction& interaction) {
    World& world = session.world;
    PendingSave save{interaction.slot.empty() ? session.usualSlot : interaction.slot};
    const auto slot = SaveStore::checkSlot(save.slot);
    const auto spawn = world.map->findSpawn(interaction.spawn);
    if (!slot || !spawn) {
        world.reports.fault({Severity::Error, interaction.where, slot ? spawn.error() : slot.error()});
        return;
    }
    if (!interaction.spawn.empty()) {
        save.place.emplace(world.map->id, whereaboutsAt(world, **spawn));
    }
    session.pendingSaves.push_back(std::move(save));
    if (interaction.event) {
        session.scripts.queueEvent(interaction.event, index);
    }
}

void writeDueSaves(Session& session) {
    if (!session.world.locks.any()) {
        for (const PendingSave& pending : std::exchange(session.pendingSaves, {})) {
            writeSave(session, pending);
        }
    }
}

} // namespace diorama
