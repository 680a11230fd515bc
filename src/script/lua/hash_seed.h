#pragma once

#include <lua.hpp>

namespace diorama::lua {

/// Does what `lua_newstate` does, but strings hash the same on every run. Lua seeds their hashes from the clock, and
/// scripts can see that: it decides when a table is rebuilt, and so what `#` gives for a list with holes.
[[nodiscard]] lua_State* newStateWithFixedSeed(lua_Alloc allocate, void* owner);

} // namespace diorama::lua
