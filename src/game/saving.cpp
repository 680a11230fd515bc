#include "game/saving.h"

#include "game/runtime.h"
#include "game/saves/upgrade.h"
#include "world/placement.h"
#include "world/riding.h"

#include <fmt/core.h>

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

SaveDraft draftOf(const Runtime& runtime, const PendingSave& pending) {
    const GameState& state = runtime.state;
    CapturedState captured = captureState(runtime.scripts);
    const std::optional<World> bottom = state.suspended.empty() ? std::nullopt : std::optional(bottomWorldOf(state));
    const World& world = bottom ? *bottom : state.world;
    SavedGame save = saveOf(world, std::move(captured.tables));
    for (const std::string& key : state.saving.spentOnScene) {
        save.progress.memories.erase(key);
    }
    save.playTicks = state.saving.playTicks;
    save.isEntering = (state.saving.isGreeting && !bottom) || state.scripts.events.isWaiting(world.map->onEnter.name);
    save.said = state.conversations.log.lines;
    if (pending.place) {
        const auto& [map, place] = *pending.place;
        save.map = map->id;
        save.here = save.respawnPoint = place;
        save.provenance = provenanceOf(state.world.progress, *state.world.game, *map);
    }
    return {std::move(save), std::move(captured.losses), captured.isTooLarge};
}

void writeSave(Runtime& runtime, PendingSave& pending, const SaveDraft& draft) {
    World& world = runtime.state.world;
    if (draft.isTooLarge) {
        world.reports.fault({Severity::Error, pending.where,
                             "the game could not be saved, and the last save is untouched: state is over the limit of "
                             "1000000 values or 16 MB of text"});
        return;
    }
    for (const std::string& loss : draft.losses) {
        if (std::ranges::count(pending.losses, loss) == 0) {
            world.reports.fault(
                {Severity::Error, pending.where, loss + ". A save cannot hold that, and has all the rest"});
        }
    }
    pending.losses = draft.losses;
    const SaveStore::Former former = pending.isWritten ? SaveStore::Former::Amend : SaveStore::Former::BackUp;
    const SaveCover cover = runtime.host.coverOfSave ? runtime.host.coverOfSave() : SaveCover();
    if (const auto written = runtime.host.saves.write(pending.slot, draft.save, former, cover); !written) {
        world.reports.fault(written.error());
        return;
    }
    runtime.state.saving.usualSlot = runtime.state.saving.lastSlot = pending.slot;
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

std::expected<SavedGame, SaveFault> readLoadableSave(const Runtime& runtime, const std::string& slot) {
    auto save = runtime.host.saves.read(slot);
    if (const int version = runtime.state.world.game->version; save && save->gameVersion > version) {
        return std::unexpected(
            SaveFault{SaveFault::Kind::TooNew, fmt::format("it is from version {} of the game, and this is version {}",
                                                           save->gameVersion, version)});
    }
    return save;
}

void requestSave(Runtime& runtime, PendingSave save) {
    // A script that saves in a loop gets the end of the tick instead, and so cannot keep the game drafting.
    constexpr std::size_t mostDrafts = 8;
    std::vector<PendingSave>& pending = runtime.state.saving.pending;
    const auto former = std::ranges::find(pending, save.slot, &PendingSave::slot);
    if (former == pending.end() ? pending.size() < mostDrafts : former->isWritten) {
        save.draft = std::make_shared<const SaveDraft>(draftOf(runtime, save));
    }
    (former != pending.end() ? *former : pending.emplace_back()) = std::move(save);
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
    if (!interaction.spawn.empty() && runtime.state.suspended.empty()) {
        save.place.emplace(world.map, whereaboutsAt(world, **spawn));
    }
    requestSave(runtime, std::move(save));
    if (interaction.event) {
        runtime.scripts.queueEvent(interaction.event, index);
    }
}

void writeDueSaves(Runtime& runtime) {
    Saving& saving = runtime.state.saving;
    // The map behind the title is only there to be looked at, so what its hooks save is no part of any game.
    if (runtime.options.title) {
        saving.pending.clear();
    }
    const bool isInScene = runtime.state.world.locks.any();
    if (!isInScene) {
        saving.spentOnScene.clear();
    }
    for (PendingSave& pending : saving.pending) {
        const bool isUpdated = !isInScene && !pending.isFinal;
        if (!pending.isWritten || isUpdated) {
            const std::shared_ptr<const SaveDraft> asked = std::exchange(pending.draft, nullptr);
            writeSave(runtime, pending, asked && !isUpdated ? *asked : draftOf(runtime, pending));
            pending.isWritten = true;
        }
    }
    std::erase_if(saving.pending, [&](const PendingSave& pending) { return !isInScene || pending.isFinal; });
}

} // namespace diorama
