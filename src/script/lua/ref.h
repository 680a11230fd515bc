#pragma once

#include "base/value.h"

#include <concepts>
#include <expected>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

struct lua_State;

namespace diorama::lua {

class Any;
using Entries = std::vector<std::pair<Any, Any>>;

/// Keeps a Lua value alive. Copies name the same value, and one that outlives its machine reads as nil.
class Ref {
public:
    /// Nil.
    Ref() = default;
    Ref(lua_State* lua, int index);
    void push(lua_State* lua) const;

    /// As Lua's `type` names it.
    [[nodiscard]] std::string_view type() const;
    [[nodiscard]] bool isNil() const;
    [[nodiscard]] bool isFunction() const { return type() == "function"; }
    [[nodiscard]] bool isTable() const { return type() == "table"; }

    /// Tells a table from all others for as long as it is kept alive. It differs from run to run, so never order by it.
    [[nodiscard]] const void* address() const;

    /// A deep copy. A table with the keys 1 to n, or none, is an array, and any other a dictionary in the order of
    /// `pairs`. Functions, cycles and tables whose metatable has `__metatable` are refused; other metatables are left
    /// behind. The error is a whole message, in which the value is called `name`.
    [[nodiscard]] std::expected<Value, std::string> toValue(std::string_view name = "the value") const;

    // None of these runs a metamethod. What is not a table has no entries and takes none.
    [[nodiscard]] Ref get(const Any& key) const;
    void set(const Any& key, const Any& value) const;
    [[nodiscard]] std::int64_t length() const;
    /// In the order of `pairs`.
    [[nodiscard]] std::vector<Ref> keys() const;
    /// Returns the keys with their values in that order too, or nothing if there are more than `most`.
    [[nodiscard]] std::optional<Entries> entries(std::size_t most) const;
    [[nodiscard]] Ref metatable() const;
    void setMetatable(const Ref& metatable) const;

    /// Returns whether it is a table that only stands for something in C++, such as an entity.
    [[nodiscard]] bool isEngineObject() const;
    /// Returns the locals around a function that it uses, each named as "FILE:NAME".
    [[nodiscard]] std::vector<std::pair<std::string, Ref>> localsUsed() const;

    /// Whether both name the very same value.
    bool operator==(const Ref& other) const;

private:
    struct Slot;
    /// A thread with the value on top of its stack; null for nil.
    [[nodiscard]] lua_State* pushed() const;

    std::shared_ptr<const Slot> slot_;
};

/// Something to hand to Lua: a plain value, which is copied, or a reference.
class Any {
public:
    /// Nil.
    Any() = default;
    Any(Ref ref) : held_(std::move(ref)) {}
    template <std::convertible_to<Value> T>
    Any(T plain) : held_(std::in_place_type<Value>, std::move(plain)) {}

    void push(lua_State* lua) const;
    /// One of these two is null.
    [[nodiscard]] const Value* plain() const { return std::get_if<Value>(&held_); }
    [[nodiscard]] const Ref* object() const { return std::get_if<Ref>(&held_); }
    bool operator==(const Any&) const = default;

private:
    std::variant<Ref, Value> held_;
};

} // namespace diorama::lua
