#include "script/lua/core.h"

#include "script/lua/hash_seed.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama::lua {
namespace {

constexpr int instructionsPerHook = 100;
/// Making a table, a function or a coroutine, and collecting it again.
constexpr int costOfObject = 4;
/// A snapshot copies the garbage too, so little of it is left lying.
constexpr std::size_t leastGarbage = limits::megabyte / 8;
/// Shorter strings are shared, so whether one is allocated depends on when garbage was last collected.
constexpr std::size_t unsharedStringBytes = 128;
constexpr const char* metatablesKey = "diorama.metatables";
constexpr const char* globalsKey = "diorama.globals";
constexpr const char* identitiesKey = "diorama.identities";

void* allocate(void* owner, void* block, std::size_t sizeOrType, std::size_t size) {
    Core& core = *static_cast<Core*>(owner);
    Identity* header = block != nullptr ? static_cast<Identity*>(block) - 1 : nullptr;
    const std::size_t formerSize = block != nullptr ? sizeOrType + sizeof(Identity) : 0;
    const std::size_t others = core.bytes - formerSize;
    if (size == 0) {
        if (block != nullptr) {
            core.heap.release(header, formerSize);
        }
        core.bytes = others;
        return nullptr;
    }
    // The limit itself is checked after a collection. Until then there is as much room again for garbage.
    const std::size_t limit = core.settings.memoryBytes;
    const bool grows = block == nullptr || size > sizeOrType;
    const bool isScattered = core.heap.bytes() > 3 * limit + limits::megabyte;
    if (core.isInLua && grows && (size > limit || others + size > 2 * limit || isScattered)) {
        return nullptr;
    }
    auto* moved = static_cast<Identity*>(core.heap.resize(header, formerSize, size + sizeof(Identity)));
    if (moved == nullptr) {
        return nullptr;
    }
    core.bytes = others + size + sizeof(Identity);
    if (block == nullptr) {
        *moved = {.age = ++core.newest.age};
        if (sizeOrType == LUA_TSTRING && size >= unsharedStringBytes) {
            core.spent += static_cast<std::int64_t>(size) / bytesPerInstruction;
        } else if (sizeOrType == LUA_TTABLE || sizeOrType == LUA_TFUNCTION || sizeOrType == LUA_TTHREAD) {
            core.spent += costOfObject;
        }
    }
    return moved + 1;
}

void countInstructions(lua_State* lua, lua_Debug* /*event*/) {
    spend(lua, instructionsPerHook);
}

/// A script can add `__mode` to a metatable that is already in use, and nothing tells us. So Lua never collects by
/// itself, and here the field is hidden from it.
void collectGarbage(lua_State* lua) {
    lua_checkstack(lua, LUA_MINSTACK);
    const int modes = lua_gettop(lua) + 1;
    lua_newtable(lua);
    pushWeakTable(lua, metatablesKey);
    for (lua_pushnil(lua); lua_next(lua, modes + 1) != 0; lua_settop(lua, modes + 2)) {
        lua_pushliteral(lua, "__mode");
        if (lua_rawget(lua, modes + 2) == LUA_TSTRING) {
            lua_pushvalue(lua, modes + 2);
            lua_insert(lua, -2);
            lua_rawset(lua, modes);
            lua_pushboolean(lua, 0);
            lua_setfield(lua, modes + 2, "__mode");
        }
    }
    lua_gc(lua, LUA_GCCOLLECT);
    for (lua_pushnil(lua); lua_next(lua, modes) != 0;) {
        lua_setfield(lua, -2, "__mode");
    }
    lua_settop(lua, modes - 1);
}

/// Lua allocates nothing for a C function without upvalues, so an empty table stands in for it.
Identity& identityOfBareFunction(lua_State* lua, const void* function) {
    lua_checkstack(lua, 3);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, identitiesKey);
    if (lua_rawgetp(lua, -1, function) == LUA_TNIL) {
        lua_newtable(lua);
        lua_copy(lua, -1, -2);
        lua_rawsetp(lua, -3, function);
    }
    Identity& identity = identityOf(lua, -1);
    lua_pop(lua, 2);
    return identity;
}

} // namespace

Core::Core(Random& source, MachineSettings chosen)
    : random(source), settings(std::move(chosen)), watchdog(settings.clock) {
    main = newStateWithFixedSeed(allocate, this);
    if (main == nullptr) {
        throw std::bad_alloc();
    }
    lua_gc(main, LUA_GCSTOP);
}

