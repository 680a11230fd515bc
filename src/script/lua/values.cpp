#include "script/lua/values.h"

#include "base/text.h"
#include "script/lua/sandbox/key_order.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace diorama::lua {
namespace {

/// A few tables that each hold the next one twice stand for more values than any memory holds.
constexpr std::size_t mostValues = 1'000'000;

class ValueReader {
public:
    ValueReader(lua_State* lua, std::string_view name) : lua_(lua), name_(name) {}

    std::expected<Value, std::string> read(int index) {
        const std::size_t size = lua_type(lua_, index) == LUA_TSTRING ? viewOf(lua_, index).size() : 0;
        textBytes_ += size;
        coreOf(lua_).spent += 1 + static_cast<std::int64_t>(size) / bytesPerInstruction;
        if (++values_ > mostValues || textBytes_ > limits::textBytes) {
            return tooLarge();
        }
        if (lua_istable(lua_, index)) {
            return readTable(lua_absindex(lua_, index));
        }
        if (lua_type(lua_, index) > LUA_TTABLE) {
            return notPlain(fmt::format("is a {}", luaL_typename(lua_, index)));
        }
        return plainAt(lua_, index);
    }

private:
    std::expected<Value, std::string> readTable(int table) {
        const void* address = lua_topointer(lua_, table);
        if (std::ranges::find(open_, address) != open_.end()) {
            return std::unexpected(path() + " leads back to a table that contains it");
        }
        if (std::ssize(open_) >= limits::nesting || lua_checkstack(lua_, LUA_MINSTACK) == 0) {
            return std::unexpected(fmt::format("{} is nested deeper than the limit of {}", name_, limits::nesting));
        }
        if (luaL_getmetafield(lua_, table, "__metatable") != LUA_TNIL) {
            return notPlain("is an object");
        }
        open_.push_back(address);
        auto entries = readEntries(table);
        open_.pop_back();
        if (!entries) {
            return std::unexpected(entries.error());
        }
        return isSequence(*entries) ? Value(elementsOf(std::move(*entries))) : Value(std::move(*entries));
    }

    std::expected<Dictionary, std::string> readEntries(int table) {
        // Asked first, since sorting them would take seconds.
        if (values_ + 2 * countKeys(lua_, table) > mostValues) {
            return tooLarge();
        }
        Dictionary entries;
        const lua_Integer count = pushSortedKeys(lua_, table);
        for (lua_Integer at = 1; at <= count; ++at) {
            const int type = lua_rawgeti(lua_, -1, at);
            if (type != LUA_TSTRING && type != LUA_TNUMBER && type != LUA_TBOOLEAN) {
                return std::unexpected(fmt::format("{} has a {} as a key; use strings, numbers or booleans", path(),
                                                   lua_typename(lua_, type)));
            }
            auto key = read(-1);
            if (!key) {
                return std::unexpected(key.error());
            }
            lua_rawget(lua_, table);
            keys_.push_back(&*key);
            auto value = read(-1);
            keys_.pop_back();
            if (!value) {
                return std::unexpected(value.error());
            }
            lua_pop(lua_, 1);
            entries.emplace_back(std::move(*key), std::move(*value));
        }
        lua_pop(lua_, 1);
        return entries;
    }

    [[nodiscard]] std::unexpected<std::string> tooLarge() const {
        return std::unexpected(fmt::format("{} is over the limit of {} values or {} MB of text", name_, mostValues,
                                           limits::textBytes / limits::megabyte));
    }

    static bool isSequence(const Dictionary& entries) {
        std::int64_t position = 0;
        return std::ranges::all_of(entries, [&](const auto& entry) { return entry.first == Value(++position); });
    }

    static Array elementsOf(Dictionary entries) {
        Array elements;
        elements.reserve(entries.size());
        for (auto& entry : entries) {
            elements.push_back(std::move(entry.second));
        }
        return elements;
    }

    [[nodiscard]] std::string path() const {
        std::string text(name_);
        for (const Value* key : keys_) {
            const auto* word = key->as<std::string>();
            text += '[' + (word != nullptr ? inQuotes(*word) : toText(*key)) + ']';
        }
        return text;
    }

    [[nodiscard]] std::unexpected<std::string> notPlain(std::string_view fault) const {
        return std::unexpected(
            fmt::format("{} {}; only booleans, numbers, strings and tables of them will do", path(), fault));
    }

    lua_State* lua_;
    std::string_view name_;
    std::vector<const void*> open_;
    std::vector<const Value*> keys_;
    std::size_t values_ = 0;
    std::size_t textBytes_ = 0;
};

void pushTable(lua_State* lua, const Array& elements) {
    lua_createtable(lua, static_cast<int>(elements.size()), 0);
    lua_Integer position = 0;
    for (const Value& element : elements) {
        pushValue(lua, element);
        lua_rawseti(lua, -2, ++position);
    }
}

void pushTable(lua_State* lua, const Dictionary& entries) {
    lua_newtable(lua);
    for (const auto& [key, element] : entries) {
        if (!key.isNull() && !std::isnan(key.number().value_or(0))) {
            pushValue(lua, key);
            pushValue(lua, element);
            lua_rawset(lua, -3);
        }
    }
}

} // namespace

Value plainAt(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) != 0;
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) != 0 ? Value(std::int64_t{lua_tointeger(lua, index)})
                                              : Value(lua_tonumber(lua, index));
    case LUA_TSTRING:
        return std::string(viewOf(lua, index));
    default:
        return {};
    }
}

std::size_t countKeys(lua_State* lua, int table) {
    std::size_t keys = 0;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        ++keys;
    }
    return keys;
}

void pushValue(lua_State* lua, const Value& value) {
    luaL_checkstack(lua, 3, nullptr);
    ++coreOf(lua).spent;
    if (const auto* truth = value.as<bool>()) {
        lua_pushboolean(lua, *truth ? 1 : 0);
    } else if (const auto* whole = value.as<std::int64_t>()) {
        lua_pushinteger(lua, *whole);
    } else if (const auto* real = value.as<double>()) {
        lua_pushnumber(lua, *real);
    } else if (const auto* text = value.as<std::string>()) {
        pushView(lua, *text);
    } else if (const auto* elements = value.as<Array>()) {
        pushTable(lua, *elements);
    } else if (const auto* entries = value.as<Dictionary>()) {
        pushTable(lua, *entries);
    } else {
        lua_pushnil(lua);
    }
}

std::expected<Value, std::string> readValue(lua_State* lua, int index, std::string_view name) {
    const int top = lua_gettop(lua);
    auto value = ValueReader(lua, name).read(index);
    lua_settop(lua, top);
    return value;
}

} // namespace diorama::lua
