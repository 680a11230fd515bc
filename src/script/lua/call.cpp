#include "script/lua/call.h"

#include "base/text.h"
#include "script/lua/values.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace diorama::lua {
namespace {

Binding& runningBinding(lua_State* lua) {
    return *static_cast<Binding*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

/// Runs C++ on a script's behalf, and returns the number of results that it gave.
template <class Body>
int runBound(lua_State* lua, Body body) {
    Core& core = coreOf(lua);
    core.spend(lua, 1);
    const Scoped outsideLua(core.isInLua, false);
    const Scoped caller(core.caller, lua);
    Call call(lua, runningBinding(lua).name);
    try {
        body(call);
    } catch (const std::exception& error) {
        // Lua would catch it too, but with no message.
        call.fail(error.what());
    }
    core.spend(lua, 0);
    return lua_gettop(lua) - call.count();
}

int continueWaiting(lua_State* lua, int status, lua_KContext context);

int returnOrWait(lua_State* lua, int results) {
    if (!coreOf(lua).running->poll) {
        return results;
    }
    lua_pop(lua, results);
    return lua_yieldk(lua, 0, 0, continueWaiting);
}

int continueWaiting(lua_State* lua, int /*status*/, lua_KContext /*context*/) {
    Coroutine& running = *coreOf(lua).running;
    return returnOrWait(lua, runBound(lua, [&](Call& call) {
                            Poll poll = std::exchange(running.poll, nullptr);
                            if (!poll(call)) {
                                running.poll = std::move(poll);
                            }
                        }));
}

int callBinding(lua_State* lua) {
    return returnOrWait(lua, runBound(lua, [&](Call& call) { runningBinding(lua).function(call); }));
}

std::string describeArgument(const Call& call, int argument) {
    const std::string_view type = call.type(argument);
    if (type == "table" || type == "function" || type == "thread") {
        return "a " + std::string(type);
    }
    if (type == "string") {
        return inQuotes(call.text(argument));
    }
    return type == "nil" ? "nil" : toText(call.value(argument));
}

} // namespace

void pushBinding(lua_State* lua, std::string_view name, Function function) {
    lua_pushlightuserdata(lua, &coreOf(lua).bindings.emplace_back(std::string(name), std::move(function)));
    lua_pushcclosure(lua, callBinding, 1);
}

Call::Call(lua_State* lua, std::string_view name) : lua_(lua), name_(name), count_(lua_gettop(lua)) {}

bool Call::is(int argument, int type) const {
    return (argument <= count_ ? lua_type(lua_, argument) : LUA_TNIL) == type;
}

bool Call::has(int argument) const {
    return !is(argument, LUA_TNIL);
}

std::string_view Call::type(int argument) const {
    return argument <= count_ ? luaL_typename(lua_, argument) : "nil";
}

bool Call::boolean(int argument) const {
    if (!is(argument, LUA_TBOOLEAN)) {
        reject(argument, "true or false");
    }
    return lua_toboolean(lua_, argument) != 0;
}

double Call::number(int argument) const {
    if (!is(argument, LUA_TNUMBER)) {
        reject(argument, "a number");
    }
    const double found = lua_tonumber(lua_, argument);
    if (!std::isfinite(found)) {
        reject(argument, "a finite number");
    }
    return found;
}

double Call::numberIn(int argument, double least, double most) const {
    const double found = number(argument);
    if (found < least || found > most) {
        reject(argument, fmt::format("a number from {} to {}", least, most));
    }
    return found;
}

std::int64_t Call::integer(int argument) const {
    int isWhole = 0;
    const lua_Integer found = is(argument, LUA_TNUMBER) ? lua_tointegerx(lua_, argument, &isWhole) : 0;
    if (isWhole == 0) {
        reject(argument, "a whole number");
    }
    return found;
}

int Call::integerIn(int argument, int least, int most) const {
    const std::int64_t found = integer(argument);
    if (found < least || found > most) {
        reject(argument, fmt::format("a whole number from {} to {}", least, most));
    }
    return static_cast<int>(found);
}

std::string Call::text(int argument) const {
    return std::string(view(argument));
}

std::string_view Call::view(int argument) const {
    if (!is(argument, LUA_TSTRING)) {
        reject(argument, "a string");
    }
    const std::string_view found = viewOf(lua_, argument);
    spend(lua_, std::ssize(found) / bytesPerInstruction);
    return found;
}

std::size_t Call::choice(int argument, std::span<const std::string> names) const {
    const std::string_view name = view(argument);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        fail(fmt::format("\"{}\" does not know {}{}", name_, inQuotes(name), suggestion(name, names)));
    }
    return found - names.begin();
}

