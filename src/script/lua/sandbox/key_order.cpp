#include "script/lua/sandbox/key_order.h"

#include "script/lua/sandbox/libraries.h"
#include "script/lua/values.h"

#include <algorithm>
#include <bit>

namespace diorama::lua {
namespace {

/// Where a key stands among all keys.
struct Rank {
    enum class Kind { Number, String, Boolean, Object };

    Kind kind = Kind::Number;
    double number = 0;
    /// These two part the large numbers that round to one double.
    bool isFloat = false;
    lua_Integer whole = 0;
    std::string_view text;

    std::partial_ordering operator<=>(const Rank&) const = default;
};

Rank rankOf(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        return {Rank::Kind::Number, lua_tonumber(lua, index), lua_isinteger(lua, index) == 0,
                lua_tointeger(lua, index)};
    case LUA_TSTRING:
        coreOf(lua).spent += std::ssize(viewOf(lua, index)) / bytesPerInstruction;
        return {.kind = Rank::Kind::String, .text = viewOf(lua, index)};
    case LUA_TBOOLEAN:
        return {.kind = Rank::Kind::Boolean, .whole = lua_toboolean(lua, index)};
    default:
        return {.kind = Rank::Kind::Object, .whole = static_cast<lua_Integer>(identityOf(lua, index).age)};
    }
}

std::int64_t costOfSorting(std::size_t keys) {
    return static_cast<std::int64_t>(keys * std::bit_width(keys));
}

/// Pushes the first key after `position` that is still in the table, and its value. Returns its position, or 0.
lua_Integer pushEntryAfter(lua_State* lua, int table, int keys, lua_Integer position) {
    while (lua_rawgeti(lua, keys, ++position) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, table) != LUA_TNIL) {
            return position;
        }
        lua_pop(lua, 2);
    }
    return 0;
}

/// Its upvalues are the table, its keys and the position reached.
int stepPairs(lua_State* lua) {
    const lua_Integer position =
        pushEntryAfter(lua, lua_upvalueindex(1), lua_upvalueindex(2), lua_tointeger(lua, lua_upvalueindex(3)));
    if (position == 0) {
        return 1;
    }
    lua_pushinteger(lua, position);
    lua_replace(lua, lua_upvalueindex(3));
    return 2;
}

int pairs(lua_State* lua) {
    lua_settop(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_insert(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushvalue(lua, 1);
    pushSortedKeys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, stepPairs, 3);
    lua_insert(lua, 1);
    lua_pushnil(lua);
    spend(lua, 0);
    return 3;
}

/// Needs no sorting, so asking whether a table is empty stays cheap.
int pushFirstEntry(lua_State* lua) {
    std::optional<Rank> least;
    lua_settop(lua, 2);
    for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
        lua_pop(lua, 1);
        ++coreOf(lua).spent;
        if (const Rank rank = rankOf(lua, 3); !least || rank < *least) {
            least = rank;
            lua_copy(lua, 3, 2);
        }
    }
    spend(lua, 0);
    lua_pushvalue(lua, 2);
    lua_rawget(lua, 1);
    return least ? 2 : 1;
}

/// With the arguments of `next` and the table of walks on the stack, pushes the sorted keys and returns the position
/// of the key given. A walk keeps its keys, with its position at index 0, or each step would have to sort again.
lua_Integer pushWalk(lua_State* lua) {
    lua_pushvalue(lua, 1);
    if (lua_rawget(lua, 3) == LUA_TTABLE) {
        lua_rawgeti(lua, 4, 0);
        const lua_Integer position = lua_tointeger(lua, -1);
        lua_rawgeti(lua, 4, position);
        if (lua_rawequal(lua, 2, -1) != 0) {
            lua_settop(lua, 4);
            return position;
        }
    }
    lua_settop(lua, 3);
    pushSortedKeys(lua, 1);
    const Rank given = rankOf(lua, 2);
    lua_Integer position = 0;
    while (lua_rawgeti(lua, 4, position + 1) != LUA_TNIL && rankOf(lua, 5) <= given) {
        ++position;
        lua_pop(lua, 1);
    }
    lua_settop(lua, 4);
    return position;
}

void rememberWalk(lua_State* lua, lua_Integer position) {
    lua_pushvalue(lua, 1);
    if (position > 0) {
        lua_pushinteger(lua, position);
        lua_rawseti(lua, 4, 0);
        lua_pushvalue(lua, 4);
    } else {
        lua_pushnil(lua);
    }
    lua_rawset(lua, 3);
}

int next(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    pushWeakTable(lua, "diorama.walks");
    if (lua_isnil(lua, 2)) {
        rememberWalk(lua, 0);
        return pushFirstEntry(lua);
    }
    const lua_Integer position = pushEntryAfter(lua, 1, 4, pushWalk(lua));
    rememberWalk(lua, position);
    spend(lua, 0);
    return position > 0 ? 2 : 1;
}

} // namespace

lua_Integer pushSortedKeys(lua_State* lua, int table) {
    Core& core = coreOf(lua);
    std::vector<std::pair<Rank, lua_Integer>> ranks;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        lua_copy(lua, -2, -1);
        ranks.emplace_back(rankOf(lua, -1), std::ssize(ranks) + 1);
        lua_rawseti(lua, -3, std::ssize(ranks));
        // Millions of keys would take seconds and gigabytes to sort.
        if (core.isInLua && costOfSorting(ranks.size()) > core.settings.instructionsPerTick) {
            core.spend(lua, costOfSorting(ranks.size()));
        }
    }
    core.spent += costOfSorting(ranks.size());
    if (std::is_sorted(ranks.begin(), ranks.end())) {
        return std::ssize(ranks);
    }
    std::sort(ranks.begin(), ranks.end());
    lua_createtable(lua, static_cast<int>(ranks.size()), 0);
    lua_Integer position = 0;
    for (const auto& [rank, found] : ranks) {
        lua_rawgeti(lua, -2, found);
        lua_rawseti(lua, -2, ++position);
    }
    lua_remove(lua, -2);
    return position;
}

Entries sortedEntries(lua_State* lua, int table, std::size_t count) {
    const auto anyAt = [&](int index) {
        return lua_type(lua, index) < LUA_TTABLE ? Any(plainAt(lua, index)) : Any(Ref(lua, index));
    };
    std::vector<std::pair<Rank, std::size_t>> ranks;
    ranks.reserve(count);
    Entries found;
    found.reserve(count);
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        ranks.emplace_back(rankOf(lua, -2), found.size());
        found.emplace_back(anyAt(-2), anyAt(-1));
    }
    coreOf(lua).spent += costOfSorting(ranks.size());
    if (std::is_sorted(ranks.begin(), ranks.end())) {
        return found;
    }
    std::sort(ranks.begin(), ranks.end());
    Entries sorted;
    sorted.reserve(found.size());
    for (const auto& [rank, index] : ranks) {
        sorted.push_back(std::move(found[index]));
    }
    return sorted;
}

void replaceIteration(lua_State* lua) {
    replaceFunctions(lua, LUA_GNAME, {{"next", next}, {"pairs", pairs}});
}

} // namespace diorama::lua
