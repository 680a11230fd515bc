#include "script/lua/ref.h"

#include "script/lua/sandbox/key_order.h"
#include "script/lua/values.h"

#include <cmath>

namespace diorama::lua {

struct Ref::Slot {
    /// Pops the value from the main thread.
    explicit Slot(Core& owner)
        : core(owner.weak_from_this()), main(owner.main), type(luaL_typename(main, -1)),
          address(lua_topointer(main, -1)), reference(luaL_ref(main, LUA_REGISTRYINDEX)) {}
    Slot(const Slot&) = delete;
    Slot& operator=(const Slot&) = delete;
    ~Slot() {
        if (!core.expired()) {
            luaL_unref(main, LUA_REGISTRYINDEX, reference);
        }
    }

    /// Only asked whether it has expired: locking it for each use would cost more than the use.
    std::weak_ptr<Core> core;
    lua_State* main;
    std::string_view type;
    const void* address;
    int reference;
};

namespace {

/// Takes a value, and all that is pushed after it, off the stack at the end of a scope.
class Pushed {
public:
    explicit Pushed(lua_State* thread) : lua(thread), index(thread != nullptr ? lua_gettop(thread) : 0) {}
    Pushed(const Pushed&) = delete;
    Pushed& operator=(const Pushed&) = delete;
    ~Pushed() {
        if (lua != nullptr) {
            lua_settop(lua, index - 1);
        }
    }

    [[nodiscard]] bool isTable() const { return lua != nullptr && lua_istable(lua, index); }

    lua_State* lua;
    int index;
};

} // namespace

Ref::Ref(lua_State* lua, int index) {
    if (!lua_isnoneornil(lua, index)) {
        Core& core = coreOf(lua);
        lua_checkstack(lua, 1);
        lua_pushvalue(lua, index);
        lua_xmove(lua, core.main, 1);
        slot_ = std::make_shared<Slot>(core);
    }
}

void Ref::push(lua_State* lua) const {
    luaL_checkstack(lua, 1, nullptr);
    if (!isNil() && slot_->main == coreOf(lua).main) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, slot_->reference);
    } else {
        lua_pushnil(lua);
    }
}

lua_State* Ref::pushed() const {
    if (isNil()) {
        return nullptr;
    }
    push(slot_->main);
    return slot_->main;
}

std::string_view Ref::type() const {
    return isNil() ? "nil" : slot_->type;
}

const void* Ref::address() const {
    return isNil() ? nullptr : slot_->address;
}

bool Ref::isNil() const {
    return !slot_ || slot_->core.expired();
}

std::expected<Value, std::string> Ref::toValue(std::string_view name) const {
    const Pushed self(pushed());
    return self.lua != nullptr ? readValue(self.lua, -1, name) : Value();
}

Ref Ref::get(const Any& key) const {
    const Pushed self(pushed());
    if (!self.isTable()) {
        return {};
    }
    key.push(self.lua);
    lua_rawget(self.lua, self.index);
    return {self.lua, -1};
}

void Ref::set(const Any& key, const Any& value) const {
    const Pushed self(pushed());
    if (!self.isTable()) {
        return;
    }
    key.push(self.lua);
    if (!lua_isnil(self.lua, -1) && !std::isnan(lua_tonumber(self.lua, -1))) {
        value.push(self.lua);
        lua_rawset(self.lua, self.index);
    }
}

std::int64_t Ref::length() const {
    const Pushed self(pushed());
    return self.isTable() ? static_cast<std::int64_t>(lua_rawlen(self.lua, self.index)) : 0;
}

std::vector<Ref> Ref::keys() const {
    const Pushed self(pushed());
    std::vector<Ref> all;
    const lua_Integer count = self.isTable() ? pushSortedKeys(self.lua, self.index) : 0;
    for (lua_Integer at = 1; at <= count; ++at) {
        lua_rawgeti(self.lua, -1, at);
        all.emplace_back(self.lua, -1);
        lua_pop(self.lua, 1);
    }
    return all;
}

std::optional<Entries> Ref::entries(std::size_t most) const {
    const Pushed self(pushed());
    if (!self.isTable()) {
        return Entries();
    }
    const std::size_t count = countKeys(self.lua, self.index);
    return count <= most ? std::optional(sortedEntries(self.lua, self.index, count)) : std::nullopt;
}

bool Ref::isEngineObject() const {
    const Pushed self(pushed());
    return self.isTable() && luaL_getmetafield(self.lua, self.index, "__metatable") != LUA_TNIL &&
           luaL_getmetafield(self.lua, self.index, "__newindex") != LUA_TNIL && lua_iscfunction(self.lua, -1) != 0;
}

std::vector<std::pair<std::string, Ref>> Ref::localsUsed() const {
    const Pushed self(pushed());
    std::vector<std::pair<std::string, Ref>> locals;
    if (!isFunction() || lua_iscfunction(self.lua, self.index) != 0) {
        return locals;
    }
    lua_Debug about{};
    lua_pushvalue(self.lua, self.index);
    lua_getinfo(self.lua, ">S", &about);
    for (int number = 1; const char* name = lua_getupvalue(self.lua, self.index, number); ++number) {
        locals.emplace_back(std::string(about.source + 1) + ':' + name, Ref(self.lua, -1));
        lua_pop(self.lua, 1);
    }
    return locals;
}

Ref Ref::metatable() const {
    const Pushed self(pushed());
    return self.isTable() && lua_getmetatable(self.lua, -1) != 0 ? Ref(self.lua, -1) : Ref();
}

void Ref::setMetatable(const Ref& metatable) const {
    const Pushed self(pushed());
    if (self.isTable() && (metatable.isTable() || metatable.isNil())) {
        metatable.push(self.lua);
        attachMetatable(self.lua, self.index);
    }
}

bool Ref::operator==(const Ref& other) const {
    const Pushed self(pushed());
    if (self.lua == nullptr) {
        return other.isNil();
    }
    other.push(self.lua);
    return lua_rawequal(self.lua, -1, -2) != 0;
}

void Any::push(lua_State* lua) const {
    if (const auto* ref = std::get_if<Ref>(&held_)) {
        ref->push(lua);
    } else {
        pushValue(lua, std::get<Value>(held_));
    }
}

} // namespace diorama::lua
