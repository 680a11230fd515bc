#pragma once

#include "base/vec.h"
#include "content/atmosphere.h"

namespace diorama {

/// A map's light, as factors of displayed colours: shaders then need no curves.
struct Daylight {
    explicit Daylight(const Light& light);

    Vec3 towardsSun;
    Vec3 shade;
    /// What the sun adds to `shade`.
    Vec3 sun;
    /// How much of a lamp's light shows: 1 at night, and little at noon.
    double lampGain;
};

} // namespace diorama