void Core::checkLimits(lua_State* lua, int status) {
    const Scoped outsideLua(isInLua, false);
    bool isFull = status == LUA_ERRMEM;
    if (bytes > collectAt && !abort) {
        collectGarbage(main);
        // Or a script that only holds too much would be told that it is slow.
        watchdog.look(false);
        isFull = isFull || bytes > settings.memoryBytes;
        // The gap keeps a script that stays just under the limit from collecting at every step.
        const std::size_t latest = std::max(settings.memoryBytes, bytes + settings.memoryBytes / 16);
        collectAt = std::min(bytes + std::max(bytes, leastGarbage), latest);
    }
    if (abort) {
        // A coroutine that is stopped on its way in has no line yet; the one that resumed it has.
        abort->where = abort->where.line > 0 ? abort->where : authorsLine(lua);
    } else if (isFull) {
        abort = {Severity::Error, authorsLine(lua),
                 fmt::format("the script was stopped: scripts may hold at most {} MB",
                             settings.memoryBytes / limits::megabyte)};
    } else if (spent > settings.instructionsPerTick || watchdog.isOverdue(spent)) {
        abort = {Severity::Error, authorsLine(lua),
                 fmt::format("the script was stopped: it ran over the limit of {:g} million instructions in one "
                             "tick{}; is there a loop that never waits?",
                             static_cast<double>(settings.instructionsPerTick) / 1e6,
                             spent > settings.instructionsPerTick ? "" : ", or took as long")};
    }
}

void Core::enforceLimits(lua_State* lua) {
    checkLimits(lua);
    if (abort) {
        // This stops the thread's `<close>` handlers at their first instruction.
        lua_sethook(lua, countInstructions, LUA_MASKCOUNT, 1);
        kindOf(lua) = ThreadKind::Aborted;
        raiseAt(lua, abort->where, abort->message);
    }
}

Core& coreOf(lua_State* lua) {
    void* core = nullptr;
    lua_getallocf(lua, &core);
    return *static_cast<Core*>(core);
}

lua_State* newThread(lua_State* lua, ThreadKind kind) {
    lua_State* thread = lua_newthread(lua);
    kindOf(thread) = kind;
    lua_sethook(thread, countInstructions, LUA_MASKCOUNT, instructionsPerHook);
    // It may end before its first hook.
    coreOf(lua).spent += instructionsPerHook;
    return thread;
}

ThreadKind& kindOf(lua_State* thread) {
    return *static_cast<ThreadKind*>(lua_getextraspace(thread));
}

Identity& identityOf(lua_State* lua, int index) {
    if (lua_isthread(lua, index)) {
        return static_cast<Identity*>(lua_getextraspace(lua_tothread(lua, index)))[-1];
    }
    const void* address = lua_topointer(lua, index);
    if (lua_iscfunction(lua, index) != 0) {
        if (lua_getupvalue(lua, index, 1) == nullptr) {
            return identityOfBareFunction(lua, address);
        }
        lua_pop(lua, 1);
    }
    return static_cast<Identity*>(const_cast<void*>(address))[-1];
}

void attachMetatable(lua_State* lua, int index) {
    if (lua_istable(lua, -1)) {
        pushWeakTable(lua, metatablesKey);
        lua_pushvalue(lua, -2);
        lua_pushboolean(lua, 1);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
    }
    lua_setmetatable(lua, index);
}

void pushWeakTable(lua_State* lua, const char* name) {
    if (luaL_getsubtable(lua, LUA_REGISTRYINDEX, name) == 0) {
        lua_newtable(lua);
        lua_pushliteral(lua, "k");
        lua_setfield(lua, -2, "__mode");
        lua_setmetatable(lua, -2);
    }
}

void declareGlobal(lua_State* lua, std::string_view name) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, globalsKey);
    pushView(lua, name);
    lua_pushboolean(lua, 1);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

bool isGlobalDeclared(lua_State* lua, std::string_view name) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, globalsKey);
    pushView(lua, name);
    const bool isDeclared = lua_rawget(lua, -2) != LUA_TNIL;
    lua_pop(lua, 2);
    return isDeclared;
}

std::string_view viewOf(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = lua_tolstring(lua, index, &size);
    return {text, size};
}

std::string_view checkView(lua_State* lua, int argument) {
    luaL_checkstring(lua, argument);
    return viewOf(lua, argument);
}

void pushView(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

} // namespace diorama::lua
