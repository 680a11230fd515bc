#include "game/map_stack.h"

#include "content/kits/kit.h"
#include "game/requests.h"
#include "game/runtime.h"
#include "script/api/api.h"
#include "world/music.h"
#include "world/party/members.h"
#include "world/placement.h"
#include "world/step.h"
#include "world/travel.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr std::size_t mostSuspended = 8;

/// Gives a map that was set aside what has happened to the story since.
void catchUp(World& beneath, const World& top) {
    const Progress former = std::exchange(beneath.progress, top.progress);
    beneath.progress.stealth = former.stealth;
    std::vector<std::string>& present = beneath.chain.presentGuests;
    std::erase_if(present,
                  [&](const std::string& guest) { return std::ranges::count(top.progress.guests, guest) == 0; });
    std::ranges::copy_if(top.progress.guests, std::back_inserter(present),
                         [&](const std::string& guest) { return std::ranges::count(former.guests, guest) == 0; });
    makeRoomForChain(beneath);
    if (former.party != top.progress.party) {
        beneath.progress.party = former.party;
        std::ignore = setParty(beneath, top.progress.party);
    } else if (former.guests != top.progress.guests || former.vehicle != top.progress.vehicle) {
        formChain(beneath);
    }
}

bool pushMap(Runtime& runtime, const MapShift& shift) {
    GameState& state = runtime.state;
    World& world = state.world;
    const auto [map, spawn] = runtime.loader.take(runtime, shift.map, shift.spawn, true);
    if (!map) {
        return false;
    }
    World& former = state.suspended.emplace_back(SuspendedMap{world, runtime.scripts.setMapAside()}).world;
    former.reports = {};
    former.ability.reset();
    former.locks.release(Lock::Travel);

    world.locks = {};
    world.locks.followStory(former.locks);
    world.locks.take(Lock::Travel);
    world.locks.isStage = state.battles.current.has_value();
    // The party has not left its area, so it forgets nothing of that.
    arrive(world, map, *spawn, &runtime.scripts, map->area);
    if (map->music.empty()) {
        world.music = former.music;
        world.respawnPoint.music = former.music.track;
    }
    if (world.locks.isStage) {
        world.screen = {};
    }
    if (world.locks.isStage && !world.arrival->recordsRespawn) {
        world.arrival.reset();
        world.locks.release(Lock::Travel);
    }
    greetMap(runtime, spawn->id);
    return true;
}

void popMap(Runtime& runtime) {
    GameState& state = runtime.state;
    World& world = state.world;
    SuspendedMap beneath = std::move(state.suspended.back());
    state.suspended.pop_back();
    // It was queued behind the scene that has now left its map.
    state.scripts.events.drop(runtime.scripts.machine, world.map->onEnter.name);
    runtime.scripts.leaveMap();
    runtime.scripts.takeUp(std::move(beneath.visit));

    catchUp(beneath.world, world);
    beneath.world.locks.followStory(world.locks);
    beneath.world.locks.isHeldStill = false;
    // Requests name entities of the map that is gone.
    beneath.world.reports = {std::move(world.reports.happenings), {}, std::move(world.reports.faults)};
    const MusicState music = std::exchange(beneath.world.music, world.music);
    world = std::move(beneath.world);
    world.reports.log(HappeningKind::Map, world.map->id);
    if (world.music.playing() != music.playing()) {
        playMusic(world, music.track);
        playJukebox(world, music.jukebox);
    }
}

void holdForShift(World& world) {
    takeLock(world, Lock::Travel);
    world.locks.isHeldStill = true;
}

void endShift(Runtime& runtime, bool hasSwapped) {
    World& world = runtime.state.world;
    if (std::exchange(world.locks.isHeldStill, false)) {
        world.locks.release(Lock::Travel);
    }
    runtime.scripts.machine.answer(std::exchange(runtime.state.shift, std::nullopt)->waiter, hasSwapped);
}

void swapShiftedMaps(Runtime& runtime) {
    GameState& state = runtime.state;
    World& world = state.world;
    answerRequests(runtime);
    const bool isPush = static_cast<bool>(state.shift->map);
    const bool hasSwapped = !isPush || pushMap(runtime, *state.shift);
    if (!isPush) {
        popMap(runtime);
    }
    if (!state.battles.current) {
        world.screen.shade = fadeTicks;
        world.screen.isDarkening = false;
    }
    if (isPush || state.battles.current) {
        endShift(runtime, hasSwapped);
    } else {
        world.locks.take(Lock::Travel);
        world.locks.isHeldStill = state.shift->hasSwapped = true;
    }
}

