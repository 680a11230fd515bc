#include "dev/origin.h"

#include "base/text.h"
#include "dev/carry_over.h"
#include "game/reopen_world.h"
#include "world/respawn.h"
#include "world/travel.h"

namespace diorama {
namespace {

void standAt(World& world, const Standpoint& standpoint) {
    const Place place = world.map->findInside(standpoint.inside).value_or(Place::Outside);
    beginAtSpawn(world, {.position = standpoint.position, .heading = standpoint.heading, .place = place});
}

/// As by an exit, since a spawn may lie out of sight and lead in with a walk or a jump; but with no fade.
bool arriveAt(Runtime& runtime, const Origin& origin, const std::string& spawnId, Diagnostics& diagnostics) {
    const auto spawn = origin.map->findSpawn(spawnId);
    if (!spawn) {
        diagnostics.error({}, spawn.error());
        return false;
    }
    World& world = runtime.state.world;
    world.locks.take(Lock::Travel);
    arrive(world, origin.map, **spawn, &runtime.scripts, origin.bookmark->world.map->area);
    world.screen = {};
    greetMap(runtime, (*spawn)->id);
    return true;
}

bool goOn(Runtime& runtime, Origin& origin, AssetCache* assets, Diagnostics& diagnostics) {
    const Bookmark& bookmark = *origin.bookmark;
    const GameDefinition& game = *origin.game;
    World& world = runtime.state.world;
    world.progress = carryProgress(bookmark.world, game, world.progress);
    const std::string& jukebox = bookmark.world.music.jukebox;
    world.music.jukebox = game.music.contains(jukebox) ? jukebox : "";
    if (bookmark.state.isTooLarge) {
        diagnostics.warning({}, "state is not kept, since it is too large for a save");
    } else {
        restoreState(runtime.scripts, bookmark.state.tables, diagnostics);
    }
    runtime.state.saving.usualSlot = bookmark.usualSlot;
    runtime.state.saving.playTicks = bookmark.playTicks;
    runtime.state.held = bookmark.held;
    runtime.state.heldInMenus = bookmark.heldInMenus;
    runtime.state.conversations.log = bookmark.said;
    for (const std::string& loss : bookmark.state.losses) {
        diagnostics.warning({}, loss + "; it is not kept, since no save could hold it");
    }

    std::optional<Destination> destination = origin.destination;
    const std::string& here = bookmark.world.map->id;
    if (!destination && std::ranges::count(game.mapIds, here) == 0) {
        diagnostics.warning({}, "the map " + inQuotes(here) + " is gone, so the party is back at the start");
        destination = {game.start.map, game.start.spawn.name};
    }
    const std::string& mapId = destination ? destination->map : here;
    if (!origin.map || origin.map->id != mapId) {
        origin.map = loadMap(game, {mapId}, runtime.extensions, diagnostics, assets);
    }
    if (!origin.map) {
        return false;
    }
    if (destination) {
        return arriveAt(runtime, origin, destination->spawn, diagnostics);
    }
    world = carryWorld(bookmark.world, {origin.game, origin.map, world.progress, &runtime.scripts, world.music},
                       runtime.extensions, diagnostics);
    return true;
}

} // namespace

Bookmark Bookmark::of(const Playthrough& playthrough) {
    const GameState& game = playthrough.state();
    return {.tick = playthrough.tick(),
            .world = game.world,
            .state = captureState(playthrough.scripts()),
            .language = game.texts.language(),
            .textSpeed = game.textSpeed,
            .battles = playthrough.options().battles,
            .saves = playthrough.host().saves,
            .usualSlot = game.saving.usualSlot,
            .playTicks = game.saving.playTicks,
            .held = game.held,
            .heldInMenus = game.heldInMenus,
            .said = game.conversations.log};
}

std::optional<Playthrough> Origin::open(Host host, AssetCache* assets, Diagnostics& diagnostics) {
    StartOptions options = start;
    if (bookmark) {
        const bool hasLanguage = std::ranges::count(game->languages, bookmark->language) > 0;
        options = {.battles = bookmark->battles,
                   .language = hasLanguage ? std::optional(bookmark->language) : std::nullopt,
                   .textSpeed = bookmark->textSpeed};
    }
    host.saves = bookmark ? bookmark->saves : SaveStore({}, start.slots);
    std::shared_ptr<Runtime> runtime = openScripts(game, options, std::move(host), diagnostics);
    if (!runtime) {
        return std::nullopt;
    }
    if (bookmark ? !goOn(*runtime, *this, assets, diagnostics) : !reopenWorld(*runtime, options, assets, diagnostics)) {
        return std::nullopt;
    }
    if (!bookmark && standpoint) {
        standAt(runtime->state.world, *standpoint);
    }
    runtime->state.tick = tick();
    return Playthrough(std::move(runtime));
}

bool isAtRest(const Playthrough& playthrough) {
    const World& world = playthrough.world();
    return world.isFree() && !world.isBusy() && playthrough.state().scripts.events.isIdle() &&
           world.reports.requests.empty() && !playthrough.state().scripts.ability &&
           playthrough.state().suspended.empty();
}

} // namespace diorama
