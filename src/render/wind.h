#pragma once

#include "base/bounds.h"

#include <string_view>

/// The wind that sways scenery. Surfaces are moved by a shader and their outlines by the CPU, so it is written twice.
namespace diorama {

/// How a mesh bends: not at all at the height `root`, and by `reach` at its other end.
struct Sway {
    Sway() = default;
    /// `metres` is the key's value, and `bounds` are the mesh's on the map.
    Sway(double metres, const Bounds& bounds)
        : reach(std::abs(metres)), root(metres < 0 ? bounds.max.y : bounds.min.y),
          perMetre(1 / std::max(bounds.size().y, 1e-3)) {}

    [[nodiscard]] double at(double height) const {
        const double share = (height - root) * perMetre;
        return reach * share * share;
    }

    double reach = 0;
    double root = 0;
    double perMetre = 0;
};

/// Of the wind's two waves, in turns.
[[nodiscard]] inline Vec2 windPhases(Vec3 point, double seconds) {
    const auto turns = [](double phase) { return phase - std::floor(phase); };
    return {turns(dot(point, {0.07, 0, 0.05}) - 0.31 * seconds),
            turns(dot(point, {0.21, 0.1, -0.17}) + 0.57 * seconds)};
}

/// How far a point with a sway of 1 is pushed.
[[nodiscard]] inline Vec3 windAt(Vec3 point, double seconds) {
    const auto wave = [](double phase) {
        const double ramp = std::abs(2 * phase - 1);
        return 2 * ramp * ramp * (3 - 2 * ramp) - 1;
    };
    const Vec2 phases = windPhases(point, seconds);
    return {0.7 * wave(phases.x) + 0.3 * wave(phases.y), 0, 0.35 * wave(phases.y)};
}

inline constexpr std::string_view windShader = R"(
vec3 windAt(vec3 offset) {
    vec2 phases = uWindPhases + vec2(dot(offset, vec3(0.07, 0.0, 0.05)), dot(offset, vec3(0.21, 0.1, -0.17)));
    vec2 waves = 2.0 * smoothstep(0.0, 1.0, abs(2.0 * fract(phases) - 1.0)) - 1.0;
    return vec3(0.7 * waves.x + 0.3 * waves.y, 0.0, 0.35 * waves.y);
}
)";

} // namespace diorama
