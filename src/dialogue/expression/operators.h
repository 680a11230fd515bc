#pragma once

#include "dialogue/environment.h"

namespace diorama::dialogue {

/// In bytes. Values are copied whole, so a loop that grows one must be stopped while that is still quick.
inline constexpr std::size_t largestValue = 65'536;

enum class Operator { Add, Subtract, Multiply, Divide, Remainder, Equal, Unequal, Less, AtMost, Greater, AtLeast, In };

[[nodiscard]] Outcome operate(Operator operation, const Value& left, const Value& right);

/// `container[key]`. A key that a dictionary lacks gives null.
[[nodiscard]] Outcome elementOf(const Value& container, const Value& key);

/// `container[key] = element`.
[[nodiscard]] std::expected<void, std::string> setElement(Value& container, const Value& key, Value element);

/// Roughly its size in bytes. Whatever lies too deep counts as `largestValue`.
[[nodiscard]] std::size_t weightOf(const Value& value, int depth = 0);

/// The value, unless it is so large or so deep that a loop must have run away.
[[nodiscard]] Outcome withinLimits(Value value);

/// A number without its fraction, if that fits an integer.
[[nodiscard]] std::optional<std::int64_t> wholePart(const Value& value);

/// One string for each code point.
[[nodiscard]] Array charactersOf(std::string_view text);

} // namespace diorama::dialogue
