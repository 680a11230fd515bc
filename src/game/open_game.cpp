#include "game/open_game.h"

#include "base/text.h"
#include "content/load/encounter.h"
#include "game/menus/screens.h"
#include "game/reopen_world.h"
#include "game/saves/upgrade.h"
#include "world/conditions.h"
#include "world/music.h"
#include "world/party/members.h"
#include "world/placement.h"

namespace diorama {
namespace {

std::optional<SavedGame> readSave(const Runtime& runtime, const std::string& slot, Diagnostics& diagnostics) {
    auto save = readLoadableSave(runtime, slot);
    if (!save) {
        diagnostics.add(runtime.host.saves.explain(slot, save.error()));
        return std::nullopt;
    }
    return std::move(*save);
}

WorldSeed seedOf(Runtime& runtime, std::shared_ptr<const MapDefinition> map) {
    return {runtime.state.world.game, std::move(map), runtime.state.world.progress, &runtime.scripts};
}

/// At the spawn that the options name, or else the game's.
const EntityDefinition* placeAtSpawn(Runtime& runtime, const StartOptions& options, const std::string& usualMap,
                                     AssetCache* assets, Diagnostics& diagnostics) {
    const StartPoint& start = runtime.state.world.game->start;
    const auto map =
        loadMap(*runtime.state.world.game, {options.map.value_or(usualMap)}, runtime.extensions, diagnostics, assets);
    if (!map) {
        return nullptr;
    }
    const Reference name = options.spawn || options.map ? Reference{options.spawn.value_or("")} : start.spawn;
    const auto spawn = map->findSpawn(name.name);
    if (!spawn) {
        diagnostics.error(name.where, spawn.error());
        return nullptr;
    }
    runtime.state.world = makeWorld(seedOf(runtime, map), **spawn);
    return *spawn;
}

void restoreVisit(World& world, const SavedGame& save, Diagnostics& diagnostics) {
    playJukebox(world, world.game->music.contains(save.jukebox) ? save.jukebox : "");
    keepGuests(world, save.presentGuests);
    if (!isInside(world.place) && !save.here.inside.empty()) {
        diagnostics.warning({}, "the save is in the inside " + inQuotes(save.here.inside) +
                                    ", which its map no longer has");
    }
}

bool goOnFrom(Runtime& runtime, const StartOptions& options, AssetCache* assets, Diagnostics& diagnostics) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    const GameDefinition& game = *runtime.state.world.game;
    std::optional<SavedGame> save = readSave(runtime, *options.load, diagnostics);
    if (!save) {
        return false;
    }
    const Value leftOver = fitToGame(*save, game, runtime.extensions, diagnostics);
    runtime.state.world.progress = save->progress;
    if (!applyOptions(options, game, runtime.state.world.progress, diagnostics) ||
        diagnostics.errorCount() > errorsBefore) {
        return false;
    }
    restoreState(runtime.scripts, save->state, diagnostics);
    for (const SaidLine& line : save->said) {
        runtime.state.conversations.log.add(line);
    }
    Saving& saving = runtime.state.saving;
    saving.lastSlot = SaveStore::withoutBackupSuffix(*options.load);
    saving.usualSlot = options.usualSlot.value_or(saving.lastSlot);
    saving.playTicks = save->playTicks;

