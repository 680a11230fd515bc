#pragma once

#include <cstdint>
#include <tuple>

namespace diorama {

/// SplitMix64. The standard distributions differ between libraries, so the ranges are our own too.
/// Draw once a statement: compilers evaluate arguments in different orders.
struct Random {
    std::uint64_t state = 0;

    std::uint64_t next() {
        state += 0x9E3779B97F4A7C15U;
        std::uint64_t bits = state;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// At least 0 and less than 1.
    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * unit(); }
    /// At least 0 and less than `count`, which must be positive.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

    [[nodiscard]] auto fields() const { return std::tie(state); }
};

} // namespace diorama
