#include "script/lua/sandbox/libraries.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <numeric>

namespace diorama::lua {
namespace {

/// Stops the script at once if it could never pay for a step at every index from `first` to `last`.
void checkRange(lua_State* lua, lua_Integer first, lua_Integer last) {
    const std::int64_t most = coreOf(lua).settings.instructionsPerTick;
    if (last >= first && std::cmp_greater(static_cast<lua_Unsigned>(last) - static_cast<lua_Unsigned>(first), most)) {
        spend(lua, most + 1);
    }
}

/// Paid for one by one, since a chain of metatables can make each slow.
void copyElement(lua_State* lua, lua_Integer from, int target, lua_Integer to) {
    spend(lua, 3);
    lua_geti(lua, 1, from);
    lua_seti(lua, target, to);
}

lua_Integer lengthOfArgument(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer length = luaL_len(lua, 1);
    luaL_argcheck(lua, length >= 0 && length < LUA_MAXINTEGER, 1, "length out of range");
    return length;
}

int move(lua_State* lua) {
    const lua_Integer first = luaL_checkinteger(lua, 2);
    const lua_Integer last = luaL_checkinteger(lua, 3);
    const lua_Integer to = luaL_checkinteger(lua, 4);
    const int target = lua_isnoneornil(lua, 5) ? 1 : 5;
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checktype(lua, target, LUA_TTABLE);
    checkRange(lua, first, last);
    const lua_Integer count = last >= first ? last - first + 1 : 0;
    luaL_argcheck(lua, count == 0 || to <= LUA_MAXINTEGER - count + 1, 4, "destination wrap around");
    const bool goesBackwards = to > first && to <= last && lua_rawequal(lua, 1, target) != 0;
    for (lua_Integer step = 0; step < count; ++step) {
        const lua_Integer offset = goesBackwards ? count - 1 - step : step;
        copyElement(lua, first + offset, target, to + offset);
    }
    lua_pushvalue(lua, target);
    return 1;
}

int concat(lua_State* lua) {
    const lua_Integer last = luaL_optinteger(lua, 4, lengthOfArgument(lua));
    const lua_Integer first = luaL_optinteger(lua, 3, 1);
    const std::string_view separator = lua_isnoneornil(lua, 2) ? "" : checkView(lua, 2);
    checkRange(lua, first, last);
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    for (lua_Integer offset = 0; last >= first && offset <= last - first; ++offset) {
        luaL_addlstring(&result, separator.data(), offset > 0 ? separator.size() : 0);
        lua_geti(lua, 1, first + offset);
        if (lua_isstring(lua, -1) == 0) {
            raise(lua, fmt::format("invalid value ({}) at index {} in table for 'concat'", luaL_typename(lua, -1),
                                   first + offset));
        }
        spend(lua, 1 + costOfText(lua, -1));
        luaL_addvalue(&result);
    }
    luaL_pushresult(&result);
    return 1;
}

int unpack(lua_State* lua) {
    const int results = callOriginal(lua);
    spend(lua, results);
    return results;
}

// The originals of these two would ask for the length again, and `__len` may give another answer.

int insert(lua_State* lua) {
    const lua_Integer end = lengthOfArgument(lua) + 1;
    if (lua_gettop(lua) != 2 && lua_gettop(lua) != 3) {
        raise(lua, "wrong number of arguments to 'insert'");
    }
    const lua_Integer position = lua_gettop(lua) == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, position >= 1 && position <= end, 2, "position out of bounds");
    checkRange(lua, position, end);
    for (lua_Integer at = end; at > position; --at) {
        copyElement(lua, at - 1, 1, at);
    }
    lua_seti(lua, 1, position);
    return 0;
}

int remove(lua_State* lua) {
    const lua_Integer length = lengthOfArgument(lua);
    lua_Integer at = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, at == length || (at >= 1 && at <= length + 1), 2, "position out of bounds");
    checkRange(lua, at, length);
    lua_geti(lua, 1, at);
    for (; at < length; ++at) {
        copyElement(lua, at + 1, 1, at);
    }
    lua_pushnil(lua);
    lua_seti(lua, 1, at);
    return 1;
}

/// Compares two elements of the copy at index 3.
bool comesBefore(lua_State* lua, int first, int second) {
    const bool hasComparison = !lua_isnil(lua, 2);
    lua_pushvalue(lua, 2);
    lua_rawgeti(lua, 3, first);
    lua_rawgeti(lua, 3, second);
    spend(lua, 1 + (lua_type(lua, -1) == LUA_TSTRING ? std::ssize(viewOf(lua, -1)) / bytesPerInstruction : 0));
    if (hasComparison) {
        lua_call(lua, 2, 1);
    }
    const int before = hasComparison ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_settop(lua, 3);
    return before != 0;
}

/// Our own, because a script sees which comparisons are made, and may answer them inconsistently.
void mergeSort(lua_State* lua, std::span<int> order) {
    if (order.size() < 2) {
        return;
    }
    const std::size_t middle = order.size() / 2;
    mergeSort(lua, order.first(middle));
    mergeSort(lua, order.subspan(middle));
    const std::vector<int> left(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(middle));
    std::size_t right = middle;
    std::size_t filled = 0;
    for (const int element : left) {
        while (right < order.size() && comesBefore(lua, order[right], element)) {
            order[filled++] = order[right++];
        }
        order[filled++] = element;
    }
}

int sort(lua_State* lua) {
    const lua_Integer length = lengthOfArgument(lua);
    lua_settop(lua, 2);
    luaL_argexpected(lua, lua_isnil(lua, 2) || lua_isfunction(lua, 2), 2, "function");
    luaL_argcheck(lua, std::in_range<int>(length), 1, "array too big");
    spend(lua, length * static_cast<lua_Integer>(std::bit_width(static_cast<lua_Unsigned>(length))));
    std::vector<int> order(static_cast<std::size_t>(length));
    std::iota(order.begin(), order.end(), 1);
    lua_createtable(lua, static_cast<int>(length), 0);
    for (const int at : order) {
        spend(lua, 1);
        lua_geti(lua, 1, at);
        lua_rawseti(lua, 3, at);
    }
    mergeSort(lua, order);
    lua_Integer position = 0;
    for (const int at : order) {
        spend(lua, 1);
        lua_rawgeti(lua, 3, at);
        lua_seti(lua, 1, ++position);
    }
    return 0;
}

} // namespace

void replaceTables(lua_State* lua) {
    replaceFunctions(lua, "table",
                     {{"concat", concat},
                      {"insert", insert},
                      {"move", move},
                      {"remove", remove},
                      {"sort", sort},
                      {"unpack", unpack}});
}

} // namespace diorama::lua
