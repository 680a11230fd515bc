#pragma once

#include "script/lua/core.h"

namespace diorama::lua {

/// Pushes an array of a table's keys, in the order of `pairs`, and returns their number. `table` is absolute.
lua_Integer pushSortedKeys(lua_State* lua, int table);
/// Returns a table's `count` entries in that order, and leaves no garbage in Lua.
[[nodiscard]] Entries sortedEntries(lua_State* lua, int table, std::size_t count);

} // namespace diorama::lua
