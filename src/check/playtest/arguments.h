#pragma once

#include "game/playthrough.h"
#include "script/api/api.h"

/// Reading what a playtest gives to its functions. Those that take the call fail it on a bad value.
namespace diorama::playtest {

/// For a message.
[[nodiscard]] std::string shown(const Value& value);
[[nodiscard]] bool isTrue(const lua::Ref& value);

/// The entries of `{ a = 1, b = { c = 2 } }` as "a" and "b.c".
[[nodiscard]] ById<Value> tableOption(lua::Call& call, const Options& options, const char* key);
[[nodiscard]] Vec3 pointOf(lua::Call& call, const MapDefinition& map, const Value& where);
[[nodiscard]] Input inputOf(lua::Call& call, int argument, const ActionList& actions);

/// For the options of `start`: an input file can give items, guests and a position only by carrying a save.
[[nodiscard]] StartOptions asSave(lua::Call& call, const Options& options, const Playthrough& fresh);

} // namespace diorama::playtest
