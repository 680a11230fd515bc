#pragma once

#include "base/hasher.h"

#include <array>
#include <cassert>
#include <new>

namespace diorama {

/// The state that an entity's type keeps for itself: one small, plain struct with a `fields()`. It is stored in place,
/// so that a world is copied without allocating for it.
class TypeState {
public:
    template <class State>
    void set(const State& state) {
        static_assert(std::is_trivially_copyable_v<State> && sizeof(State) <= capacity &&
                      alignof(State) <= alignof(double));
        new (bytes_.data()) State(state);
        kind_ = &kindOf<State>;
    }

    /// Null if it holds something else.
    template <class State>
    [[nodiscard]] const State* find() const {
        return kind_ == &kindOf<State> ? &get<State>() : nullptr;
    }

    template <class State>
    [[nodiscard]] const State& get() const {
        assert(kind_ == &kindOf<State>);
        return *std::launder(reinterpret_cast<const State*>(bytes_.data()));
    }
    template <class State>
    [[nodiscard]] State& get() {
        return const_cast<State&>(std::as_const(*this).get<State>());
    }

    [[nodiscard]] auto fields() const { return std::tuple(kind_ != nullptr ? kind_->digest(*this) : 0); }

private:
    struct Kind {
        std::uint64_t (*digest)(const TypeState&);
    };

    template <class State>
    static std::uint64_t digestOf(const TypeState& state) {
        Hasher hasher;
        hasher.add(state.get<State>());
        return hasher.digest();
    }
    template <class State>
    static constexpr Kind kindOf{digestOf<State>};

    static constexpr std::size_t capacity = 112;
    alignas(double) std::array<std::byte, capacity> bytes_{};
    const Kind* kind_ = nullptr;
};

} // namespace diorama
