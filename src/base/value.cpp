#include "base/value.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace diorama {
namespace {

std::string elementText(const Value& value) {
    const auto* text = value.as<std::string>();
    return text != nullptr ? '"' + *text + '"' : toText(value);
}

bool sameEntries(const Dictionary& a, const Dictionary& b) {
    return a.size() == b.size() && std::ranges::all_of(a, [&](const auto& pair) {
               const Value* other = lookUp(b, pair.first);
               return other != nullptr && *other == pair.second;
           });
}

} // namespace

Value::Value() = default;
Value::Value(bool truth) : held(truth) {}
Value::Value(int number) : held(std::int64_t{number}) {}
Value::Value(long number) : held(std::int64_t{number}) {}
Value::Value(long long number) : held(std::int64_t{number}) {}
Value::Value(double number) : held(number) {}
Value::Value(const char* text) : held(std::string(text)) {}
Value::Value(std::string text) : held(std::move(text)) {}
Value::Value(Array elements) : held(std::move(elements)) {}
Value::Value(Dictionary entries) : held(std::move(entries)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

std::optional<double> Value::number() const {
    if (const auto* whole = as<std::int64_t>()) {
        return static_cast<double>(*whole);
    }
    const auto* real = as<double>();
    return real != nullptr ? std::optional(*real) : std::nullopt;
}

bool Value::operator==(const Value& other) const {
    if (held.index() != other.held.index()) {
        return number() && number() == other.number();
    }
    const auto* entries = as<Dictionary>();
    return entries != nullptr ? sameEntries(*entries, std::get<Dictionary>(other.held)) : held == other.held;
}

bool isTruthy(const Value& value) {
    return std::visit(
        []<class T>(const T& held) {
            if constexpr (requires { held.empty(); }) {
                return !held.empty();
            } else {
                return held != T{};
            }
        },
        value.held);
}

std::string toText(const Value& value) {
    if (const auto* text = value.as<std::string>()) {
        return *text;
    }
    if (const auto* truth = value.as<bool>()) {
        return *truth ? "true" : "false";
    }
    if (const auto* whole = value.as<std::int64_t>()) {
        return std::to_string(*whole);
    }
    if (const auto* real = value.as<double>()) {
        // Fourteen digits hide the rounding of 0.1 + 0.2, and adding zero drops the sign of -0.
        return fmt::format("{:.14g}", *real + 0.0);
    }
    std::string list;
    if (const auto* elements = value.as<Array>()) {
        for (const Value& element : *elements) {
            list += (list.empty() ? "" : ", ") + elementText(element);
        }
        return '[' + list + ']';
    }
    if (const auto* entries = value.as<Dictionary>()) {
        for (const auto& [key, element] : *entries) {
            list += (list.empty() ? "" : ", ") + elementText(key) + ": " + elementText(element);
        }
        return '{' + list + '}';
    }
    return "null";
}

std::string_view kindOf(const Value& value) {
    constexpr std::array kinds{"null", "a boolean", "a number", "a number", "a string", "an array", "a dictionary"};
    return kinds.at(value.held.index());
}

Value parseSetting(std::string_view text) {
    const std::string_view bare = trimmed(text);
    if (bare == "true" || bare == "false") {
        return bare == "true";
    }
    if (const std::optional<std::int64_t> whole = parseInteger(bare)) {
        return *whole;
    }
    if (const std::optional<double> real = parseNumber(bare)) {
        return *real;
    }
    const bool quoted = bare.size() >= 2 && (bare.front() == '"' || bare.front() == '\'') && bare.ends_with(bare[0]);
    return std::string(quoted ? bare.substr(1, bare.size() - 2) : text);
}

const Value* lookUp(const Dictionary& dictionary, const Value& key) {
    const auto found = std::ranges::find(dictionary, key, &Dictionary::value_type::first);
    return found == dictionary.end() ? nullptr : &found->second;
}

Value& entry(Dictionary& dictionary, const Value& key) {
    const auto found = std::ranges::find(dictionary, key, &Dictionary::value_type::first);
    return found == dictionary.end() ? dictionary.emplace_back(key, Value()).second : found->second;
}

} // namespace diorama
