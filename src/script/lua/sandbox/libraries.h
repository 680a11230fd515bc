#pragma once

#include "script/lua/core.h"

#include <initializer_list>

/// Lua's standard libraries, less what reaches the system, and with our own version of whatever could run for ever
/// or differ between runs.
namespace diorama::lua {

void openLibraries(lua_State* lua);

/// Puts functions into a library. Each can run the one that it replaces with `callOriginal`; a null one is removed.
void replaceFunctions(lua_State* lua, const char* library, std::initializer_list<luaL_Reg> functions);
int callOriginal(lua_State* lua);

/// The instructions that writing a real number as text counts as.
inline constexpr std::int64_t costOfConversion = 32;
/// The same for the value at `index`.
[[nodiscard]] std::int64_t costOfText(lua_State* lua, int index);

/// Pushes what `tostring` gives.
std::string_view pushText(lua_State* lua, int index);
/// Pushes what stands for the address of a table, function or thread.
void pushLabel(lua_State* lua, int index);

/// Returns the source with each `^` rewritten, on the same lines, so that it is worked out by the engine.
[[nodiscard]] std::string withOwnPowers(std::string_view source);

void replaceBasics(lua_State* lua);
void replaceErrorCatchers(lua_State* lua);
void replaceIteration(lua_State* lua);
void replaceMath(lua_State* lua);
void replacePatterns(lua_State* lua);
void replacePowerOperator(lua_State* lua);
void replaceStrings(lua_State* lua);
void replaceTables(lua_State* lua);

/// Processors differ on the sign of a sum that is not a number, so it must not be shown.
void dropSignOfNan(lua_State* lua, int index);

} // namespace diorama::lua
