#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

namespace diorama {

class Value;
using Array = std::vector<Value>;
/// Keys and their values, in the order in which they were added.
using Dictionary = std::vector<std::pair<Value, Value>>;

/// Plain data: what a flag holds, an expression computes, or a script or a map hands over. A copy shares nothing with
/// the original.
class Value {
public:
    /// Null.
    Value();
    Value(bool truth);
    Value(int number);
    Value(long number);
    Value(long long number);
    Value(double number);
    Value(const char* text);
    Value(std::string text);
    Value(Array elements);
    Value(Dictionary entries);

    // Out of line: the recursive variant is slow to compile wherever it is copied or destroyed.
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    /// Null unless the value is a `T`.
    template <class T>
    [[nodiscard]] const T* as() const {
        return std::get_if<T>(&held);
    }
    [[nodiscard]] bool isNull() const { return held.index() == 0; }
    /// An integer or a double, as a double.
    [[nodiscard]] std::optional<double> number() const;

    /// Integers and doubles compare as numbers, and the order of a dictionary does not count.
    bool operator==(const Value& other) const;
    [[nodiscard]] auto fields() const { return std::tie(held); }

    std::variant<std::monostate, bool, std::int64_t, double, std::string, Array, Dictionary> held;
};

/// False for null, false, zero and whatever is empty.
[[nodiscard]] bool isTruthy(const Value& value);

/// What `{{value}}` prints.
[[nodiscard]] std::string toText(const Value& value);

/// For messages: "a number", "null".
[[nodiscard]] std::string_view kindOf(const Value& value);

/// The VALUE of a command line's NAME=VALUE: true, false, a number, a quoted string, or else the bare text.
[[nodiscard]] Value parseSetting(std::string_view text);

/// Null if the key is absent.
[[nodiscard]] const Value* lookUp(const Dictionary& dictionary, const Value& key);

/// The value under a key, which is added as null if it is absent.
[[nodiscard]] Value& entry(Dictionary& dictionary, const Value& key);

} // namespace diorama
