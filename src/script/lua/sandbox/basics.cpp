#include "base/text.h"
#include "script/lua/load_text.h"
#include "script/lua/sandbox/libraries.h"

#include <fmt/core.h>

#include <cmath>
#include <limits>

namespace diorama::lua {
namespace {

int toString(lua_State* lua) {
    luaL_checkany(lua, 1);
    pushText(lua, 1);
    return 1;
}

int print(lua_State* lua) {
    Core& core = coreOf(lua);
    std::string line;
    for (int argument = 1; argument <= lua_gettop(lua); ++argument) {
        const std::string_view text = pushText(lua, argument);
        // Dear, so that a runaway loop prints thousands of lines and not millions.
        core.spend(lua, 1000 + std::ssize(text));
        line.append(argument > 1 ? "\t" : "").append(text);
        lua_pop(lua, 1);
    }
    core.spend(lua, 1000);
    if (core.settings.print) {
        core.settings.print(line);
    }
    return 0;
}

int isNotGreater(lua_State* lua) {
    lua_pushboolean(lua, lua_compare(lua, 2, 1, LUA_OPLT) == 0 ? 1 : 0);
    return 1;
}

/// Only some builds of Lua 5.4 work out `<=` from `__lt` by themselves.
void completeOrder(lua_State* lua, int metatable) {
    lua_pushliteral(lua, "__lt");
    const bool isOrdered = lua_rawget(lua, metatable) != LUA_TNIL;
    lua_pushliteral(lua, "__le");
    if (isOrdered && lua_rawget(lua, metatable) == LUA_TNIL) {
        lua_pushliteral(lua, "__le");
        lua_pushcfunction(lua, isNotGreater);
        lua_rawset(lua, metatable);
    }
}

int setMetatable(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_isnil(lua, 2) || lua_istable(lua, 2), 2, "nil or table");
    if (luaL_getmetafield(lua, 1, "__metatable") != LUA_TNIL) {
        raise(lua, "cannot change a protected metatable");
    }
    for (const char* field : {"__gc", "__mode"}) {
        lua_pushstring(lua, field);
        if (lua_istable(lua, 2) && lua_rawget(lua, 2) != LUA_TNIL) {
            raise(lua, fmt::format("{} is not allowed: its effect would differ from run to run", field));
        }
    }
    if (lua_istable(lua, 2)) {
        completeOrder(lua, 2);
    }
    lua_settop(lua, 2);
    attachMetatable(lua, 1);
    return 1;
}

/// A global that was ever assigned during the load, even to nil, may be assigned again.
void admitGlobal(lua_State* lua, int key) {
    Core& core = coreOf(lua);
    const std::string name(pushText(lua, key));
    lua_pop(lua, 1);
    if (!core.isSealed) {
        core.spend(lua, 100 + std::ssize(name));
        declareGlobal(lua, name);
    } else if (!isGlobalDeclared(lua, name)) {
        raise(lua, fmt::format("cannot make the new global {} once the scripts are loaded; declare it \"local\"",
                               inQuotes(name)));
    }
}

int rawSet(lua_State* lua) {
    luaL_checkany(lua, 3);
    lua_settop(lua, 3);
    lua_pushglobaltable(lua);
    lua_pushvalue(lua, 2);
    if (lua_rawequal(lua, 1, 4) != 0 && lua_rawget(lua, 1) == LUA_TNIL) {
        admitGlobal(lua, 2);
    }
    lua_settop(lua, 3);
    return callOriginal(lua);
}

/// Text only, and under a name that cannot pass for one of the author's files.
int load(lua_State* lua) {
    const std::string_view source = checkView(lua, 1);
    const bool hasEnvironment = !lua_isnone(lua, 4);
    spend(lua, 2 * std::ssize(source));
    const int status = loadText(lua, source, "=(load)");
    if (status != LUA_OK) {
        coreOf(lua).checkLimits(lua, status);
        spend(lua, status == tookTooLong ? coreOf(lua).settings.instructionsPerTick : 0);
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    if (hasEnvironment) {
        lua_pushvalue(lua, 4);
        lua_setupvalue(lua, -2, 1);
    }
    return 1;
}

void guardGlobals(lua_State* lua) {
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        declareGlobal(lua, viewOf(lua, -2));
    }
    lua_newtable(lua);
    lua_getglobal(lua, "rawset");
    lua_setfield(lua, -2, "__newindex");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

} // namespace

std::int64_t costOfText(lua_State* lua, int index) {
    if (lua_type(lua, index) == LUA_TSTRING) {
        return 1;
    }
    return lua_isinteger(lua, index) != 0 ? costOfConversion / 4 : costOfConversion;
}

void pushLabel(lua_State* lua, int index) {
    Identity& identity = identityOf(lua, index);
    if (identity.label == 0) {
        identity.label = ++coreOf(lua).newest.label;
    }
    pushView(lua, fmt::format("0x{:08x}", identity.label));
}

void dropSignOfNan(lua_State* lua, int index) {
    if (lua_type(lua, index) == LUA_TNUMBER && std::isnan(lua_tonumber(lua, index))) {
        index = lua_absindex(lua, index);
        lua_pushnumber(lua, std::numeric_limits<double>::quiet_NaN());
        lua_replace(lua, index);
    }
}

std::string_view pushText(lua_State* lua, int index) {
    spend(lua, costOfText(lua, index));
    dropSignOfNan(lua, index);
    const int top = lua_gettop(lua);
    if (lua_type(lua, index) < LUA_TTABLE || luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
        lua_settop(lua, top);
        luaL_tolstring(lua, index, nullptr);
        return viewOf(lua, -1);
    }
    if (luaL_getmetafield(lua, index, "__name") != LUA_TSTRING) {
        lua_settop(lua, top);
        lua_pushstring(lua, luaL_typename(lua, index));
    }
    lua_pushliteral(lua, ": ");
    pushLabel(lua, index);
    lua_concat(lua, 3);
    return viewOf(lua, -1);
}

void replaceBasics(lua_State* lua) {
    replaceFunctions(lua, LUA_GNAME,
                     {{"collectgarbage", nullptr},
                      {"dofile", nullptr},
                      {"loadfile", nullptr},
                      {"warn", nullptr},
                      {"load", load},
                      {"print", print},
                      {"rawset", rawSet},
                      {"setmetatable", setMetatable},
                      {"tostring", toString}});
    guardGlobals(lua);
}

} // namespace diorama::lua
