#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace diorama::core {

/// What flags, scripts and a map's free tables hold. Asking for the wrong kind gives the fallback, so that a path
/// through an author's data needs no checks on the way: `encounter["enemies"][0].text()`.
class Value {
public:
    using List = std::vector<Value>;
    using Table = std::vector<std::pair<std::string, Value>>;
    enum class Kind { Null, Boolean, Number, Text, List, Table };

    Value() = default;
    Value(bool truth) : held_(truth) {}
    Value(int number) : held_(static_cast<double>(number)) {}
    /// Scripts see a whole number as an integer.
    Value(double number) : held_(number) {}
    Value(const char* text) : held_(std::string(text)) {}
    Value(std::string text) : held_(std::move(text)) {}
    Value(List list) : held_(std::move(list)) {}
    Value(Table table) : held_(std::move(table)) {}

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(held_.index()); }
    [[nodiscard]] bool boolean(bool fallback = false) const { return as(fallback); }
    [[nodiscard]] double number(double fallback = 0) const { return as(fallback); }
    [[nodiscard]] std::string text(const std::string& fallback = {}) const { return as(fallback); }
    [[nodiscard]] List list() const { return as(List()); }
    [[nodiscard]] Table table() const { return as(Table()); }

    /// Null if there is no such key.
    [[nodiscard]] Value operator[](std::string_view key) const {
        if (const Table* entries = std::get_if<Table>(&held_)) {
            for (const auto& [name, value] : *entries) {
                if (name == key) {
                    return value;
                }
            }
        }
        return {};
    }

    /// From 0. Null past the end.
    [[nodiscard]] Value operator[](std::size_t index) const {
        const List* elements = std::get_if<List>(&held_);
        return elements != nullptr && index < elements->size() ? (*elements)[index] : Value();
    }

private:
    template <class T>
    [[nodiscard]] T as(const T& fallback) const {
        const T* value = std::get_if<T>(&held_);
        return value != nullptr ? *value : fallback;
    }

    std::variant<std::monostate, bool, double, std::string, List, Table> held_;
};

} // namespace diorama::core
