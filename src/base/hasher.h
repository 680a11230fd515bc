#pragma once

#include "base/random.h"

#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

namespace diorama {

/// Hashes state field by field, so that padding and addresses never count.
/// A struct takes part by returning a `std::tie` of its members from `fields()`.
class Hasher {
public:
    template <class T>
    void add(const T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            // Processors differ on the bits of a sum that is not a number.
            stir(std::isnan(value) ? 0x7FF8ULL << 48U : std::bit_cast<std::uint64_t>(static_cast<double>(value)));
        } else if constexpr (std::is_same_v<T, char>) {
            stir(static_cast<unsigned char>(value));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            stir(static_cast<std::uint64_t>(value));
        } else if constexpr (requires { value.fields(); }) {
            std::apply([this](const auto&... field) { (this->add(field), ...); }, value.fields());
        } else if constexpr (!std::is_empty_v<T>) {
            stir(value.size());
            for (const auto& element : value) {
                add(element);
            }
        }
    }

    template <class T>
    void add(const std::optional<T>& value) {
        add(value.has_value());
        if (value) {
            add(*value);
        }
    }

    template <class... T>
    void add(const std::variant<T...>& value) {
        stir(value.index());
        std::visit([this](const auto& held) { this->add(held); }, value);
    }

    template <class First, class Second>
    void add(const std::pair<First, Second>& value) {
        add(value.first);
        add(value.second);
    }

    [[nodiscard]] std::uint64_t digest() const { return digest_; }

private:
    void stir(std::uint64_t bits) { digest_ = Random{digest_ ^ bits}.next(); }

    std::uint64_t digest_ = 0;
};

} // namespace diorama
