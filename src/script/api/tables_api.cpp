#include "script/api/api.h"
#include "world/conditions.h"

#include <fmt/core.h>

namespace diorama {
namespace {

using lua::Call;

/// The key that follows another, or the first; nothing after the last.
using KeyAfter = std::function<std::optional<std::string>(const std::optional<std::string>&)>;

/// It refers to `things`.
KeyAfter keysInOrder(const ById<lua::Ref>& things) {
    return [&things](const std::optional<std::string>& key) {
        const auto next = key ? things.upper_bound(*key) : things.begin();
        return next != things.end() ? std::optional(next->first) : std::nullopt;
    };
}

/// An empty table whose reads and writes go to C++.
lua::Ref makeProxy(lua::Machine& machine, std::string_view name, lua::Function read, lua::Function write,
                   KeyAfter keyAfter) {
    const lua::Ref metatable = machine.make(dialogue::Dictionary{{"__metatable", std::string(name)}});
    const lua::Ref reader = machine.function(name, std::move(read));
    const lua::Ref next = machine.function(name, [&machine, reader, keyAfter = std::move(keyAfter)](Call& call) {
        if (const auto key = keyAfter(call.has(2) ? std::optional(call.text(2)) : std::nullopt)) {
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
    scripts.machine.setGlobal(name, makeProxy(scripts.machine, name, read, write, keysInOrder(functions)));
}

/// `flags.Quest.acorns` is the flag "Quest.acorns", so each group has a proxy of its own.
lua::Ref makeFlagGroup(Scripts& scripts, const std::string& prefix) {
    // Nil for a flag that is not a group as well.
    const auto members = std::make_shared<ById<lua::Ref>>();
    const ById<dialogue::Value>& flags = scripts.world.game->flags;
    for (auto flag = flags.lower_bound(prefix); flag != flags.end() && flag->first.starts_with(prefix); ++flag) {
        const std::size_t dot = flag->first.find('.', prefix.size());
        lua::Ref& group = (*members)[flag->first.substr(prefix.size(), dot - prefix.size())];
        if (dot != std::string::npos && group.isNil()) {
            group = makeFlagGroup(scripts, flag->first.substr(0, dot + 1));
        }
    }
    World& world = scripts.world;
    const auto read = [&world, prefix, members](Call& call) {
        const std::string key = call.text(2);
        if (const dialogue::Value* value = WorldHost(world).peek(prefix + key)) {
            call.give(*value);
        } else if (const auto group = members->find(key); group != members->end()) {
            call.give(group->second);
        } else {
            call.fail(WorldHost(world).get(prefix + key).error());
        }
    };
    const auto write = [&world, prefix](Call& call) {
        if (const auto set = setFlag(world.progress, prefix + call.text(2), call.value(3)); !set) {
            call.fail(set.error());
        }
    };
    return makeProxy(scripts.machine, "flags", read, write, keysInOrder(*members));
}

} // namespace

void bindTables(Scripts& scripts) {
    scripts.machine.setGlobal("state", dialogue::Array{});
    scripts.machine.setGlobal("flags", makeFlagGroup(scripts, ""));
    bindRegistry(scripts, "events", scripts.eventFunctions);
    bindRegistry(scripts, "interactions", scripts.interactions);
    bindRegistry(scripts, "behaviors", scripts.behaviors);
}

} // namespace diorama
