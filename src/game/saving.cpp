#include "game/saving.h"

#include "game/runtime.h"
#include "game/saves/upgrade.h"
#include "world/placement.h"
#include "world/riding.h"

namespace diorama {
namespace {

/// In the middle of a walk or a jump that the player has no say in, a save goes on from where that ends.
Whereabouts placeToGoOnFrom(const World& world) {
    const std::optional<Walk>& walk = world.leader().walk;
    if (world.respawn || (world.departure && walk)) {
        return world.respawnPoint;
    }
    if (!world.jump && !(walk && world.isBusy())) {
        return whereaboutsOfParty(world);
    }
    Whereabouts there = whereaboutsOf(world);
    there.position = world.jump ? world.jump->target : positionOf(world, walk->target);
    const Entity* ground = groundUnder(world, {world.leader().body.capsule.at(there.position)});
    there.ride = ground != nullptr ? std::optional(Ride{ground->definition->id, ground->position(), ground->heading})
                                   : std::nullopt;
    return there;
}

void writeSave(Runtime& runtime, PendingSave& pending) {
    World& world = runtime.state.world;
    CapturedState captured = captureState(runtime.scripts);
    if (captured.isTooLarge) {
        world.reports.fault({Severity::Error, pending.where,
                             "the game could not be saved, and the last save is untouched: state is over the limit of "
                             "1000000 values or 16 MB of text"});
        return;
    }
    for (const std::string& loss : captured.losses) {
        if (std::ranges::count(pending.losses, loss) == 0) {
            world.reports.fault(
                {Severity::Error, pending.where, loss + "; a save cannot hold that, and has all but it"});
        }
    }
    pending.losses = std::move(captured.losses);

    SavedGame save = saveOf(world, std::move(captured.tables));
    for (const std::string& key : runtime.state.saving.spentOnScene) {
        save.progress.memories.erase(key);
    }
    if (pending.place) {
        const auto& [map, place] = *pending.place;
        save.map = map->id;
        save.here = save.respawnPoint = place;
        save.provenance = provenanceOf(world.progress, *world.game, *map);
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

SavedGame saveOf(const World& world, SavedState state) {
    return {world.game->version,
            world.map->id,
            placeToGoOnFrom(world),
            world.respawnPoint,
            world.music.jukebox,
            world.progress,
            std::move(state),
            world.chain.presentGuests,
            provenanceOf(world.progress, *world.game, *world.map)};
}

void useSavePoint(Runtime& runtime, EntityIndex index, const Interaction& interaction) {
    World& world = runtime.state.world;
    PendingSave save{interaction.slot.empty() ? runtime.state.saving.usualSlot : interaction.slot, interaction.where};
    const auto slot = SaveStore::checkSlot(save.slot);
    const auto spawn = world.map->findSpawn(interaction.spawn);
    if (!slot || !spawn) {
        world.reports.fault({Severity::Error, interaction.where, slot ? spawn.error() : slot.error()});
        return;
    }
    if (!interaction.spawn.empty()) {
        save.place.emplace(world.map, whereaboutsAt(world, **spawn));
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
