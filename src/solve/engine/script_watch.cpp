#include "solve/engine/script_watch.h"

#include "content/kits/kit.h"
#include "solve/engine/transfer.h"

#include <algorithm>
#include <set>

namespace diorama::solver {
namespace {

constexpr std::size_t mostLocalEntries = 2'000;
constexpr int deepestLocal = 6;

constexpr std::string_view hidingScript = R"(
local watched, variable, report = ...
local class, kept, meta = getmetatable(watched), {}, {}
for key, value in next, watched do kept[key] = value end
for key in next, kept do rawset(watched, key, nil) end
for key, value in next, type(class) == "table" and class or {} do meta[key] = value end
local inherited = meta.__index
function meta.__index(_, key)
  report(variable, key)
  if kept[key] ~= nil or inherited == nil then return kept[key] end
  if type(inherited) == "function" then return inherited(watched, key) end
  return inherited[key]
end
function meta.__newindex(_, key, value) report(variable, key) kept[key] = value end
function meta.__len() report(variable) return #kept end
function meta.__pairs() report(variable) return pairs(kept) end
setmetatable(watched, meta)
)";

bool isGamesOwn(const std::string& local) {
    return local.starts_with("scripts/") && !local.ends_with(":_ENV");
}

/// Returns every function that can be reached from some tables and functions.
std::vector<lua::Ref> functionsUnder(std::vector<lua::Ref> open) {
    std::vector<lua::Ref> functions;
    std::set<const void*> seen;
    for (std::size_t done = 0; done < open.size(); ++done) {
        const lua::Ref object = open[done];
        if (!(object.isFunction() || object.isTable()) || !seen.insert(object.address()).second) {
            continue;
        }
        if (object.isFunction()) {
            functions.push_back(object);
        }
        for (const auto& [name, value] : object.localsUsed()) {
            open.push_back(isGamesOwn(name) ? value : lua::Ref());
        }
        for (const auto& [key, value] : object.entries(10 * mostLocalEntries).value_or(lua::Entries())) {
            open.push_back(value.object() != nullptr ? *value.object() : lua::Ref());
        }
    }
    return functions;
}

void addLocal(Hasher& hasher, const Originals& originals, const lua::Ref& value, int depth, std::size_t& entries) {
    if (!value.isTable()) {
        hasher.add(value.isFunction() ? Value() : value.toValue().value_or(Value()));
        return;
    }
    const Original* original = originals.of(value);
    if (depth == deepestLocal || value.isEngineObject() || (original != nullptr && original->isState)) {
        return;
    }
    for (const auto& [key, entry] : value.entries(mostLocalEntries).value_or(lua::Entries())) {
        if (key.plain() == nullptr || ++entries > mostLocalEntries) {
            continue;
        }
        hasher.add(*key.plain());
        if (entry.plain() != nullptr) {
            hasher.add(*entry.plain());
        } else {
            addLocal(hasher, originals, *entry.object(), depth + 1, entries);
        }
    }
}

bool holdsFunctions(const lua::Ref& table) {
    return std::ranges::any_of(table.entries(10 * mostLocalEntries).value_or(lua::Entries()), [](const auto& entry) {
        return entry.second.object() != nullptr && entry.second.object()->isFunction();
    });
}

} // namespace

Locals::Locals(const Scripts& scripts) {
    const lua::Ref globals = scripts.machine.global("_G");
    for (const lua::Ref& function : functionsUnder(
             {globals, scripts.events, scripts.interactions, scripts.behaviors, scripts.abilities, scripts.hooks})) {
        if (std::ranges::any_of(function.localsUsed(),
                                [](const auto& it) { return isGamesOwn(it.first) && !it.second.isFunction(); })) {
            holders_.push_back(function);
        }
    }
    for (const lua::Ref& function : functionsUnder({scripts.hooks.get(static_cast<int>(Hook::Draw))})) {
        for (const auto& [name, value] : function.localsUsed()) {
            ofScreen_.push_back(name);
        }
    }
    // A table of functions is a library: the engine's, a kit's or the game's own.
    for (const std::string& name : namesIn(globals)) {
        if (const lua::Ref value = globals.get(name); !value.isFunction() && !holdsFunctions(value)) {
            globals_.push_back(name);
        }
    }
}

ById<std::uint64_t> Locals::read(const Scripts& scripts) const {
    ById<std::uint64_t> digests;
    const auto add = [&](const std::string& name, const lua::Ref& value) {
        Hasher hasher;
        std::size_t entries = 0;
        addLocal(hasher, scripts.originals, value, 0, entries);
        digests[name] += hasher.digest();
    };
    for (const lua::Ref& function : holders_) {
        for (const auto& [name, value] : function.localsUsed()) {
            if (isGamesOwn(name) && !value.isFunction() && std::ranges::count(ofScreen_, name) == 0) {
                add(name, value);
            }
        }
    }
    for (const std::string& name : globals_) {
        add(name, scripts.machine.global("_G").get(name));
    }
    return digests;
}

StateWatch::StateWatch(Scripts& scripts, Variables& variables, std::function<void(VariableId)> onRead)
    : scripts_(scripts), variables_(variables), hide_(scripts.machine.compile("(solver)", hidingScript).value()) {
    report_ = scripts.machine.function("report", [&variables, onRead = std::move(onRead)](lua::Call& call) {
        const auto table = static_cast<VariableId>(call.integer(1));
        const bool isPlain = call.type(2) == "string" || call.type(2) == "number" || call.type(2) == "boolean";
        onRead(isPlain ? variables.entryOf(table, call.value(2)) : variables.entriesOf(table));
    });
    const GameDefinition& game = *scripts.world.game;
    isNeeded_ = std::ranges::any_of(scriptFilesOf(game), [&](const std::string& name) {
        return readGameText(game, name).value_or("").contains("state");
    });
}

void StateWatch::begin() const {
    for (const auto& [table, variable] : tablesOfState(variables_, scripts_)) {
        scripts_.machine.beginTick();
        std::ignore = scripts_.machine.call(hide_, {table, std::int64_t{variable}, report_});
    }
}

} // namespace diorama::solver
