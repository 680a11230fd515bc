#pragma once

#include "render/gl/program.h"
#include "render/images/textures.h"

#include <optional>

namespace diorama {

/// Fills what the opaque scenery has left.
///
/// An image twice as wide as it is high is a panorama of the whole sphere. Any other stands on a band 90 degrees high
/// centred on the horizon, and repeats as often as keeps it in proportion.
class SkyPainter {
public:
    SkyPainter(Textures& textures, Diagnostics& faults) : textures_(textures), faults_(faults) {}

    /// Returns the number of draw calls.
    int draw(const Atmosphere& atmosphere, double seconds);

private:
    void drawImage(const ImageRef& image);
    void drawStars(double seconds);

    Textures& textures_;
    Diagnostics& faults_;
    std::optional<gl::Program> gradient_;
    std::optional<gl::Program> image_;
    std::optional<gl::Program> stars_;
    gl::Quads quads_;
    gl::Quads cells_;
    gl::Quads starQuads_;
};

} // namespace diorama
