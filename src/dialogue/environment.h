#pragma once

#include "base/input.h"
#include "base/random.h"
#include "base/value.h"

#include <expected>
#include <span>
#include <string>
#include <string_view>

namespace diorama::dialogue {

/// A value, or a whole message that says why there is none.
using Outcome = std::expected<Value, std::string>;

/// All that expressions and conversations know of the game. Names are whole and dotted: "Quest.acorns".
class Environment {
public:
    virtual ~Environment() = default;

    /// For `a.b.c` this is asked of "a.b.c", then "a.b", then "a"; the rest of the name is members of the first found.
    [[nodiscard]] virtual bool hasVariable(std::string_view name) const = 0;
    /// Also called with the whole name if no part of it is a variable, so the environment decides whether that is an
    /// error.
    [[nodiscard]] virtual Outcome get(std::string_view name) = 0;
    /// The variable itself, where an environment can spare the copy that `get` makes. Good until the environment is
    /// next asked anything.
    [[nodiscard]] virtual const Value* peek(std::string_view /*name*/) const { return nullptr; }
    [[nodiscard]] virtual std::expected<void, std::string> set(std::string_view name, Value value) = 0;

    /// The environment's functions hide built-in ones of the same name.
    [[nodiscard]] virtual bool hasFunction(std::string_view name) const = 0;
    /// Also called for a name that nothing knows, so the environment decides whether that is an error.
    [[nodiscard]] virtual Outcome call(std::string_view name, std::span<const Value> arguments) = 0;

    [[nodiscard]] virtual Random& random() = 0;

    /// What `[key=…]` and `wait` may name.
    [[nodiscard]] virtual const ActionList& actions() const {
        static const ActionList engines;
        return engines;
    }

    /// True where null stands in for a game that is not there. What would fail because of a null then gives null.
    [[nodiscard]] virtual bool forgivesNull() const { return false; }
};

} // namespace diorama::dialogue
