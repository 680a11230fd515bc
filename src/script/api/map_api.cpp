#include "base/text.h"
#include "base/ticks.h"
#include "script/api/api.h"
#include "world/conditions.h"
#include "world/insides/doors.h"
#include "world/presence.h"
#include "world/travel.h"

namespace diorama {
namespace {

using lua::Call;

template <class Enum>
Enum spelledArgument(Call& call, int argument) {
    constexpr auto names = namesOf(Enum{});
    return static_cast<Enum>(call.choice(argument, std::vector<std::string>(names.begin(), names.end())));
}

void changeMap(Scripts& scripts, Call& call) {
    const Reference map{call.text(1), call.where()};
    const Reference spawn{call.has(2) ? call.text(2) : "", call.where()};
    requireRunningMap(scripts, call);
    // It waits its turn, sets off, and then says whether the map that it set off from has been left.
    auto poll = [&scripts, map, spawn, visit = std::optional<std::int64_t>()](Call& waiting) mutable {
        World& world = scripts.world;
        if (!visit && !world.isBusy()) {
            visit = scripts.state.visit.number;
            depart(world, map, spawn);
        }
        if (!visit || world.departure || world.arrival) {
            return false;
        }
        waiting.give(scripts.state.visit.number != *visit);
        return true;
    };
    poll(call);
    call.waitUntil(std::move(poll));
}

void useDoor(Scripts& scripts, Call& call) {
    World& world = scripts.world;
    const EntityName name = scripts.handles.name(call, call.ref(1));
    const bool walks = Options(call, 2, {"walk"}).boolean("walk").value_or(true);
    const auto start = [&scripts, &world, name, walks](Call& now) {
        const Entity* door = scripts.handles.present(name);
        if (door == nullptr || !door->definition->as<Junction>()) {
            now.fail(inQuotes(name.id) + " is not a door on this map");
        }
        if (!isRunning(world, *door)) {
            now.fail("the player is on neither side of the door " + inQuotes(name.id));
        }
        startPassage(world, *scripts.handles.indexOf(name), walks);
    };
    takeTurn(scripts, call, start, [&world](Call&) { return !world.passage; });
}

void bindPlaces(Scripts& scripts) {
    World& world = scripts.world;
    scripts.define("map.change", [&scripts](Call& call) { changeMap(scripts, call); });
    scripts.define("map.use_door", [&scripts](Call& call) { useDoor(scripts, call); });
    scripts.define("map.set_inside", [&scripts, &world](Call& call) {
        const auto change = [&world](Call& now) { setInside(world, placeArgument(world, now, 1)); };
        if ((world.passage || world.respawn) && call.canWait()) {
            takeTurn(scripts, call, change, [](Call&) { return true; });
        } else {
            change(call);
        }
    });
    scripts.define("map.refresh", [&scripts](Call&) { testConditions(scripts.world, &scripts, true); });
    scripts.define("map.burst", [&scripts, &world](Call& call) {
        constexpr std::size_t mostEffects = 1000;
        const auto kind = spelledArgument<Effect::Kind>(call, 1);
        const Vec3 point = scripts.handles.point(call, call.ref(2));
        if (world.effects.size() < mostEffects) {
            world.show(kind, point);
        }
    });
    scripts.define("map.id", [&world](Call& call) { call.give(world.map->id); });
    scripts.define("map.inside", [&world](Call& call) { call.give(textOrNil(world.map->idOf(world.place))); });
    scripts.define("map.data",
                   [&world](Call& call) { call.give(world.map->data.isNull() ? Array{} : world.map->data); });
    scripts.define("map.point", [&scripts](Call& call) {
        call.give(scripts.handles.pointOf(scripts.handles.point(call, call.ref(1))));
    });
}

void fade(World& world, Call& call, bool darkens) {
    call.requireWaiting();
    if (call.has(1)) {
        world.screen.transition = spelledArgument<Transition>(call, 1);
    }
    // A travel or a respawn that is fading out must get to black.
    const bool isTaken = world.departure || (world.respawn && world.respawn->ticks < fadeTicks);
    world.screen.isDarkening = darkens || isTaken;
    call.waitUntil([&world](Call&) { return world.screen.isSettled(); });
}

} // namespace

void bindMap(Scripts& scripts) {
    bindPlaces(scripts);
    scripts.define("screen.fade_out", [&scripts](Call& call) { fade(scripts.world, call, true); });
    scripts.define("screen.fade_in", [&scripts](Call& call) { fade(scripts.world, call, false); });
    scripts.define("screen.shake", [&screen = scripts.world.screen](Call& call) {
        screen.shakeTicks = toTicks(call.has(1) ? call.numberIn(1, 0, 3600) : 0.5);
        screen.shake = 0.15 * (call.has(2) ? call.numberIn(2, 0, 100) : 1);
    });
}

} // namespace diorama
