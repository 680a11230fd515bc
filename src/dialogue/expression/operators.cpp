#include "dialogue/expression/operators.h"

#include "base/limits.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>

namespace diorama::dialogue {
namespace {

Outcome mismatch(Operator operation, const Value& left, const Value& right) {
    constexpr std::array signs{"+", "-", "*", "/", "%", "==", "!=", "<", "<=", ">", ">=", "in"};
    return std::unexpected(fmt::format("\"{}\" cannot be used between {} and {}",
                                       signs.at(static_cast<std::size_t>(operation)), kindOf(left), kindOf(right)));
}

Outcome integerArithmetic(Operator operation, std::int64_t left, std::int64_t right) {
    std::int64_t result = 0;
    bool overflows = false;
    if (operation == Operator::Add) {
        overflows = __builtin_add_overflow(left, right, &result);
    } else if (operation == Operator::Subtract) {
        overflows = __builtin_sub_overflow(left, right, &result);
    } else if (operation == Operator::Multiply) {
        overflows = __builtin_mul_overflow(left, right, &result);
    } else if (right == -1) {
        // The processor traps on dividing the lowest integer by -1.
        overflows = operation == Operator::Divide && __builtin_mul_overflow(left, right, &result);
    } else {
        result = operation == Operator::Divide ? left / right : left % right;
    }
    return overflows ? Outcome(std::unexpect, "the result is too large") : Value(result);
}

double realArithmetic(Operator operation, double left, double right) {
    switch (operation) {
    case Operator::Add:
        return left + right;
    case Operator::Subtract:
        return left - right;
    case Operator::Multiply:
        return left * right;
    case Operator::Divide:
        return left / right;
    default:
        return std::fmod(left, right);
    }
}

/// `field` is what stands between "%" and `type`: a width, perhaps with a leading zero, and a number of decimals.
Outcome formatField(std::string_view field, char type, const Value& value) {
    const std::size_t dot = std::min(field.find('.'), field.size());
    const std::int64_t width = parseInteger(field.substr(0, dot)).value_or(0);
    const std::int64_t decimals = dot < field.size() ? parseInteger(field.substr(dot + 1)).value_or(0) : 6;
    std::string text;
    if (type == 's' || value.isNull()) {
        text = toText(value);
    } else if (type == 'd' && wholePart(value)) {
        text = std::to_string(*wholePart(value));
    } else if (type == 'f' && value.number()) {
        text = fmt::format("{:.{}f}", *value.number(), std::min<std::int64_t>(decimals, 20));
    } else {
        return std::unexpected(
            fmt::format("the format cannot show {}; use %s, or %d or %f for numbers", kindOf(value)));
    }
    const bool zeros = field.starts_with('0');
    const auto padding = static_cast<std::size_t>(std::clamp<std::int64_t>(width - countCodePoints(text), 0, 100));
    return text.insert(zeros && text.starts_with('-') ? 1 : 0, padding, zeros ? '0' : ' ');
}

/// `"%s has %d" % [name, count]`.
Outcome formatText(std::string_view pattern, const Array& values) {
    std::string text;
    std::size_t used = 0;
    for (std::size_t at = pattern.find('%'); at != std::string_view::npos; at = pattern.find('%')) {
        text += pattern.substr(0, at);
        const std::size_t end = pattern.find_first_not_of("0123456789.", at + 1);
        if (end == std::string_view::npos || (pattern[end] != '%' && used == values.size())) {
            return std::unexpected("the format has more \"%\" fields than there are values");
        }
        Outcome field = pattern[end] == '%'
                            ? Value("%")
                            : formatField(pattern.substr(at + 1, end - at - 1), pattern[end], values[used++]);
        if (!field) {
            return field;
        }
        text += toText(*field);
        pattern.remove_prefix(end + 1);
    }
    return withinLimits(text.append(pattern));
}

Outcome join(const Value& left, const Value& right) {
    if (left.as<std::string>() != nullptr || right.as<std::string>() != nullptr) {
        return withinLimits(toText(left) + toText(right));
    }
    if (left.as<Array>() == nullptr || right.as<Array>() == nullptr) {
        return mismatch(Operator::Add, left, right);
    }
    Array both = *left.as<Array>();
    both.insert(both.end(), right.as<Array>()->begin(), right.as<Array>()->end());
    return withinLimits(std::move(both));
}

/// Null adds and subtracts as nothing, so that a counter needs no first value.
Outcome nullArithmetic(Operator operation, const Value& left, const Value& right) {
    if (operation != Operator::Add && operation != Operator::Subtract) {
        return mismatch(operation, left, right);
    }
    if (right.isNull()) {
        return left;
    }
    return operation == Operator::Add ? right : operate(operation, 0, right);
}

Outcome arithmetic(Operator operation, const Value& left, const Value& right) {
    if (const auto* pattern = left.as<std::string>(); pattern != nullptr && operation == Operator::Remainder) {
        return formatText(*pattern, right.as<Array>() != nullptr ? *right.as<Array>() : Array(1, right));
    }
    if (left.isNull() || right.isNull()) {
        return nullArithmetic(operation, left, right);
    }
    if (!left.number() || !right.number()) {
        return operation == Operator::Add ? join(left, right) : mismatch(operation, left, right);
    }
    if (right.number() == 0.0 && (operation == Operator::Divide || operation == Operator::Remainder)) {
        return std::unexpected("division by zero");
    }
    if (left.as<std::int64_t>() != nullptr && right.as<std::int64_t>() != nullptr) {
        return integerArithmetic(operation, *left.as<std::int64_t>(), *right.as<std::int64_t>());
    }
    const double result = realArithmetic(operation, *left.number(), *right.number());
    return std::isfinite(result) ? Value(result) : Outcome(std::unexpect, "the result is too large");
}

/// Null comes before everything else.
std::partial_ordering order(const Value& left, const Value& right) {
    if (left.isNull() || right.isNull()) {
        return right.isNull() <=> left.isNull();
    }
    if (left.as<std::int64_t>() != nullptr && right.as<std::int64_t>() != nullptr) {
        return *left.as<std::int64_t>() <=> *right.as<std::int64_t>();
    }
    if (left.number() && right.number()) {
        return *left.number() <=> *right.number();
    }
    if (left.as<std::string>() != nullptr && right.as<std::string>() != nullptr) {
        return *left.as<std::string>() <=> *right.as<std::string>();
    }
    return std::partial_ordering::unordered;
}

Outcome compare(Operator operation, const Value& left, const Value& right) {
    const std::partial_ordering found = order(left, right);
    if (found == std::partial_ordering::unordered) {
        return mismatch(operation, left, right);
    }
    if (std::is_eq(found)) {
        return operation == Operator::AtMost || operation == Operator::AtLeast;
    }
    return std::is_lt(found) == (operation == Operator::Less || operation == Operator::AtMost);
}

/// Writers test `seen == false` before they have ever set `seen`.
bool equal(const Value& left, const Value& right) {
    return left == right || (left.isNull() && right == false);
}

Outcome isIn(const Value& item, const Value& container) {
    if (const auto* elements = container.as<Array>()) {
        return std::ranges::find(*elements, item) != elements->end();
    }
    if (const auto* entries = container.as<Dictionary>()) {
        return lookUp(*entries, item) != nullptr;
    }
    if (item.as<std::string>() != nullptr && container.as<std::string>() != nullptr) {
        return container.as<std::string>()->contains(*item.as<std::string>());
    }
    return item.isNull() || container.isNull() ? Value(false) : mismatch(Operator::In, item, container);
}

/// A negative index counts from the end.
std::expected<std::size_t, std::string> positionIn(const Array& elements, const Value& key) {
    const std::optional<std::int64_t> index = wholePart(key);
    if (!index) {
        return std::unexpected(fmt::format("the index must be a number, not {}", inQuotes(toText(key))));
    }
    if (*index < -std::ssize(elements) || *index >= std::ssize(elements)) {
        return std::unexpected(fmt::format("the index {} is out of range; the size is {}", *index, elements.size()));
    }
    return *index < 0 ? *index + std::ssize(elements) : *index;
}

} // namespace

Outcome operate(Operator operation, const Value& left, const Value& right) {
    switch (operation) {
    case Operator::Equal:
    case Operator::Unequal:
        return equal(left, right) == (operation == Operator::Equal);
    case Operator::Less:
    case Operator::AtMost:
    case Operator::Greater:
    case Operator::AtLeast:
        return compare(operation, left, right);
    case Operator::In:
        return isIn(left, right);
    default:
        return arithmetic(operation, left, right);
    }
}

Outcome elementOf(const Value& container, const Value& key) {
    if (const auto* entries = container.as<Dictionary>()) {
        const Value* found = lookUp(*entries, key);
        return found != nullptr ? *found : Value();
    }
    if (const auto* elements = container.as<Array>()) {
        const auto position = positionIn(*elements, key);
        return position ? (*elements)[*position] : Outcome(std::unexpect, position.error());
    }
    if (const auto* text = container.as<std::string>(); text != nullptr && key.number()) {
        return elementOf(charactersOf(*text), key);
    }
    return std::unexpected(fmt::format("{} has no member {}", kindOf(container), inQuotes(toText(key))));
}

std::expected<void, std::string> setElement(Value& container, const Value& key, Value element) {
    if (auto* entries = std::get_if<Dictionary>(&container.held)) {
        entry(*entries, key) = std::move(element);
        return {};
    }
    auto* elements = std::get_if<Array>(&container.held);
    if (elements == nullptr) {
        return std::unexpected(fmt::format("cannot set {} in {}", inQuotes(toText(key)), kindOf(container)));
    }
    const auto position = positionIn(*elements, key);
    if (!position) {
        return std::unexpected(position.error());
    }
    (*elements)[*position] = std::move(element);
    return {};
}

std::size_t weightOf(const Value& value, int depth) {
    if (depth > limits::nesting) {
        return largestValue;
    }
    constexpr std::size_t ownWeight = 16;
    std::size_t weight = ownWeight;
    if (const auto* text = value.as<std::string>()) {
        weight += text->size();
    } else if (const auto* elements = value.as<Array>()) {
        for (const Value& element : *elements) {
            weight += weightOf(element, depth + 1);
        }
    } else if (const auto* entries = value.as<Dictionary>()) {
        for (const auto& [key, element] : *entries) {
            weight += weightOf(key, depth + 1) + weightOf(element, depth + 1);
        }
    }
    return weight;
}

Outcome withinLimits(Value value) {
    if (weightOf(value) > largestValue) {
        return std::unexpected(fmt::format("the value is over the limit of {} bytes, or nested deeper "
                                           "than {}",
                                           largestValue, limits::nesting));
    }
    return value;
}

std::optional<std::int64_t> wholePart(const Value& value) {
    if (const auto* whole = value.as<std::int64_t>()) {
        return *whole;
    }
    const auto* real = value.as<double>();
    return real != nullptr && std::abs(*real) < 0x1p63 ? std::optional(static_cast<std::int64_t>(*real)) : std::nullopt;
}

Array charactersOf(std::string_view text) {
    Array characters;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at == 0 || startsCodePoint(text[at])) {
            characters.emplace_back("");
        }
        std::get<std::string>(characters.back().held) += text[at];
    }
    return characters;
}

} // namespace diorama::dialogue
