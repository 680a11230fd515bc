#pragma once

#include "script/lua/core.h"

namespace diorama::lua {

/// A dictionary's entries under null or NaN, which Lua cannot hold, are left out.
void pushValue(lua_State* lua, const Value& value);

/// Returns a boolean, a number or a string, and null for anything else.
[[nodiscard]] Value plainAt(lua_State* lua, int index);
[[nodiscard]] std::size_t countKeys(lua_State* lua, int table);

/// See `Ref::toValue`.
[[nodiscard]] std::expected<Value, std::string> readValue(lua_State* lua, int index, std::string_view name);

} // namespace diorama::lua
