#include "script/lua/sandbox/libraries.h"

#include <algorithm>
#include <cstring>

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

/// Where sizes have 32 bits, Lua would cut a larger position down to its low bits, and read outside the string.
void clampPosition(lua_State* lua, int argument) {
    if (lua_tointeger(lua, argument) > INT32_MAX) {
        lua_pushinteger(lua, INT32_MAX);
        lua_replace(lua, argument);
    }
}

int substring(lua_State* lua) {
    clampPosition(lua, 2);
    return callOriginal(lua);
}

int bytesOfText(lua_State* lua) {
    clampPosition(lua, 2);
    return payForResults(lua);
}

/// Spells out the sizes that would otherwise be those of the machine's C types.
int packAlikeEverywhere(lua_State* lua) {
    const std::string_view given = checkView(lua, 1);
    std::string layout;
    for (std::size_t at = 0; at < given.size(); ++at) {
        const char option = given[at];
        const bool isBare = given.find_first_not_of("0123456789", at + 1) == at + 1 || at + 1 == given.size();
        layout += option == 'l' ? "i8" : option == 'L' || option == 'T' ? "I8" : std::string(1, option);
        layout += option == 's' && isBare ? "8" : "";
    }
    pushView(lua, layout);
    lua_replace(lua, 1);
    for (int argument = 2; argument <= lua_gettop(lua); ++argument) {
        dropSignOfNan(lua, argument);
    }
    return payForReading(lua);
}

int unpackAlikeEverywhere(lua_State* lua) {
    clampPosition(lua, 3);
    return packAlikeEverywhere(lua);
}

int countCharacters(lua_State* lua) {
    spend(lua, std::ssize(checkView(lua, 1)) / 4);
    return callOriginal(lua);
}

/// The original makes one copy at a time, even of nothing.
int repeat(lua_State* lua) {
    const std::string_view text = checkView(lua, 1);
    const lua_Integer count = luaL_checkinteger(lua, 2);
    const std::string_view separator = lua_isnoneornil(lua, 3) ? "" : checkView(lua, 3);
    const std::size_t period = text.size() + separator.size();
    if (count <= 0 || period == 0) {
        lua_pushliteral(lua, "");
        return 1;
    }
    // A size that is cut down to this is still refused as too much memory.
    const std::uint64_t mostTimes = (std::size_t{1} << 31U) / period;
    const std::size_t size =
        static_cast<std::size_t>(std::min<std::uint64_t>(count, mostTimes)) * period - separator.size();
    luaL_Buffer result;
    char* bytes = luaL_buffinitsize(lua, &result, size);
    const std::size_t first = text.copy(bytes, size);
    for (std::size_t done = first + separator.copy(bytes + first, size - first); done < size; done *= 2) {
        std::memcpy(bytes + done, bytes, std::min(done, size - done));
    }
    luaL_pushresultsize(&result, size);
    spend(lua, static_cast<std::int64_t>(size) / bytesPerInstruction);
    return 1;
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
        spend(lua, layout[at] != '%' ? costOfText(lua, argument) : 0);
        dropSignOfNan(lua, argument);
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
                      {"byte", bytesOfText},
                      {"format", format},
                      {"pack", packAlikeEverywhere},
                      {"packsize", packAlikeEverywhere},
                      {"rep", repeat},
                      {"sub", substring},
                      {"unpack", unpackAlikeEverywhere}});
    replaceFunctions(lua, "utf8", {{"codepoint", payForResults}, {"len", countCharacters}, {"offset", payForReading}});
}

} // namespace diorama::lua
