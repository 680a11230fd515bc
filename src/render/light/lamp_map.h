#pragma once

#include "platform/pixels.h"
#include "render/gl/objects.h"
#include "render/lens.h"

namespace diorama {

/// The light of a room's lamps, seen from above: each texel has their colour, and in its alpha the height at which
/// that is brightest. One read a pixel then serves any number of lamps.
class LampMap {
public:
    LampMap();

    /// `gain` multiplies every lamp.
    void update(std::vector<Lamp> lamps, double gain, const Lens& lens);

    /// Whether any lamp reaches the box.
    [[nodiscard]] bool reaches(const Bounds& box) const;
    [[nodiscard]] Vec3 lightAt(Vec3 point) const;

    [[nodiscard]] GLuint texture() const { return texture_.id(); }
    /// `uEyeOnLampMap` and `uLampScales`.
    [[nodiscard]] std::array<gl::Float4, 2> uniforms(Vec3 eye) const;

private:
    /// Red, green and blue, and the sums that make a weighted mean of heights.
    struct Cell {
        std::array<float, 3> light{};
        float height = 0;
        float weight = 0;
    };
    struct Span {
        int first = 0;
        int last = -1;
    };

    [[nodiscard]] static Span cellsBetween(double from, double to);
    void add(const Lamp& lamp);
    void store(const Lamp& lamp);

    std::vector<Lamp> lamps_;
    double gain_ = 1;
    /// Of the texture, on the map, with the height of the lowest lamp.
    Vec3 corner_;
    /// From the lowest lamp to the highest.
    double heights_ = 1;
    double meanRange_ = 1;
    std::vector<Cell> cells_;
    Pixels pixels_;
    gl::Texture texture_;
};

} // namespace diorama
