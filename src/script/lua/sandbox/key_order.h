#pragma once

#include "script/lua/core.h"

namespace diorama::lua {

/// Pushes an array of a table's keys, in the order of `pairs`, and returns their number. `table` is absolute.
lua_Integer pushSortedKeys(lua_State* lua, int table);

} // namespace diorama::lua
