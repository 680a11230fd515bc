#include "script/lua/sandbox/libraries.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace diorama::lua {
namespace {

/// Pays for a step at every index from `first` to `last` before any is taken.
void spendOnRange(lua_State* lua, lua_Integer first, lua_Integer last) {
    if (last >= first) {
        const lua_Unsigned steps = static_cast<lua_Unsigned>(last) - static_cast<lua_Unsigned>(first);
        spend(lua, static_cast<std::int64_t>(std::min(steps, lua_Unsigned{1} << 48U)));
    }
}

lua_Integer lengthOfArgument(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer length = luaL_len(lua, 1);
    luaL_argcheck(lua, length >= 0 && length < LUA_MAXINTEGER, 1, "length out of range");
    return length;
}

int move(lua_State* lua) {
    const lua_Integer first = luaL_checkinteger(lua, 2);
    spendOnRange(lua, first, luaL_checkinteger(lua, 3));
    return callOriginal(lua);
}

int concat(lua_State* lua) {
    const lua_Integer last = luaL_optinteger(lua, 4, lengthOfArgument(lua));
    spendOnRange(lua, luaL_optinteger(lua, 3, 1), last);
    lua_settop(lua, 3);
    lua_pushinteger(lua, last);
    return callOriginal(lua);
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
    spendOnRange(lua, position, end);
    for (lua_Integer at = end; at > position; --at) {
        lua_geti(lua, 1, at - 1);
        lua_seti(lua, 1, at);
    }
    lua_seti(lua, 1, position);
    return 0;
}

int remove(lua_State* lua) {
    const lua_Integer length = lengthOfArgument(lua);
    lua_Integer at = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, at == length || (at >= 1 && at <= length + 1), 2, "position out of bounds");
    spendOnRange(lua, at, length);
    lua_geti(lua, 1, at);
    for (; at < length; ++at) {
        lua_geti(lua, 1, at + 1);
        lua_seti(lua, 1, at);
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
    std::vector<int> order(length);
    std::iota(order.begin(), order.end(), 1);
    lua_createtable(lua, static_cast<int>(length), 0);
    for (const int at : order) {
        lua_geti(lua, 1, at);
        lua_rawseti(lua, 3, at);
    }
    mergeSort(lua, order);
    lua_Integer position = 0;
    for (const int at : order) {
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
