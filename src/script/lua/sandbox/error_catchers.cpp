// Everything that can catch an error. None may swallow an abort, or touch a thread that the engine runs.

#include "script/lua/sandbox/libraries.h"

namespace diorama::lua {
namespace {

/// Lua throws a C++ exception for each error and each yield, which costs as much as this many instructions.
constexpr std::int64_t costOfThrow = 200;

/// Catching an error takes time in proportion to the calls under way, so passing one up through all is quadratic.
constexpr int deepestCatch = 1024;

/// How many calls are under way, rounded up to a power of two.
int depthOf(lua_State* lua) {
    lua_Debug frame{};
    int depth = 1;
    while (depth <= deepestCatch && lua_getstack(lua, depth, &frame) != 0) {
        depth *= 2;
    }
    return depth;
}

void checkDepth(lua_State* lua) {
    if (depthOf(lua) > deepestCatch) {
        raise(lua, "stack overflow (a protected call inside over " + std::to_string(deepestCatch) + " other calls)");
    }
}

/// Growing a stack to its limit and freeing it again takes far longer than the calls that fill it.
void payIfOverflow(lua_State* lua) {
    constexpr std::int64_t costOfOverflow = 25'000'000;
    if (lua_type(lua, -1) == LUA_TSTRING && viewOf(lua, -1).ends_with(": stack overflow")) {
        coreOf(lua).spent += costOfOverflow;
    }
}

void passOnAbort(lua_State* lua, int status) {
    if (status == LUA_ERRRUN) {
        payIfOverflow(lua);
    }
    coreOf(lua).checkLimits(lua, status);
    spend(lua, status == LUA_OK || status == LUA_YIELD ? 0 : costOfThrow * depthOf(lua));
}

/// The stack holds `below` values, then true, then the results or the error.
int finishProtectedCall(lua_State* lua, int status, lua_KContext below) {
    passOnAbort(lua, status);
    if (status != LUA_OK && status != LUA_YIELD) {
        lua_pushboolean(lua, 0);
        lua_replace(lua, static_cast<int>(below) + 1);
    }
    return lua_gettop(lua) - static_cast<int>(below);
}

int protectedCall(lua_State* lua) {
    luaL_checkany(lua, 1);
    checkDepth(lua);
    lua_pushboolean(lua, 1);
    lua_insert(lua, 1);
    return finishProtectedCall(lua, lua_pcallk(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0, 0, finishProtectedCall), 0);
}

/// An abort is raised inside the hook, where Lua counts no instructions, so the author's handler must not see it.
int handleUnlessAborted(lua_State* lua) {
    if (!coreOf(lua).abort) {
        payIfOverflow(lua);
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        lua_call(lua, 1, 1);
    }
    return 1;
}

int protectedCallWithHandler(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    checkDepth(lua);
    lua_pushvalue(lua, 2);
    lua_remove(lua, 2);
    lua_pushcclosure(lua, handleUnlessAborted, 1);
    lua_pushboolean(lua, 1);
    lua_rotate(lua, 1, 2);
    return finishProtectedCall(lua, lua_pcallk(lua, lua_gettop(lua) - 3, LUA_MULTRET, 1, 1, finishProtectedCall), 1);
}

lua_State* authorsThread(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTHREAD);
    lua_State* thread = lua_tothread(lua, 1);
    if (kindOf(thread) != ThreadKind::Author) {
        raise(lua, "this coroutine is run by the engine, or was stopped by it");
    }
    return thread;
}

int create(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    lua_State* thread = newThread(lua, ThreadKind::Author);
    lua_pushvalue(lua, 1);
    lua_xmove(lua, thread, 1);
    return 1;
}

/// Runs `resume` or `close`. Returns how many results, of which the first tells success, are on top.
int runCoroutine(lua_State* lua, lua_CFunction original) {
    lua_State* thread = authorsThread(lua);
    const int results = original(lua);
    if (lua_status(thread) == LUA_ERRRUN) {
        payIfOverflow(lua);
    }
    coreOf(lua).checkLimits(thread, lua_status(thread));
    spend(lua, costOfThrow);
    return results;
}

int resume(lua_State* lua) {
    return runCoroutine(lua, callOriginal);
}

int closeWith(lua_State* lua, lua_CFunction original) {
    // Lua 5.4.4 does not count these nested calls, and would overflow the C stack.
    int& depth = coreOf(lua).closingDepth;
    const Scoped deeper(depth, depth + 1);
    if (depth > 10) {
        raise(lua, "too many coroutines are closing one another");
    }
    return runCoroutine(lua, original);
}

int close(lua_State* lua) {
    return closeWith(lua, callOriginal);
}

/// Leaves false and the final error on top, as `coroutine.close` does.
int closeFailed(lua_State* lua) {
    lua_State* thread = lua_tothread(lua, 1);
    lua_resetthread(thread);
    lua_pushboolean(lua, 0);
    lua_xmove(thread, lua, 1);
    return 2;
}

/// Its upvalues are Lua's `resume` and the thread.
int resumeWrapped(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_insert(lua, 1);
    lua_State* thread = lua_tothread(lua, 1);
    const int results = resume(lua);
    if (lua_toboolean(lua, -results) != 0) {
        return results - 1;
    }
    if (lua_status(thread) > LUA_YIELD) {
        closeWith(lua, closeFailed);
    }
    return lua_error(lua);
}

int wrap(lua_State* lua) {
    create(lua);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, -2);
    lua_pushcclosure(lua, resumeWrapped, 2);
    return 1;
}

int yield(lua_State* lua) {
    if (kindOf(lua) != ThreadKind::Author) {
        raise(lua, "coroutine.yield works only inside a coroutine of your own");
    }
    return lua_yield(lua, lua_gettop(lua));
}

int isYieldable(lua_State* lua) {
    lua_State* thread = lua_isthread(lua, 1) ? lua_tothread(lua, 1) : lua;
    lua_pushboolean(lua, kindOf(thread) == ThreadKind::Author ? lua_isyieldable(thread) : 0);
    return 1;
}

} // namespace

void replaceErrorCatchers(lua_State* lua) {
    replaceFunctions(lua, LUA_GNAME, {{"pcall", protectedCall}, {"xpcall", protectedCallWithHandler}});
    // `wrap` builds on the original `resume`.
    lua_getglobal(lua, "coroutine");
    lua_getfield(lua, -1, "resume");
    lua_setfield(lua, -2, "wrap");
    lua_pop(lua, 1);
    replaceFunctions(lua, "coroutine",
                     {{"close", close},
                      {"create", create},
                      {"isyieldable", isYieldable},
                      {"resume", resume},
                      {"wrap", wrap},
                      {"yield", yield}});
}

} // namespace diorama::lua
