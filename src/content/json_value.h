#pragma once

#include "base/diagnostics.h"
#include "content/node.h"

#include <array>
#include <cstdint>
#include <expected>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace diorama {

/// What is wrong with a value. Exported files are read as a whole or not at all, so a reader lets the first fault
/// unwind to `readJson`, which returns it as a value.
struct JsonFault {
    std::size_t offset = 0;
    std::string message;
};

/// A value of a JSON file that a tool exported, which knows its place in the text.
/// Asking it for what it is not throws a `JsonFault`.
class JsonValue {
public:
    /// `text` is UTF-8. Refuses nesting beyond the limit before it builds it.
    [[nodiscard]] static std::expected<JsonValue, Diagnostic> parse(std::string_view text, const std::string& fileName);

    /// False for null, and for a member that is not there.
    explicit operator bool() const { return !std::holds_alternative<std::monostate>(value_); }
    [[nodiscard]] bool isObject() const { return std::holds_alternative<Object>(value_); }
    [[nodiscard]] bool isText() const { return std::holds_alternative<std::string>(value_); }

    /// A member that may be absent, of an object that may be absent.
    [[nodiscard]] const JsonValue& operator[](std::string_view key) const;
    /// A member that must be there.
    [[nodiscard]] const JsonValue& at(std::string_view key) const;
    /// Of an object, in the order of the file.
    [[nodiscard]] std::vector<const JsonValue*> members() const;
    /// Its name in the object that holds it.
    [[nodiscard]] std::string_view key() const { return key_; }
    /// Of a list; none if it is absent.
    [[nodiscard]] std::span<const JsonValue> items() const;

    // Each returns `fallback` if the value is absent.
    [[nodiscard]] bool flag(bool fallback = false) const;
    [[nodiscard]] double number(double fallback = 0) const;
    /// From 0 to 2^32 - 1, so that the product of two cannot overflow.
    [[nodiscard]] std::size_t whole(std::size_t fallback = 0) const;
    [[nodiscard]] std::string_view text(std::string_view fallback = {}) const;

    template <std::size_t Size>
    [[nodiscard]] std::array<double, Size> numbers(std::array<double, Size> fallback) const {
        readNumbers(fallback);
        return fallback;
    }

    /// Without locations, and without the nulls in it.
    [[nodiscard]] Node toNode() const;

    [[nodiscard]] JsonFault fault(std::string message) const { return {offset_, std::move(message)}; }
    [[noreturn]] void fail(std::string message) const;
    /// For the root of `text`: the fault with its line, its column and a path such as `frames[2].duration`.
    [[nodiscard]] Diagnostic locate(const JsonFault& fault, std::string_view text, const std::string& fileName) const;

private:
    class Builder;
    using List = std::vector<JsonValue>;
    struct Object {
        /// Sorted by key.
        List members;
    };

    template <class T>
    [[nodiscard]] const T& as(const char* what) const;
    void readNumbers(std::span<double> numbers) const;
    [[nodiscard]] std::string pathTo(std::size_t offset) const;

    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Object> value_;
    std::string key_;
    std::size_t offset_ = 0;
};

/// Parses `text` and returns what `read` makes of its root, or else the first fault that either of them meets.
template <class Read>
[[nodiscard]] std::expected<std::invoke_result_t<Read, const JsonValue&>, Diagnostic>
readJson(std::string_view text, const std::string& fileName, Read read) {
    const auto root = JsonValue::parse(text, fileName);
    if (!root) {
        return std::unexpected(root.error());
    }
    try {
        return read(*root);
    } catch (const JsonFault& fault) {
        return std::unexpected(root->locate(fault, text, fileName));
    }
}

} // namespace diorama
