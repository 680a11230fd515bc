#include "base/sound_names.h"
#include "base/ticks.h"
#include "script/api/api.h"
#include "world/items.h"
#include "world/music.h"

namespace diorama {
namespace {

using lua::Call;

constexpr double longestWait = 1e6;
constexpr int largestCount = 1'000'000'000;

void bindFlow(Scripts& scripts) {
    scripts.machine.define("on", [&scripts](Call& call) {
        constexpr auto names = namesOf(Hook{});
        const std::size_t hook = call.choice(1, std::vector<std::string>(names.begin(), names.end()));
        scripts.addHook(static_cast<Hook>(hook), call.function(2));
    });
    scripts.machine.define("wait", [](Call& call) {
        const int ticks = call.has(1) ? toTicks(call.numberIn(1, 0, longestWait)) : 1;
        call.waitUntil([left = ticks](Call&) mutable { return --left <= 0; });
    });
    scripts.define("game.queue", [&scripts](Call& call) {
        const auto function = scripts.findEvent(call.text(1));
        if (!function) {
            call.fail(function.error());
        }
        std::vector<lua::Any> arguments;
        for (int argument = 2; argument <= call.count(); ++argument) {
            arguments.emplace_back(call.ref(argument));
        }
        if (!scripts.state.events.push(scripts.machine, call.text(1), *function, arguments)) {
            call.fail("too many events are waiting");
        }
    });
}

void bindInventory(Scripts& scripts) {
    World& world = scripts.world;
    const auto item = [&world](Call& call) { return knownId(call, 1, world.game->items, "item"); };
    const auto count = [](Call& call) { return call.has(2) ? call.integerIn(2, 0, largestCount) : 1; };
    scripts.define("inventory.add", [&world, item, count](Call& call) {
        if (const std::string id = item(call); count(call) > 0) {
            grant(world, id, count(call));
        }
    });
    scripts.define("inventory.remove", [&world, item, count](Call& call) {
        const std::string id = item(call);
        const int left = world.progress.countOf(id) - count(call);
        if (left > 0) {
            world.progress.inventory[id] = left;
        } else if (left == 0) {
            world.progress.inventory.erase(id);
        }
        call.give(left >= 0);
    });
    scripts.machine.define("inventory.count",
                           [&world, item](Call& call) { call.give(world.progress.countOf(item(call))); });
    scripts.machine.define("inventory.items",
                           [&world](Call& call) { call.give(listOf(idsOf(world.progress.inventory))); });
}

void bindAudio(Scripts& scripts) {
    World& world = scripts.world;
    const auto track = [&world](Call& call) { return call.has(1) ? knownId(call, 1, world.game->music, "music") : ""; };
    scripts.define("audio.play_music", [&world, track](Call& call) { playMusic(world, track(call)); });
    scripts.define("audio.music", [&world](Call& call) { call.give(textOrNil(world.music.playing())); });
    scripts.define("audio.heard_music", [&world](Call& call) { call.give(listOf(world.progress.heardMusic)); });
    scripts.define("audio.jukebox", [&world, track](Call& call) {
        const std::string id = track(call);
        const bool isHeard = id.empty() || std::ranges::count(world.progress.heardMusic, id) > 0;
        if (isHeard) {
            playJukebox(world, id);
        }
        call.give(isHeard);
    });
    scripts.define("audio.play_sound", [&world](Call& call) {
        const std::string name = call.text(1);
        if (!world.game->sounds.contains(name) && std::ranges::count(builtInSoundNames, name) == 0) {
            std::vector<std::string> known = idsOf(world.game->sounds);
            known.insert(known.end(), builtInSoundNames.begin(), builtInSoundNames.end());
            failUnknown(call, "sound", name, known);
        }
        world.reports.sound(name);
    });
}

void bindInput(Scripts& scripts) {
    const auto action = [names = scripts.world.game->actions.names()](Call& call) {
        return static_cast<Action>(call.choice(1, names));
    };
    const Controls& controls = scripts.state.controls;
    scripts.define("input.pressed", [&controls, action](Call& call) { call.give(controls.pressed.has(action(call))); });
    scripts.define("input.held", [&controls, action](Call& call) { call.give(controls.input.held.has(action(call))); });
}

} // namespace

void bindCore(Scripts& scripts) {
    bindFlow(scripts);
    bindInventory(scripts);
    bindAudio(scripts);
    bindInput(scripts);
}

} // namespace diorama
