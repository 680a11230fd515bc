#include "script/lua/sandbox/libraries.h"

namespace diorama::lua {
namespace {

/// A library function gets its age when first seen, which must not be left to the order of a hash table.
constexpr const char* meetEveryFunction = R"(
    local iterators = { ipairs(_G), utf8.codes(""), (utf8.codes("", true)) }
    for _, library in ipairs { _G, coroutine, math, string, table, utf8, getmetatable(""), iterators } do
        for _, member in pairs(library) do tostring(member) end
    end)";

} // namespace

void openLibraries(lua_State* lua) {
    for (const auto& [name, open] :
         {luaL_Reg{LUA_GNAME, luaopen_base}, luaL_Reg{"coroutine", luaopen_coroutine}, luaL_Reg{"math", luaopen_math},
          luaL_Reg{"string", luaopen_string}, luaL_Reg{"table", luaopen_table}, luaL_Reg{"utf8", luaopen_utf8}}) {
        luaL_requiref(lua, name, open, 1);
        lua_pop(lua, 1);
    }
    for (const auto replace : {replaceErrorCatchers, replaceIteration, replaceMath, replacePatterns,
                               replacePowerOperator, replaceStrings, replaceTables, replaceBasics}) {
        replace(lua);
    }
    Core& core = coreOf(lua);
    const Scoped unlimited(core.settings.instructionsPerTick, limits::scriptInstructions);
    luaL_loadstring(lua, meetEveryFunction);
    lua_call(lua, 0, 0);
}

void replaceFunctions(lua_State* lua, const char* library, std::initializer_list<luaL_Reg> functions) {
    lua_getglobal(lua, library);
    for (const auto& [name, function] : functions) {
        if (function != nullptr) {
            lua_getfield(lua, -1, name);
            lua_pushcclosure(lua, function, 1);
        } else {
            lua_pushnil(lua);
        }
        lua_setfield(lua, -2, name);
    }
    lua_pop(lua, 1);
}

int callOriginal(lua_State* lua) {
    // In our own frame, so that its messages name the function and the author's line.
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

} // namespace diorama::lua