Value Call::value(int argument) const {
    if (!has(argument)) {
        return {};
    }
    auto plain = readValue(lua_, argument, "argument " + std::to_string(argument));
    if (!plain) {
        fail(fmt::format("in \"{}\", {}", name_, plain.error()));
    }
    return std::move(*plain);
}

Ref Call::function(int argument) const {
    if (!is(argument, LUA_TFUNCTION)) {
        reject(argument, "a function");
    }
    return ref(argument);
}

Ref Call::table(int argument) const {
    if (!is(argument, LUA_TTABLE)) {
        reject(argument, "a table");
    }
    return ref(argument);
}

Ref Call::ref(int argument) const {
    return has(argument) ? Ref(lua_, argument) : Ref();
}

TableView Call::tableView(int argument) const {
    if (!is(argument, LUA_TTABLE)) {
        reject(argument, "a table");
    }
    return {lua_, argument};
}

bool Call::readEntries(int argument, std::span<Entry> entries) const {
    if (!is(argument, LUA_TTABLE)) {
        reject(argument, "a table");
    }
    luaL_checkstack(lua_, 2, nullptr);
    std::int64_t work = 0;
    for (lua_pushnil(lua_); lua_next(lua_, argument) != 0; lua_pop(lua_, 1)) {
        const auto entry = lua_type(lua_, -2) == LUA_TSTRING ? std::ranges::find(entries, viewOf(lua_, -2), &Entry::key)
                                                             : entries.end();
        if (entry == entries.end()) {
            lua_pop(lua_, 2);
            return false;
        }
        entry->read(lua_, -1);
        work += 1 + std::ssize(entry->text) / bytesPerInstruction;
    }
    // Only now, since how far it gets before a stray key depends on the order of a hash table.
    spend(lua_, work);
    return true;
}

void Call::give(const Any& result) {
    result.push(lua_);
}

void Call::giveElement(int argument, int position) {
    if (!is(argument, LUA_TTABLE)) {
        reject(argument, "a table");
    }
    luaL_checkstack(lua_, 1, nullptr);
    lua_rawgeti(lua_, argument, position);
}

void Call::fail(std::string_view message) const {
    // A wait that was asked for before the failure must not catch the script's next call.
    coreOf(lua_).running->poll = nullptr;
    raise(lua_, message);
}

void Call::reject(int argument, std::string_view wanted) const {
    // In `guard:face(x)` the author counts x as the first argument.
    lua_Debug frame{};
    lua_getstack(lua_, 0, &frame);
    lua_getinfo(lua_, "n", &frame);
    const bool isMethod = std::string_view(frame.namewhat) == "method" && argument > 1;
    fail(fmt::format("argument {} of \"{}\" must be {}, not {}", isMethod ? argument - 1 : argument, name_, wanted,
                     describeArgument(*this, argument)));
}

SourceLocation Call::where() const {
    return authorsLine(lua_);
}

std::string_view Call::obstacleToWaiting() const {
    const Coroutine& running = *coreOf(lua_).running;
    if (running.task == TaskId::None) {
        return "here, where the script has to finish at once; do it in an event";
    }
    if (running.thread != lua_) {
        return "inside a coroutine of your own; use parallel to do things side by side";
    }
    return lua_isyieldable(lua_) != 0 ? "" : "inside a function that a library calls, such as a sort's comparison";
}

bool Call::canWait() const {
    return obstacleToWaiting().empty();
}

void Call::requireWaiting() const {
    if (!canWait()) {
        fail(fmt::format("\"{}\" takes time, so it cannot be called {}", name_, obstacleToWaiting()));
    }
}

void Call::waitUntil(Poll poll) {
    requireWaiting();
    Coroutine& running = *coreOf(lua_).running;
    running.poll = std::move(poll);
    running.turnsWaited = 0;
}

void Call::charge(std::int64_t instructions) const {
    spend(lua_, instructions);
}

TaskId Call::task() const {
    return coreOf(lua_).running->task;
}

std::optional<Value> Call::takeAnswer() {
    return std::exchange(coreOf(lua_).running->answer, std::nullopt);
}

} // namespace diorama::lua
