#include "base/sound_names.h"
#include "base/text.h"
#include "base/ticks.h"
#include "script/api/api.h"
#include "world/conditions.h"
#include "world/music.h"
#include "world/objects/pickups.h"

#include <fmt/core.h>

namespace diorama {
namespace {

using lua::Call;

constexpr double longestWait = 1e6;
constexpr int largestCount = 1'000'000'000;

/// An empty table whose reads and writes go to C++.
lua::Ref makeProxy(lua::Machine& machine, std::string_view name, lua::Function read, lua::Function write,
                   std::function<std::vector<std::string>()> keys) {
    const lua::Ref metatable = machine.make(dialogue::Dictionary{{"__metatable", std::string(name)}});
    const lua::Ref reader = machine.function(name, std::move(read));
    const lua::Ref next = machine.function(name, [&machine, reader, keys = std::move(keys)](Call& call) {
        const std::vector<std::string> sorted = keys();
        const auto key = call.has(2) ? std::ranges::upper_bound(sorted, call.text(2)) : sorted.begin();
        if (key != sorted.end()) {
            call.give(*key);
            call.give(machine.call(reader, {{}, *key}).value_or(std::vector<lua::Ref>(1)).front());
        }
    });
    metatable.set("__index", reader);
    metatable.set("__pairs", machine.function(name, [next](Call& call) { call.give(next); }));
    metatable.set("__newindex", machine.function(name, std::move(write)));
    lua::Ref proxy = machine.make(dialogue::Array{});
    proxy.setMetatable(metatable);
    return proxy;
}

/// With two files defining one event, the second would silently win.
void bindRegistry(Scripts& scripts, const std::string& name, ById<lua::Ref>& functions) {
    const auto read = [&functions](Call& call) {
        const auto found = functions.find(call.text(2));
        call.give(found != functions.end() ? found->second : lua::Ref());
    };
    const auto write = [&functions, name, places = std::make_shared<ById<SourceLocation>>()](Call& call) {
        const std::string key = call.text(2);
        if (!functions.try_emplace(key, call.function(3)).second) {
            const SourceLocation& first = places->at(key);
            call.fail(fmt::format("{}.{} is defined twice; the first is at {}:{}", name, key, first.file, first.line));
        }
        (*places)[key] = call.where();
    };
    scripts.machine.setGlobal(name,
                              makeProxy(scripts.machine, name, read, write, [&functions] { return idsOf(functions); }));
}

/// `flags.Quest.acorns` is the flag "Quest.acorns", so each group has a proxy of its own.
lua::Ref makeFlagGroup(Scripts& scripts, const std::string& prefix) {
    ById<lua::Ref> groups;
    std::set<std::string> keys;
    for (const auto& [name, value] : scripts.world.game->flags) {
        if (name.starts_with(prefix)) {
            keys.insert(name.substr(prefix.size(), name.find('.', prefix.size()) - prefix.size()));
        }
        if (const std::size_t dot = name.find('.', prefix.size());
            name.starts_with(prefix) && dot != std::string::npos) {
            if (lua::Ref& group = groups[name.substr(prefix.size(), dot - prefix.size())]; group.isNil()) {
                group = makeFlagGroup(scripts, name.substr(0, dot + 1));
            }
        }
    }
    World& world = scripts.world;
    const auto read = [&world, prefix, groups = std::move(groups)](Call& call) {
        const std::string key = call.text(2);
        const dialogue::Outcome value = WorldHost(world).get(prefix + key);
        if (value) {
            call.give(*value);
        } else if (const auto group = groups.find(key); group != groups.end()) {
            call.give(group->second);
        } else {
            call.fail(value.error());
        }
    };
    const auto write = [&world, prefix](Call& call) {
        if (const auto set = setFlag(world.progress, prefix + call.text(2), call.value(3)); !set) {
            call.fail(set.error());
        }
    };
    return makeProxy(scripts.machine, "flags", read, write, [keys] { return std::vector(keys.begin(), keys.end()); });
}

void bindFlow(Scripts& scripts) {
    bindRegistry(scripts, "events", scripts.eventFunctions);
    bindRegistry(scripts, "interactions", scripts.interactions);
    bindRegistry(scripts, "behaviors", scripts.behaviors);
    scripts.machine.define("on", [&scripts](Call& call) {
        constexpr auto names = namesOf(Hook{});
        const std::size_t hook = call.choice(1, std::vector<std::string>(names.begin(), names.end()));
        scripts.hooks[hook].push_back(call.function(2));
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
        QueuedEvent event{call.text(1), *function};
        for (int argument = 2; argument <= call.count(); ++argument) {
            event.arguments.emplace_back(call.ref(argument));
        }
        if (!scripts.events.push(std::move(event))) {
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
    const auto action = [names = std::vector<std::string>(actionNames.begin(), actionNames.end())](Call& call) {
        return static_cast<Action>(call.choice(1, names));
    };
    const Controls& controls = scripts.controls;
    scripts.define("input.pressed", [&controls, action](Call& call) { call.give(controls.pressed.has(action(call))); });
    scripts.define("input.held", [&controls, action](Call& call) { call.give(controls.input.held.has(action(call))); });
}

} // namespace

void bindCore(Scripts& scripts) {
    scripts.machine.setGlobal("state", dialogue::Array{});
    scripts.machine.setGlobal("flags", makeFlagGroup(scripts, ""));
    bindFlow(scripts);
    bindInventory(scripts);
    bindAudio(scripts);
    bindInput(scripts);
}

} // namespace diorama
