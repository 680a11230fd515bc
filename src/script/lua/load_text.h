#pragma once

#include "script/lua/core.h"

namespace diorama::lua {

/// Beside the statuses that Lua has.
inline constexpr int tookTooLong = -1;

/// Like `luaL_loadbufferx` for text only, except that it gives up on a source that would take minutes.
[[nodiscard]] int loadText(lua_State* lua, std::string_view source, const std::string& chunkName);

} // namespace diorama::lua
