#pragma once

#include "base/color.h"
#include "content/image_file.h"
#include "content/vocabulary.h"

#include <optional>

namespace diorama {

struct Sky {
    Color zenith = Color::hex(0x6fb1f2);
    Color horizon = Color::hex(0xd9edff);
    /// If set, a backdrop that wraps round the horizon in place of the colours.
    ImageRef image;
};

/// One sun and the light that fills its shade. Level ground under the defaults shows about its own colour.
struct Light {
    /// The compass bearing at which the sun stands.
    double heading = 215;
    /// Degrees above the horizon.
    double elevation = 55;
    Color color = Color::hex(0xc4bba6);
    Color ambient = Color::hex(0xb7bccd);
    bool shadows = true;
};

struct Fog {
    /// The sky's horizon, unless given.
    std::optional<Color> color;
    /// Metres from the eye at which it begins, and at which it hides everything.
    double start = 30;
    double end = 120;
};

struct Atmosphere {
    Sky sky;
    Light light;
    std::optional<Fog> fog;
    bool stars = false;
    /// Of outlines.
    Color ink = Color::hex(0x3b2a35);
};

/// An atmosphere that replaces its map's while a condition holds.
struct MapMood : Atmosphere {
    Condition when;
};

/// How the screen goes to black and comes back.
enum class Transition { Fade, Iris, Wipe, Curtain };
constexpr auto namesOf(Transition) {
    return spelled("fade", "iris", "wipe", "curtain");
}

} // namespace diorama
