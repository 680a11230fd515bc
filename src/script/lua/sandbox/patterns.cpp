#include "script/lua/sandbox/libraries.h"
#include "script/lua/sandbox/matcher.h"

#include <algorithm>
#include <climits>

namespace diorama::lua {
namespace {

/// Counted from 0, and past the subject's end if the script asked for that.
std::size_t startArgument(lua_State* lua, std::string_view subject) {
    const lua_Integer given = luaL_optinteger(lua, 3, 1);
    const lua_Integer fromOne = given < 0 ? std::ssize(subject) + given + 1 : given;
    return static_cast<std::size_t>(std::clamp<lua_Integer>(fromOne, 1, INT_MAX) - 1);
}

bool takeAnchor(std::string_view& pattern) {
    const bool isAnchored = pattern.starts_with('^');
    pattern.remove_prefix(isAnchored ? 1 : 0);
    return isAnchored;
}

int giveNil(lua_State* lua) {
    lua_pushnil(lua);
    return 1;
}

int giveSpan(lua_State* lua, std::size_t start, std::size_t end) {
    lua_pushinteger(lua, static_cast<lua_Integer>(start) + 1);
    lua_pushinteger(lua, static_cast<lua_Integer>(end));
    return 2;
}

int findPlain(lua_State* lua, std::string_view subject, std::string_view wanted, std::size_t start) {
    while (start <= subject.size()) {
        const std::size_t candidate = std::min(subject.find(wanted.substr(0, 1), start), subject.size());
        spend(lua, 1 + static_cast<std::int64_t>(candidate - start + wanted.size()) / bytesPerInstruction);
        if (subject.substr(candidate).starts_with(wanted)) {
            return giveSpan(lua, candidate, candidate + wanted.size());
        }
        start = candidate + 1;
    }
    return giveNil(lua);
}

int search(lua_State* lua, bool givesSpan) {
    const std::string_view subject = checkView(lua, 1);
    std::string_view pattern = checkView(lua, 2);
    std::size_t start = startArgument(lua, subject);
    spend(lua, std::ssize(pattern));
    if (givesSpan && (lua_toboolean(lua, 4) != 0 || pattern.find_first_of("^$*+?.([%-") == std::string_view::npos)) {
        return findPlain(lua, subject, pattern, start);
    }
    const std::size_t last = takeAnchor(pattern) ? std::min(start, subject.size()) : subject.size();
    for (Matcher matcher(lua, subject, pattern); start <= last; ++start) {
        if (const auto end = matcher.matchAt(start)) {
            const int span = givesSpan ? giveSpan(lua, start, *end) : 0;
            return span + (givesSpan && !matcher.hasCaptures() ? 0 : matcher.pushCaptures());
        }
    }
    return giveNil(lua);
}

int find(lua_State* lua) {
    return search(lua, true);
}

int match(lua_State* lua) {
    return search(lua, false);
}

/// Its upvalues are the subject, the pattern, where to go on, and whether a match ended there.
int nextMatch(lua_State* lua) {
    const std::string_view subject = viewOf(lua, lua_upvalueindex(1));
    Matcher matcher(lua, subject, viewOf(lua, lua_upvalueindex(2)));
    const auto from = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(3)));
    const bool followsMatch = lua_toboolean(lua, lua_upvalueindex(4)) != 0;
    for (std::size_t start = from; start <= subject.size(); ++start) {
        if (const auto end = matcher.matchAt(start); end && !(followsMatch && end == from)) {
            lua_pushinteger(lua, static_cast<lua_Integer>(*end));
            lua_replace(lua, lua_upvalueindex(3));
            lua_pushboolean(lua, 1);
            lua_replace(lua, lua_upvalueindex(4));
            return matcher.pushCaptures();
        }
    }
    return 0;
}

int matchAll(lua_State* lua) {
    const std::size_t start = startArgument(lua, checkView(lua, 1));
    luaL_checkstring(lua, 2);
    lua_settop(lua, 2);
    lua_pushinteger(lua, static_cast<lua_Integer>(start));
    lua_pushboolean(lua, 0);
    lua_pushcclosure(lua, nextMatch, 4);
    return 1;
}

void addTemplate(lua_State* lua, luaL_Buffer& result, const Matcher& matcher, std::string_view whole) {
    const std::string_view text = viewOf(lua, 3);
    spend(lua, std::ssize(text));
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '%') {
            luaL_addchar(&result, text[at]);
            continue;
        }
        const char escape = ++at < text.size() ? text[at] : '\0';
        if (escape == '%') {
            luaL_addchar(&result, '%');
        } else if (escape == '0') {
            luaL_addlstring(&result, whole.data(), whole.size());
        } else if (escape >= '1' && escape <= '9') {
            matcher.pushCapture(escape - '1');
            luaL_addvalue(&result);
        } else {
            raise(lua, "invalid use of '%' in replacement string");
        }
    }
}

void addReplacement(lua_State* lua, luaL_Buffer& result, const Matcher& matcher, std::string_view whole) {
    if (lua_isstring(lua, 3) != 0) {
        addTemplate(lua, result, matcher, whole);
        return;
    }
    if (lua_istable(lua, 3)) {
        matcher.pushCapture(0);
        lua_gettable(lua, 3);
    } else {
        lua_pushvalue(lua, 3);
        lua_call(lua, matcher.pushCaptures(), 1);
    }
    if (lua_toboolean(lua, -1) == 0) {
        lua_pop(lua, 1);
        pushView(lua, whole);
    } else if (lua_isstring(lua, -1) == 0) {
        raise(lua, std::string("invalid replacement value (a ") + luaL_typename(lua, -1) + ")");
    }
    luaL_addvalue(&result);
}

int substitute(lua_State* lua) {
    const std::string_view subject = checkView(lua, 1);
    std::string_view pattern = checkView(lua, 2);
    luaL_argexpected(lua, lua_isstring(lua, 3) || lua_istable(lua, 3) || lua_isfunction(lua, 3), 3,
                     "string/function/table");
    const lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    const std::size_t last = takeAnchor(pattern) ? 0 : subject.size();
    Matcher matcher(lua, subject, pattern);
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    lua_Integer count = 0;
    std::size_t copied = 0;
    for (std::size_t start = 0; start <= last && count < most;) {
        spend(lua, 1);
        const auto end = matcher.matchAt(start);
        // An empty match right after another does not count.
        if (!end || (count > 0 && end == copied)) {
            ++start;
            continue;
        }
        luaL_addlstring(&result, subject.data() + copied, start - copied);
        addReplacement(lua, result, matcher, subject.substr(start, *end - start));
        ++count;
        start = copied = *end;
    }
    luaL_addlstring(&result, subject.data() + copied, subject.size() - copied);
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    return 2;
}

} // namespace

void replacePatterns(lua_State* lua) {
    replaceFunctions(lua, "string", {{"find", find}, {"gmatch", matchAll}, {"gsub", substitute}, {"match", match}});
}

} // namespace diorama::lua
