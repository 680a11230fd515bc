#pragma once

#include "world/reports.h"

#include <algorithm>

namespace diorama {

enum class Ease { Linear, In, Out, InOut };
constexpr auto namesOf(Ease) {
    return spelled("linear", "in", "out", "in_out");
}

/// How far a timed change has got.
struct Timing {
    Ease ease = Ease::InOut;
    /// At least 1.
    int duration = 1;
    int ticks = 0;

    [[nodiscard]] bool isOver() const { return ticks >= duration; }
    /// The share of the change that has been made, from 0 to exactly 1.
    [[nodiscard]] double share() const {
        const double time = std::min(1.0, static_cast<double>(ticks) / duration);
        switch (ease) {
        case Ease::In:
            return time * time;
        case Ease::Out:
            return time * (2 - time);
        case Ease::InOut:
            return time * time * (3 - 2 * time);
        default:
            return time;
        }
    }
    [[nodiscard]] auto fields() const { return std::tie(ease, duration, ticks); }
};

/// A script's timed change of one property of one entity.
struct Tween {
    enum class Property { Position, Heading, Scale, Color };
    /// Has as many numbers as the property needs, and then zeros.
    using Numbers = std::array<double, 4>;

    EntityIndex entity = 0;
    Property property = Property::Position;
    Numbers from{};
    Numbers to{};
    Timing timing;
    /// A position that has one is a jump, which passes half of this above the straight line.
    std::optional<double> arc;
    /// The tweens that one call starts share this number, by which it waits for them.
    std::int64_t group = 0;

    [[nodiscard]] auto fields() const { return std::tie(entity, property, from, to, timing, arc); }
};

} // namespace diorama