/// In a battle only its handler may shift, and the map beneath may have been stopped in the middle of anything.
bool mayShiftNow(const GameState& state, lua::TaskId caller) {
    const std::optional<Battle>& battle = state.battles.current;
    const bool isStopped = battle && !state.world.locks.isStage;
    const bool isOwn = !battle || (battle->handler != lua::TaskId::None && caller >= battle->handler);
    return !state.shift && isOwn && (isStopped || !state.world.isBusy());
}

void beginShift(Runtime& runtime, lua::Call& call, const MapShift& shift) {
    GameState& state = runtime.state;
    const std::optional<Battle>& battle = state.battles.current;
    if (shift.map && state.suspended.size() == mostSuspended) {
        call.fail("the maps that are set aside are over the limit of 8; pop each that is pushed");
    }
    if (!shift.map && state.suspended.size() == (battle ? battle->depth : 0)) {
        call.fail(battle ? "this battle has pushed no map, so it has none to pop" : "no map has been pushed");
    }
    state.shift = shift;
    holdForShift(state.world);
    state.world.screen.isDarkening |= !battle;
}

void shiftAndWait(Runtime& runtime, lua::Call& call, const Reference& map, const Reference& spawn) {
    if (runtime.scripts.caller == Scripts::Caller::BattleHandler) {
        call.requireWaiting();
    } else {
        requireRunningMap(runtime.scripts, call);
    }
    auto poll = [&runtime, shift = MapShift{map, spawn, call.task()}, hasBegun = false,
                 hasEnded = false](lua::Call& waiting) mutable {
        const GameState& state = runtime.state;
        if (!hasBegun && mayShiftNow(state, shift.waiter)) {
            hasBegun = true;
            beginShift(runtime, waiting, shift);
        }
        if (const std::optional<Value> answer = waiting.takeAnswer()) {
            if (!isTruthy(*answer)) {
                waiting.fail("the map " + inQuotes(shift.map.name) + " could not be entered");
            }
            hasEnded = true;
        }
        return hasEnded && (!shift.map || state.battles.current || !state.world.arrival);
    };
    poll(call);
    call.waitUntil(std::move(poll));
}

} // namespace

void bindMapStack(Runtime& runtime) {
    runtime.scripts.define("map.push", [&runtime](lua::Call& call) {
        const GameDefinition& game = *runtime.state.world.game;
        const Reference map{call.text(1), call.where()};
        if (!std::ranges::binary_search(game.mapIds, map.name) && !kitMapFile(game, map.name)) {
            failUnknown(call, "map", map.name, game.mapIds);
        }
        shiftAndWait(runtime, call, map, {call.has(2) ? call.text(2) : "", call.where()});
    });
    runtime.scripts.define("map.pop", [&runtime](lua::Call& call) { shiftAndWait(runtime, call, {}, {}); });
    runtime.scripts.define("map.suspended", [&runtime](lua::Call& call) {
        Array ids;
        for (const SuspendedMap& map : runtime.state.suspended) {
            ids.emplace_back(map.world.map->id);
        }
        call.give(ids);
    });
}

bool isShiftDue(const GameState& state) {
    const bool isHidden = state.battles.current ? state.battles.closure == Battle::transitionTicks
                                                : state.world.screen.shade == fadeTicks;
    return state.shift && !state.shift->hasSwapped && isHidden;
}

void stepMapStack(Runtime& runtime, bool wasDue) {
    GameState& state = runtime.state;
    World& world = state.world;
    if (wasDue) {
        swapShiftedMaps(runtime);
    } else if (state.shift && !state.shift->hasSwapped) {
        // An error in some other script may have faded the screen back in.
        world.screen.isDarkening |= !state.battles.current;
    } else if (state.shift && world.screen.isSettled()) {
        endShift(runtime, true);
    } else if (world.hasScriptFailed && !state.suspended.empty() && !world.locks.any()) {
        unwindMaps(runtime, 0);
        world.screen.shade = fadeTicks;
        world.screen.isDarkening = false;
    }
}

void unwindMaps(Runtime& runtime, std::size_t depth) {
    if (runtime.state.shift) {
        runtime.loader.cancel();
        endShift(runtime, false);
    }
    while (runtime.state.suspended.size() > depth) {
        runtime.loader.cancel();
        popMap(runtime);
    }
}

World bottomWorldOf(const GameState& state) {
    World bottom = state.suspended.front().world;
    catchUp(bottom, state.world);
    return bottom;
}

} // namespace diorama
