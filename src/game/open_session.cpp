#include "game/open_session.h"

#include "base/text.h"
#include "game/saves/upgrade.h"
#include "world/conditions.h"
#include "world/music.h"
#include "world/party/members.h"
#include "world/placement.h"

#include <fmt/core.h>

namespace diorama {
namespace {

std::optional<SavedGame> readSave(const Session& session, const std::string& slot, Diagnostics& diagnostics) {
    auto save = session.saves.read(slot);
    if (const int version = session.world.game->version; save && save->gameVersion > version) {
        save = std::unexpected(
            SaveFault{SaveFault::Kind::TooNew, fmt::format("it is from version {} of the game, and this is version {}",
                                                           save->gameVersion, version)});
    }
    if (!save) {
        diagnostics.add(session.saves.explain(slot, save.error()));
        return std::nullopt;
    }
    return std::move(*save);
}

/// Into the same table, which scripts may have kept in a local. What they put there on loading stays only under an
/// older save, where it is the first value of something new.
void restoreState(Scripts& scripts, const SavedGame& save) {
    const lua::Ref state = scripts.machine.global("state");
    const lua::Ref saved = scripts.machine.make(save.state);
    if (save.gameVersion == scripts.world.game->version) {
        for (const lua::Ref& key : state.keys()) {
            state.set(key, {});
        }
    }
    for (const lua::Ref& key : saved.keys()) {
        state.set(key, scripts.handles.withPoints(saved.get(key)));
    }
}

WorldSeed seedOf(Session& session, std::shared_ptr<const MapDefinition> map) {
    return {session.world.game, std::move(map), session.world.progress, &session.scripts};
}

/// At the spawn that the options name, or else the game's.
const EntityDefinition* placeAtSpawn(Session& session, const StartOptions& options, const std::string& usualMap,
                                     Diagnostics& diagnostics) {
    const StartPoint& start = session.world.game->start;
    const auto map = loadMap(*session.world.game, {options.map.value_or(usualMap)}, session.extensions, diagnostics);
    if (!map) {
        return nullptr;
    }
    const Reference name = options.spawn || options.map ? Reference{options.spawn.value_or("")} : start.spawn;
    const auto spawn = map->findSpawn(name.name);
    if (!spawn) {
        diagnostics.error(name.where, spawn.error());
        return nullptr;
    }
    session.world = makeWorld(seedOf(session, map), **spawn);
    return *spawn;
}

void restoreVisit(World& world, const SavedGame& save, Diagnostics& diagnostics) {
    playJukebox(world, world.game->music.contains(save.jukebox) ? save.jukebox : "");
    keepGuests(world, save.presentGuests);
    if (world.map->idOf(world.place) != save.here.inside) {
        diagnostics.warning({}, "the save is in the inside " + inQuotes(save.here.inside) +
                                    ", which its map no longer has");
    }
}

bool goOnFrom(Session& session, const StartOptions& options, Diagnostics& diagnostics) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    const GameDefinition& game = *session.world.game;
    const std::optional<SavedGame> save = readSave(session, *options.load, diagnostics);
    if (!save) {
        return false;
    }
    session.world.progress = save->progress;
    const dialogue::Value leftOver = fitToGame(session.world.progress, game, diagnostics);
    if (!applyOptions(options, game, session.world.progress, diagnostics) || diagnostics.errorCount() > errorsBefore) {
        return false;
    }
    restoreState(session.scripts, *save);
    session.usualSlot = options.usualSlot.value_or(options.load->substr(0, options.load->find('.')));

    if (options.map || options.spawn) {
        if (placeAtSpawn(session, options, save->map, diagnostics) == nullptr) {
            return false;
        }
    } else if (std::ranges::count(game.mapIds, save->map) == 0) {
        diagnostics.warning({}, "the save is on the map " + inQuotes(save->map) +
                                    ", which the game no longer has; it goes on from the start");
        if (placeAtSpawn(session, {}, game.start.map, diagnostics) == nullptr) {
            return false;
        }
    } else if (const auto map = loadMap(game, {save->map}, session.extensions, diagnostics)) {
        session.world = restoreWorld(seedOf(session, map), save->here, save->respawnPoint);
        restoreVisit(session.world, *save, diagnostics);
    } else {
        return false;
    }
    session.scripts.runHooks(Hook::Loaded, {save->gameVersion, leftOver});
    return true;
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

std::unique_ptr<Session> openScripts(std::shared_ptr<const GameDefinition> game, const StartOptions& options,
                                     SaveStore saves, HostHooks hooks, Diagnostics& diagnostics) {
    std::optional<Texts> texts = Texts::load(*game, options.language.value_or(game->languages.front()), diagnostics);
    Progress progress = Progress::atStart(*game, options.seed.value_or(0));
    if (!texts || !applyOptions(options, *game, progress, diagnostics)) {
        return nullptr;
    }
    auto session =
        std::make_unique<Session>(World{.game = std::move(game), .progress = std::move(progress)}, std::move(hooks));
    session->texts = std::move(*texts);
    session->settings.textSpeed = options.textSpeed.value_or(Settings::usualTextSpeed);
    session->saves = std::move(saves);
    session->usualSlot = options.usualSlot.value_or(session->usualSlot);
    bindGame(*session);
    if (!session->scripts.load(diagnostics)) {
        return nullptr;
    }
    session->extensions = session->scripts.extensions();
    for (const auto& [kind, handler] : session->hooks.interactions) {
        session->extensions.interactionKinds.push_back(kind);
    }
    return session;
}

bool openWorld(Session& session, const StartOptions& options, Diagnostics& diagnostics) {
    if (options.load) {
        return goOnFrom(session, options, diagnostics);
    }
    // What scripts set on loading is a first value, and the options still have the last word.
    applyOptions(options, *session.world.game, session.world.progress, diagnostics);
    const EntityDefinition* spawn = placeAtSpawn(session, options, session.world.game->start.map, diagnostics);
    if (spawn != nullptr) {
        greetMap(session, spawn->id);
    }
    return spawn != nullptr;
}

std::unique_ptr<Session> openSession(std::shared_ptr<const GameDefinition> game, const StartOptions& options,
                                     SaveStore saves, HostHooks hooks, Diagnostics& diagnostics) {
    auto session = openScripts(std::move(game), options, std::move(saves), std::move(hooks), diagnostics);
    return session && openWorld(*session, options, diagnostics) ? std::move(session) : nullptr;
}

} // namespace diorama
