#include "script/lua/sandbox/libraries.h"

namespace diorama::lua {
namespace {

// Making a long string is paid for where it is allocated. These pay for the rest.

int payForResults(lua_State* lua) {
    const int results = callOriginal(lua);
    spend(lua, results);
    return results;
}

int payForReading(lua_State* lua) {
    for (int argument = 1; argument <= lua_gettop(lua); ++argument) {
        if (lua_type(lua, argument) == LUA_TSTRING) {
            spend(lua, std::ssize(viewOf(lua, argument)) / bytesPerInstruction);
        }
    }
    return payForResults(lua);
}

int repeat(lua_State* lua) {
    // The original would copy nothing, as many times as it is asked to.
    const bool hasSeparator = !lua_isnoneornil(lua, 3) && !checkView(lua, 3).empty();
    if (checkView(lua, 1).empty() && luaL_checkinteger(lua, 2) > 0 && !hasSeparator) {
        lua_settop(lua, 1);
        return 1;
    }
    return payForResults(lua);
}

/// Turns each argument that would show an address into text first.
int format(lua_State* lua) {
    std::string layout(checkView(lua, 1));
    spend(lua, std::ssize(layout));
    int argument = 1;
    for (std::size_t at = layout.find('%'); at != std::string::npos; at = layout.find('%', at + 1)) {
        at = layout.find_first_not_of("-+ #.0123456789", at + 1);
        if (at == std::string::npos || (layout[at] != '%' && ++argument > lua_gettop(lua))) {
            break;
        }
        if (layout[at] == 's') {
            pushText(lua, argument);
            lua_replace(lua, argument);
        } else if (layout[at] == 'p') {
            layout[at] = 's';
            if (lua_type(lua, argument) >= LUA_TTABLE) {
                pushLabel(lua, argument);
            } else {
                lua_pushliteral(lua, "(null)");
            }
            lua_replace(lua, argument);
        }
    }
    pushView(lua, layout);
    lua_replace(lua, 1);
    return payForReading(lua);
}

} // namespace

void replaceStrings(lua_State* lua) {
    replaceFunctions(lua, LUA_GNAME, {{"tonumber", payForReading}});
    replaceFunctions(lua, "string",
                     {{"dump", nullptr},
                      {"byte", payForResults},
                      {"format", format},
                      {"pack", payForReading},
                      {"packsize", payForReading},
                      {"rep", repeat},
                      {"unpack", payForReading}});
    replaceFunctions(lua, "utf8", {{"codepoint", payForResults}, {"len", payForReading}, {"offset", payForReading}});
}

} // namespace diorama::lua
