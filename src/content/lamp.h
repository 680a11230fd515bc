#pragma once

#include "base/color.h"
#include "base/vec.h"

#include <cstddef>
#include <optional>

namespace diorama {

/// Light from one point: a `light` entity, or a lamp in a model.
struct Lamp {
    /// In the space of whatever holds it.
    Vec3 position;
    Color color = Color::hex(0xffc27a);
    /// Metres at which its light ends.
    double range = 6;
    double intensity = 1;
    /// The share of its light that comes and goes.
    double flicker = 0;
    /// The radius of the glow in the air round it.
    double halo = 0.7;
    /// The node of its model that carries it, if it is in a model.
    std::optional<std::size_t> node;

    bool operator==(const Lamp&) const = default;
};

} // namespace diorama
