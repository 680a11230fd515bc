#include "script/lua/table_view.h"

#include "script/lua/core.h"

#include <algorithm>

namespace diorama::lua {

void Entry::read(lua_State* lua, int index) {
    const int kind = lua_type(lua, index);
    type = lua_typename(lua, kind);
    if (kind == LUA_TNUMBER) {
        number = lua_tonumber(lua, index);
        whole = lua_isinteger(lua, index) != 0 ? std::optional<std::int64_t>(lua_tointeger(lua, index)) : std::nullopt;
    } else if (kind == LUA_TSTRING) {
        text = viewOf(lua, index);
    } else {
        boolean = lua_toboolean(lua, index) != 0;
    }
}

TableView::TableView(lua_State* lua, int index) : lua_(lua), index_(index) {
    constexpr std::size_t usualEntries = 8;
    named.reserve(usualEntries);
    luaL_checkstack(lua, 2, nullptr);
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
        const bool isNamed = lua_type(lua, -2) == LUA_TSTRING;
        if (!isNamed && lua_isinteger(lua, -2) != 0) {
            positions.push_back(lua_tointeger(lua, -2));
        } else {
            Entry& entry = named.emplace_back();
            entry.key = isNamed ? viewOf(lua, -2) : "?";
            entry.read(lua, -1);
        }
    }
    std::ranges::sort(positions);
    spend(lua, std::ssize(named) + std::ssize(positions));
}

std::optional<TableView> TableView::push(std::int64_t position, Entry& element) const {
    const bool isTable = lua_rawgeti(lua_, index_, position) == LUA_TTABLE;
    element.read(lua_, -1);
    return isTable ? std::optional(TableView(lua_, lua_gettop(lua_))) : std::nullopt;
}

void TableView::pop() const {
    lua_pop(lua_, 1);
}

} // namespace diorama::lua
