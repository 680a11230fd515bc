// The Lua of the web player exports no function that takes a varying number of arguments. This is the only one that the
// engine calls, and Lua's own `collectgarbage` does the same work.

#include <lua.hpp>

#include <cstdlib>

namespace {

lua_CFunction findCollectGarbage() {
    const auto allocate = [](void*, void* block, std::size_t, std::size_t size) -> void* {
        if (size == 0) {
            std::free(block);
            return nullptr;
        }
        return std::realloc(block, size);
    };
    lua_State* scratch = lua_newstate(allocate, nullptr);
    luaopen_base(scratch);
    lua_getfield(scratch, -1, "collectgarbage");
    const lua_CFunction function = lua_tocfunction(scratch, -1);
    lua_close(scratch);
    return function;
}

} // namespace

/// Knows only `LUA_GCSTOP` and `LUA_GCCOLLECT`.
int lua_gc(lua_State* lua, int what, ...) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    static const lua_CFunction collectGarbage = findCollectGarbage();
    lua_pushcfunction(lua, collectGarbage);
    lua_pushstring(lua, what == LUA_GCSTOP ? "stop" : "collect");
    lua_call(lua, 1, 0);
    return 0;
}
