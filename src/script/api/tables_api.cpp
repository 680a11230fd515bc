#include "content/kits/kit.h"
#include "script/api/api.h"
#include "world/conditions.h"

#include <fmt/core.h>

namespace diorama {
namespace {

using lua::Call;

/// Returns an empty table whose reads and writes go to C++. `pairs` goes through what `listKeys` gives.
lua::Ref makeProxy(lua::Machine& machine, std::string_view name, lua::Function read, lua::Function write,
                   std::function<std::vector<std::string>()> listKeys) {
    const lua::Ref metatable = machine.make(Dictionary{{"__metatable", std::string(name)}});
    const lua::Ref reader = machine.function(name, std::move(read));
    // The loop's own state is a table that leads from each key to the next, and from `true` to the first.
    const lua::Ref next = machine.function(name, [&machine, reader](Call& call) {
        if (const lua::Ref key = call.table(1).get(call.has(2) ? lua::Any(call.ref(2)) : true); !key.isNil()) {
            call.give(key);
            call.give(machine.call(reader, {{}, key}).value_or(std::vector<lua::Ref>(1)).front());
        }
    });
    metatable.set("__index", reader);
    metatable.set("__newindex", machine.function(name, std::move(write)));
    metatable.set("__pairs", machine.function(name, [next, listKeys = std::move(listKeys)](Call& call) {
        Dictionary successors;
        for (const std::string& key : listKeys()) {
            successors.emplace_back(successors.empty() ? true : Value(successors.back().second), key);
        }
        call.give(next);
        call.give(std::move(successors));
    }));
    lua::Ref proxy = machine.newTable();
    proxy.setMetatable(metatable);
    return proxy;
}

/// With two files defining one event, the second would silently win. Only what a kit defines may be replaced.
void bindRegistry(lua::Machine& machine, const std::string& name, const lua::Ref& functions) {
    const auto read = [&functions](Call& call) { call.give(functions.get(call.text(2))); };
    const auto write = [&functions, name, places = machine.newTable()](Call& call) {
        const std::string key = call.text(2);
        const lua::Ref function = call.function(3);
        if (const lua::Ref first = places.get(key); !first.isNil()) {
            call.fail(fmt::format("{}.{} is defined twice; the first is at {}", name, key, toText(*first.toValue())));
        }
        const SourceLocation where = call.where();
        functions.set(key, function);
        if (!isKitFile(where.file)) {
            places.set(key, fmt::format("{}:{}", where.file, where.line));
        }
    };
    machine.setGlobal(name, makeProxy(machine, name, read, write, [&functions] { return namesIn(functions); }));
}

/// `flags.Quest.acorns` is the flag "Quest.acorns", so each group has a proxy of its own.
lua::Ref makeFlagGroup(Scripts& scripts, const std::string& prefix) {
    // Nil for a flag that is not a group as well.
    const auto members = std::make_shared<ById<lua::Ref>>();
    const ById<Value>& flags = scripts.world.game->flags;
    for (auto flag = flags.lower_bound(prefix); flag != flags.end() && flag->first.starts_with(prefix); ++flag) {
        const std::size_t dot = flag->first.find('.', prefix.size());
        lua::Ref& group = (*members)[flag->first.substr(prefix.size(), dot - prefix.size())];
        if (dot != std::string::npos && group.isNil()) {
            group = makeFlagGroup(scripts, flag->first.substr(0, dot + 1));
        }
    }
    const auto read = [&scripts, prefix, members](Call& call) {
        WorldEnvironment environment(scripts.world, &scripts);
        const std::string key = call.text(2);
        if (const Value* value = environment.peek(prefix + key)) {
            call.give(*value);
        } else if (const auto group = members->find(key); group != members->end()) {
            call.give(group->second);
        } else {
            call.fail(environment.get(prefix + key).error());
        }
    };
    const auto write = [&scripts, prefix](Call& call) {
        if (const auto set = WorldEnvironment(scripts.world, &scripts).set(prefix + call.text(2), call.value(3));
            !set) {
            call.fail(set.error());
        }
    };
    return makeProxy(scripts.machine, "flags", read, write, [members] { return idsOf(*members); });
}

} // namespace

void bindTables(Scripts& scripts) {
    scripts.machine.setGlobal("state", Array{});
    scripts.machine.setGlobal("flags", makeFlagGroup(scripts, ""));
    bindRegistry(scripts.machine, "events", scripts.events);
    bindRegistry(scripts.machine, "interactions", scripts.interactions);
    bindRegistry(scripts.machine, "behaviors", scripts.behaviors);
    bindRegistry(scripts.machine, "abilities", scripts.abilities);
}

} // namespace diorama