    if (options.map || options.spawn) {
        if (placeAtSpawn(runtime, options, save->map, assets, diagnostics) == nullptr) {
            return false;
        }
    } else if (std::ranges::count(game.mapIds, save->map) == 0) {
        diagnostics.warning({}, "the save is on the map " + inQuotes(save->map) +
                                    ", which the game no longer has; it goes on from the start");
        if (placeAtSpawn(runtime, {}, game.start.map, assets, diagnostics) == nullptr) {
            return false;
        }
    } else if (const auto map = loadMap(game, {save->map}, runtime.extensions, diagnostics, assets)) {
        const ById<Ambience> former = save->provenance ? save->provenance->ambiences : ById<Ambience>();
        runtime.state.world =
            restoreWorld(seedOf(runtime, map), followEdits(save->here, former, *map, Precedence::Play),
                         followEdits(save->respawnPoint, former, *map, Precedence::Play));
        restoreVisit(runtime.state.world, *save, diagnostics);
    } else {
        return false;
    }
    runtime.scripts.runHooks(Hook::Loaded, {save->gameVersion, leftOver});
    if (const MapDefinition& map = *runtime.state.world.map; save->isEntering && map.id == save->map && map.onEnter) {
        runtime.scripts.queueEvent(map.onEnter, std::nullopt);
    }
    return true;
}

bool beginAfresh(Runtime& runtime, const StartOptions& options, AssetCache* assets, Diagnostics& diagnostics) {
    // What scripts set on loading is a first value, and the options still have the last word.
    applyOptions(options, *runtime.state.world.game, runtime.state.world.progress, diagnostics);
    const EntityDefinition* spawn =
        placeAtSpawn(runtime, options, runtime.state.world.game->start.map, assets, diagnostics);
    if (spawn != nullptr) {
        greetMap(runtime, spawn->id);
    }
    return spawn != nullptr;
}

} // namespace

void keepGuests(World& world, const std::vector<std::string>& presentGuests) {
    for (const std::string& guest : presentGuests) {
        if (std::ranges::count(world.chain.presentGuests, guest) == 0) {
            world.chain.presentGuests.push_back(guest);
        }
    }
    formChain(world);
}

std::shared_ptr<Runtime> openScripts(std::shared_ptr<const GameDefinition> game, const StartOptions& options, Host host,
                                     Diagnostics& diagnostics) {
    std::optional<Texts> texts = Texts::load(*game, options.language.value_or(game->languages.front()), diagnostics);
    Progress progress = Progress::atStart(*game, options.seed.value_or(0));
    if (!texts || !applyOptions(options, *game, progress, diagnostics)) {
        return nullptr;
    }
    GameState first{.world = {.game = std::move(game), .progress = std::move(progress)},
                    .texts = std::move(*texts),
                    .textSpeed = options.textSpeed.value_or(Settings::usualTextSpeed)};
    first.saving.usualSlot = options.usualSlot.value_or(first.saving.usualSlot);
    first.saving.lastSlot = options.lastSlot.value_or("");
    auto runtime = std::make_shared<Runtime>(std::move(first), std::move(host));
    runtime->options = options;
    runtime->options.slots.clear();
    bindGame(*runtime);
    if (!runtime->scripts.load(diagnostics)) {
        return nullptr;
    }
    checkScreenNames(*runtime, diagnostics);
    for (const auto& [kind, handler] : runtime->host.interactions) {
        runtime->scripts.hostInteractions.push_back(kind);
    }
    runtime->extensions = runtime->scripts.extensions();
    return runtime;
}

bool openWorld(Runtime& runtime, const StartOptions& options, Diagnostics& diagnostics) {
    return reopenWorld(runtime, options, nullptr, diagnostics);
}

bool reopenWorld(Runtime& runtime, const StartOptions& options, AssetCache* assets, Diagnostics& diagnostics) {
    const bool isOpen = options.load ? goOnFrom(runtime, options, assets, diagnostics)
                                     : beginAfresh(runtime, options, assets, diagnostics);
    if (isOpen && options.title) {
        openTitle(runtime);
    } else if (isOpen && options.encounter) {
        auto encounter = readEncounter(*runtime.state.world.game, *options.encounter, "--encounter", diagnostics);
        if (!encounter) {
            return false;
        }
        startBattle(runtime, {std::move(*encounter)});
    }
    return isOpen;
}

std::shared_ptr<Runtime> openGame(std::shared_ptr<const GameDefinition> game, const StartOptions& options, Host host,
                                  Diagnostics& diagnostics) {
    auto runtime = openScripts(std::move(game), options, std::move(host), diagnostics);
    return runtime && openWorld(*runtime, options, diagnostics) ? std::move(runtime) : nullptr;
}

} // namespace diorama
