#pragma once

#include "render/light/caster_painter.h"

namespace diorama {

/// For each ray of the sun, the height at which something stops it.
///
/// Fixed scenery is drawn once and kept, and only the places where something has moved, come or gone are drawn again.
/// The rays are told apart by where they would meet level ground, so that texels are square there and in line with
/// the map, however low the sun is.
class ShadowMap {
public:
    /// Shadows fall on what is in `region`. `heights` holds all that may cast them.
    ShadowMap(const Bounds& region, Vec2 heights, Vec3 towardsSun, double mostTexels);

    /// `fixed` is in the order of the parts' addresses, which last. Returns the number of draw calls.
    int update(std::vector<const Part*> fixed, std::vector<Part> moving, CasterPainter& painter);

    [[nodiscard]] GLuint texture() const { return shown_.depth.id(); }
    /// From the map to the texture's coordinates and depth, each from 0 to 1.
    [[nodiscard]] const Transform& toTexture() const { return toTexture_; }
    /// In metres.
    [[nodiscard]] double texelSize() const { return texelSize_; }
    [[nodiscard]] Vec2 texels() const { return {1.0 * width_, 1.0 * height_}; }

private:
    struct Layer {
        gl::Texture depth;
        gl::Framebuffer framebuffer;
    };

    void allocate(const Layer& layer) const;
    /// The whole texels that a part covers, in x and y.
    [[nodiscard]] Bounds texelsUnder(const Part& part) const;
    void aimAt(const Layer& layer, const Bounds& texels) const;
    int redrawFixed(const Bounds& texels, CasterPainter& painter);
    void restore(const Bounds& texels) const;

    int width_ = 0;
    int height_ = 0;
    double texelSize_ = 0;
    Transform toTexture_;
    /// The fixed scenery alone, and that with what moves.
    Layer kept_;
    Layer shown_;
    std::vector<const Part*> fixed_;
    std::vector<Part> moving_;
};

} // namespace diorama
